import type { JSX } from "preact";
import { scoreText, t } from "../lib/i18n/locale";

export function Score({ score }: { score: number }): JSX.Element {
  return (
    <span class="seat-score">
      <span class="visually-hidden">{t("score")} </span>
      {scoreText(score)}
    </span>
  );
}
