/** Loads a feature, and its words, when it is visited. */

import type { ComponentType, JSX } from "preact";
import { locale, t } from "../lib/i18n/locale";
import { useLoaded } from "../lib/useLoaded";
import { loadWords, type SectionProps } from "../shared/section";
import { Loading, Problem } from "../ui/Page";

const pages = import.meta.glob<ComponentType<SectionProps>>("../features/*/Section.tsx", {
  import: "default",
});

/** One that is `quiet` shows nothing until it has come. */
export function Section(props: {
  feature: string;
  path: string[];
  quiet?: boolean;
}): JSX.Element | null {
  const { feature, path } = props;
  const { language } = locale.value;
  const loaded = useLoaded(async () => {
    const [Page, words] = await Promise.all([
      pages[`../features/${feature}/Section.tsx`]?.(),
      loadWords(feature, language),
    ]);
    if (!Page) throw new Error(`there is no ${feature}`);
    return { Page, words };
  }, [feature, language]);
  if (props.quiet && typeof loaded === "string") return null;
  if (loaded === "loading") return <Loading />;
  if (loaded === "failed") return <Problem text={t("loadFailed")} />;
  return <loaded.Page path={path} {...loaded.words} />;
}
