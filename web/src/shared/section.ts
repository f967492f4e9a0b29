import { load } from "../games/registry";
import type { Messages } from "../lib/i18n/locale";
import { type Language, type Translate, translator } from "../lib/i18n/translate";

/** What a feature's Section.tsx is given. Its catalog is messages/LANGUAGE.ts there. */
export interface SectionProps<English = Messages> {
  /** The address after the section's own name, split at the slashes. */
  path: string[];
  t: Translate<English>;
  catalog: Messages;
}

const catalogs = import.meta.glob<Messages>("../features/*/messages/*.ts", { import: "default" });

export async function loadWords(
  feature: string,
  language: Language,
): Promise<Omit<SectionProps, "path">> {
  const catalog = await load(catalogs, `../features/${feature}/messages/${language}.ts`);
  return { catalog, t: translator<Messages>(language, catalog) };
}
