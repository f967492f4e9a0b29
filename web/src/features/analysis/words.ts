/** What the section's pages say about games, moves and chances. */

import type { Narrator } from "../../board/narration";
import { labelOf } from "../../board/narration";
import { games, isGame } from "../../games/registry";
import { locale, type Messages, t } from "../../lib/i18n/locale";
import type { Translate } from "../../lib/i18n/translate";
import { resultOf, seatNames } from "../../lib/names";
import type { GameHeader, GameInfo, Move, ReadWarning, Verdict } from "../../protocol";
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

export function titleOf(game: string): string {
  return isGame(game) ? t(`game.${game}`) : game;
}

export function sideOf(game: string, seat: number): "White" | "Black" | undefined {
  return isGame(game) ? games[game].sides?.[seat] : undefined;
}

/** A record calls our bots `bot:1` to `bot:5`. */
export function playersOf({ game, players }: GameHeader): string[] {
  return seatNames(
    players.map((name, seat) => {
      const level = Number(/^bot:([1-5])$/.exec(name)?.[1]);
      if (level) return { names: [], bot: level };
      const side = sideOf(game, seat);
      return { names: [name || (side ? t(`word.${side}`) : "")], bot: 0 };
    }),
  );
}

export function outcomeOf(
  header: GameHeader,
  names: string[],
  w: Words,
  infos: GameInfo[],
): string {
  const { game, winners } = header;
  if (!winners.length) return w("unfinished");
  if (infos.find(({ name }) => name === game)?.cooperative) return w("finished");
  const seats = names.map((_, seat) => ({ rank: winners.includes(seat) ? 1 : 2, score: 0 }));
  return resultOf(seats, names, false);
}

export function warningText(warning: ReadWarning, w: Words, catalog: Messages): string {
  return w("warningAt", { line: warning.line, text: inWords("refusal", warning, { catalog }) });
}

export function percent(share: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  return share.toLocaleString(locale.value.language, { style: "percent", signDisplay });
}

export function chancePercent(chance: number): string {
  return percent(wholePercent(chance) / 100);
}

/** A label may name only the tile, so a move that shares it with one of `others` is written out. */
export function moveLabel(narrator: Narrator, move: Move, others: Move[] = []): string {
  const label = (each: Move): string =>
    labelOf(narrator, { ...each, ply: 0, actor: null, roundOver: false, notes: [] });
  const shared = others.some((other) => other.text !== move.text && label(other) === label(move));
  return shared ? move.text : label(move);
}
