/** The parts of the site that are loaded only when they are visited, each from a folder of its own. */

import type { ComponentType, JSX } from "preact";
import { locale, type Messages, t } from "../lib/i18n/locale";
import { type Translate, translator } from "../lib/i18n/translate";
import { useLoaded } from "../lib/useLoaded";
import { Loading, Problem } from "../ui/Page";

/** What a folder's Section.tsx is given. Its catalog is messages/LANGUAGE.ts there. */
export interface SectionProps<English = Messages> {
  /** The address after the section's own name, split at the slashes. */
  path: string[];
  hash: string;
  t: Translate<English>;
  catalog: Messages;
}

/** The folder of each, by the first part of its address. */
export const sections = new Map(
  Object.entries({ analysis: "analysis", puzzles: "puzzles", learn: "lessons" }),
);

const pages = import.meta.glob<ComponentType<SectionProps>>("../features/*/Section.tsx", {
  import: "default",
});
const catalogs = import.meta.glob<Messages>("../features/*/messages/*.ts", {
  import: "default",
});

export function Section(props: { folder: string; path: string[]; hash: string }): JSX.Element {
  const { folder, path, hash } = props;
  const { language } = locale.value;
  const loaded = useLoaded(async () => {
    const [Page, catalog] = await Promise.all([
      pages[`../features/${folder}/Section.tsx`]?.(),
      catalogs[`../features/${folder}/messages/${language}.ts`]?.(),
    ]);
    if (!Page || !catalog) throw new Error(`there is no ${folder}`);
    return { Page, catalog, t: translator<Messages>(language, catalog) };
  }, [folder, language]);
  if (loaded === "loading") return <Loading />;
  if (loaded === "failed") return <Problem text={t("loadFailed")} />;
  return <loaded.Page path={path} hash={hash} t={loaded.t} catalog={loaded.catalog} />;
}
