/** Draws a part of one feature on another's page. It and its words are loaded only then. */

import type { ComponentType, JSX } from "preact";
import { locale, type Messages } from "../lib/i18n/locale";
import { translator } from "../lib/i18n/translate";
import { useLoaded } from "../lib/useLoaded";

const parts = import.meta.glob<ComponentType<object>>("../features/social/parts/*.tsx", {
  import: "default",
});
const catalogs = import.meta.glob<Messages>("../features/social/messages/*.ts", {
  import: "default",
});

/** The part is given the other props, and `t` and `catalog` as a section is. */
export function SocialPart(props: { part: string } & Record<string, unknown>): JSX.Element | null {
  const { language } = locale.value;
  const loaded = useLoaded(async () => {
    const [View, catalog] = await Promise.all([
      parts[`../features/social/parts/${props.part}.tsx`]?.(),
      catalogs[`../features/social/messages/${language}.ts`]?.(),
    ]);
    if (!View || !catalog) throw new Error(`there is no ${props.part}`);
    return { View, words: { catalog, t: translator<Messages>(language, catalog) } };
  }, [props.part, language]);
  return typeof loaded === "string" ? null : <loaded.View {...props} {...loaded.words} />;
}
