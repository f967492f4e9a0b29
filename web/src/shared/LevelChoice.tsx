import type { JSX } from "preact";
import { t } from "../lib/i18n/locale";
import { levelName, levels } from "../lib/names";
import { Choice } from "../ui/Field";

export function LevelChoice(props: {
  value: number;
  onChange(level: number): void;
  help?: string;
}): JSX.Element {
  const choices = levels.map((level) => [level, `${level} · ${levelName(level)}`] as const);
  return <Choice<number> legend={t("level")} choices={choices} {...props} />;
}
