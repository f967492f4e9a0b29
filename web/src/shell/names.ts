import { t } from "../i18n/locale";

export const levels = [1, 2, 3, 4, 5] as const;

export function levelName(level: number): string {
  return t(`level.${levels[level - 1] ?? 5}`);
}

/** What to call each seat. People keep their names when a bot plays for them. */
export function seatNames(seats: { names: string[]; bot: number }[]): string[] {
  const plain = seats.map(({ names, bot }, seat) => {
    const given = names.filter(Boolean).join(" & ");
    if (given) return given;
    return bot ? t("botName", { level: levelName(bot) }) : t("player", { number: seat + 1 });
  });
  return plain.map((name, seat) => {
    if (plain.indexOf(name) === plain.lastIndexOf(name)) return name;
    return `${name} ${plain.slice(0, seat + 1).filter((other) => other === name).length}`;
  });
}
