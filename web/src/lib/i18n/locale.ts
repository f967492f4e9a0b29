/** The language in use, and the common words in it. */

import { signal } from "@preact/signals";
import type english from "./messages/en";
import { format, type Language, languages, type Message, type Translate } from "./translate";

export type ShellKey = keyof typeof english;
export type Messages = Record<string, Message>;

export const languageNames: Record<Language, string> = {
  en: "English",
  es: "Español",
  fr: "Français",
  ko: "한국어",
  ru: "Русский",
};

const catalogs = import.meta.glob<Messages>("./messages/*.ts", { import: "default" });

export const locale = signal<{ language: Language; catalog: Messages }>({
  language: "en",
  catalog: {},
});

/** The first of the browser's languages that we speak. */
export function preferredLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0] as Language);
  return wanted.find((language) => languages.includes(language)) ?? "en";
}

let latestWish: Language;

export async function loadLanguage(language: Language): Promise<void> {
  latestWish = language;
  const catalog = await catalogs[`./messages/${language}.ts`]?.();
  if (!catalog || language !== latestWish) return;
  document.documentElement.lang = language;
  locale.value = { language, catalog };
}

/** It reads a signal, so whatever calls it is drawn again when the language changes. */
export const t: Translate<typeof english> = (key, values) =>
  format(locale.value.language, locale.value.catalog[key] ?? key, values);

export function listOf(names: string[]): string {
  return new Intl.ListFormat(locale.value.language).format(names);
}

/** With a true minus sign. */
export function scoreText(points: number): string {
  return String(points).replace("-", "−");
}

export function signed(points: number): string {
  return points < 0 ? scoreText(points) : `+${points}`;
}
