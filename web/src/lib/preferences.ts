import { signal } from "@preact/signals";
import { type Language, languages } from "./i18n/translate";
import { recall, remember } from "./storage";

export const themes = ["auto", "light", "dark"] as const;

export interface Preferences {
  name: string;
  theme: (typeof themes)[number];
  muted: boolean;
  /** From 0 to 100. */
  volume: number;
  vibrate: boolean;
  confirmMoves: boolean;
  /** Absent until the person overrules the browser's. */
  language?: Language;
}

const KEY = "waggle.preferences";
const saved = recall<Partial<Preferences>>(KEY) ?? {};

export const preferences = signal<Preferences>({
  name: String(saved.name ?? ""),
  theme: themes.find((theme) => theme === saved.theme) ?? "auto",
  muted: saved.muted === true,
  volume: Number.isFinite(saved.volume) ? Math.min(Math.abs(saved.volume ?? 0), 100) : 80,
  vibrate: saved.vibrate !== false,
  confirmMoves: saved.confirmMoves === true,
  language: languages.find((language) => language === saved.language),
});

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  remember(KEY, preferences.value);
}

export function followTheme(): void {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const { theme } = preferences.value;
    const automatic = darkSystem.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme === "auto" ? automatic : theme;
  };
  darkSystem.addEventListener("change", apply);
  preferences.subscribe(apply);
}
