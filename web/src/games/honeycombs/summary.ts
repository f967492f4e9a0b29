/** A table's options, and its result, in words, for each of the three games. */

import type { Finish, Options } from "../../board/contract";
import type { PuzzleView, RaceView, TurnsView, Words } from "./model";

export const DEFAULTS = { rounds: "3", minutes: "10" };

export function hasOwnTiles(options: Options = {}): boolean {
  return Boolean(options.tiles);
}

export function limitsOf(options: Options = {}): { rounds: number; minutes: number } {
  const { rounds, minutes } = { ...DEFAULTS, ...options };
  return { rounds: Number(rounds), minutes: Number(minutes) };
}

export function describeTiles(options: Options, t: Words): string[] {
  return [t(hasOwnTiles(options) ? "options.ownTiles" : "options.ourTiles")];
}

export function describeRace(options: Options, t: Words): string[] {
  const { rounds, minutes } = limitsOf(options);
  return [
    t("options.rounds", { count: rounds }),
    t("options.minutes", { minutes }),
    ...describeTiles(options, t),
  ];
}

export function explainTurns({ view }: Finish<TurnsView>, t: Words): string {
  return t(view.held.some(Boolean) ? "result.passed" : "result.laid");
}

export function explainRace({ view }: Finish<RaceView>, t: Words): string {
  return t("result.race", { count: view.rounds });
}

export function explainPuzzle({ view }: Finish<PuzzleView>, t: Words): string {
  const { score, perfect } = view;
  return score < perfect ? t("result.short", { perfect }) : t("result.perfect");
}
