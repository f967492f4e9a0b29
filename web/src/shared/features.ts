/** Every feature's page, parts and words. The list is long, so it too is loaded only when needed. */

import type { ComponentType } from "preact";
import { load } from "../games/registry";
import type { Messages } from "../lib/i18n/locale";
import { type Language, translator } from "../lib/i18n/translate";
import type { SectionProps } from "./section";

const views = import.meta.glob<ComponentType<Record<string, unknown>>>(
  ["../features/*/Section.tsx", "../features/*/parts/*.tsx"],
  { import: "default" },
);
const catalogs = import.meta.glob<Messages>("../features/*/messages/*.ts", { import: "default" });

export interface FeatureView {
  View: ComponentType<Record<string, unknown>>;
  words: Omit<SectionProps, "path">;
}

export async function loadView(
  feature: string,
  file: string,
  language: Language,
): Promise<FeatureView> {
  const [View, catalog] = await Promise.all([
    load(views, `../features/${feature}/${file}.tsx`),
    load(catalogs, `../features/${feature}/messages/${language}.ts`),
  ]);
  return { View, words: { catalog, t: translator<Messages>(language, catalog) } };
}
