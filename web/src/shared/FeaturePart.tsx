/** Draws a part of one feature on another's page. It and its words are loaded only then. */

import type { ComponentType, JSX } from "preact";
import { locale } from "../lib/i18n/locale";
import { useLoaded } from "../lib/useLoaded";
import { loadWords } from "./section";

const parts = import.meta.glob<ComponentType<object>>("../features/*/parts/*.tsx", {
  import: "default",
});

/** `part` is as "social/Chat". It is given the other props, and `t` and `catalog` as a section is. */
export function FeaturePart(props: { part: string } & Record<string, unknown>): JSX.Element | null {
  const { language } = locale.value;
  const loaded = useLoaded(async () => {
    const [feature = "", name] = props.part.split("/");
    const [View, words] = await Promise.all([
      parts[`../features/${feature}/parts/${name}.tsx`]?.(),
      loadWords(feature, language),
    ]);
    if (!View) throw new Error(`there is no ${props.part}`);
    return { View, words };
  }, [props.part, language]);
  return typeof loaded === "string" ? null : <loaded.View {...props} {...loaded.words} />;
}
