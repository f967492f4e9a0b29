/** What the section's pages say about games, moves and chances. */

import type { Messages } from "../../lib/i18n/locale";
import type { Translate } from "../../lib/i18n/translate";
import type { ReadWarning, Verdict } from "../../protocol";
import { percent } from "../../shared/headers";
import { inWords } from "../../ui/coded";
import type english from "./messages/en";
import { wholePercent } from "./percents";

export type English = typeof english;
export type Words = Translate<English>;

/** PGN's glyphs, by their numbers. */
export const GLYPHS = ["", "!", "?", "!!", "??", "!?", "?!"];

/** The verdicts that are faults, each with its mark. */
export const MARKS: Partial<Record<Verdict, string>> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  "missed-win": "✕",
};

export function warningText(warning: ReadWarning, w: Words, catalog: Messages): string {
  return w("warningAt", { line: warning.line, text: inWords("refusal", warning, { catalog }) });
}

export function chancePercent(chance: number): string {
  return percent(wholePercent(chance) / 100);
}
