/** What this browser remembers of its puzzles: a level that follows the results, and a streak. */

import { signal } from "@preact/signals";
import { recall, remember, remembered } from "../../../lib/storage";
import { type Puzzle, type Theme, themes } from "../../../protocol";

const KEY = "waggle.puzzles";
const LEVELS = { first: 800, lowest: 400, highest: 3000 };
/** The most that one result can move the level. It falls with each, so a level is soon found. */
const STAKES = { first: 200, fall: 12, last: 40 };

export interface Progress {
  level: number;
  streak: number;
  /** The puzzles that have had a result. */
  seen: string[];
  theme: Theme | null;
}

export type Result = "solved" | "failed" | "neutral";

function stored(): Progress {
  const { level, streak, seen, theme } = recall<Partial<Progress>>(KEY) ?? {};
  return {
    level: withinLevels(Number(level) || LEVELS.first),
    streak: Number(streak) || 0,
    seen: Array.isArray(seen) ? seen.map(String) : [],
    theme: themes.find((each) => each === theme) ?? null,
  };
}

function withinLevels(level: number): number {
  return Math.round(Math.min(Math.max(level, LEVELS.lowest), LEVELS.highest));
}

export const progress = signal(stored());

// It also changes when the account's own arrives from the server.
remembered.subscribe(({ key }) => {
  if (key === KEY) progress.value = stored();
});

/** It starts from the storage, which another tab may have changed. */
function update(change: Partial<Progress>): void {
  remember(KEY, { ...stored(), ...change });
}

export function chooseTheme(theme: Theme | null): void {
  update({ theme });
}

/** Only a puzzle's first result counts, which a hint or a slower win makes neutral. Gives the
 * level's change. */
export function record(puzzle: Puzzle, result: Result): number {
  const { level, streak, seen } = stored();
  if (seen.includes(puzzle.id)) return 0;
  update({ seen: [...seen, puzzle.id] });
  if (result === "neutral") return 0;
  const solved = result === "solved";
  const expected = 1 / (1 + 10 ** ((puzzle.difficulty - level) / 400));
  const stake = Math.max(STAKES.last, STAKES.first - STAKES.fall * seen.length);
  const next = withinLevels(level + stake * (Number(solved) - expected));
  update({ level: next, streak: solved ? streak + 1 : 0 });
  return next - level;
}
