import { locale } from "./i18n/locale";

export const HOUR = 3600000;

/** A long time in its two largest units, as "2d 5h". */
export function spanText(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60000);
  const counts = { day: minutes / 1440, hour: (minutes / 60) % 24, minute: minutes % 60 };
  return Object.entries(counts)
    .slice(...(counts.day >= 1 ? [0, 2] : [1]))
    .filter(([unit, count]) => count >= 1 || (unit === "minute" && !minutes))
    .map(([unit, count]) =>
      Math.floor(count).toLocaleString(locale.value.language, {
        style: "unit",
        unit,
        unitDisplay: "narrow",
      }),
    )
    .join(" ");
}

/** A short time, as "4:05". */
export function minutesText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
