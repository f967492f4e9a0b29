/** The puzzles that the player has brought in a file, as this browser keeps them. */

import { forget, recall, remember } from "../../../lib/storage";
import type { PuzzleRow } from "./file";

const KEY = "waggle.ownPuzzles";

export const OWN_PUZZLES = 2000;

export interface OwnPuzzle extends PuzzleRow {
  /** At a first try, with no hint. */
  solved?: boolean;
  /** When it was last tried. */
  tried?: number;
}

/** By id. */
export const ownPuzzles = (): Map<string, OwnPuzzle> =>
  new Map(Object.entries(recall<Record<string, OwnPuzzle>>(KEY) ?? {}));

/** Those that are there stay as they are. */
export function addOwnPuzzles(added: Map<string, OwnPuzzle>): void {
  remember(KEY, Object.fromEntries([...added, ...ownPuzzles()]));
}

export const forgetOwnPuzzles = (): void => forget(KEY);

export function recordOwn(id: string, solved: boolean): void {
  const all = ownPuzzles();
  const own = all.get(id);
  if (own) remember(KEY, Object.fromEntries(all.set(id, { ...own, solved, tried: Date.now() })));
}

/** The easiest that is new; or else, of those not solved, the one that has waited longest. */
export function nextOwnPuzzle(after?: string): string | undefined {
  return [...ownPuzzles()]
    .filter(([id, { solved }]) => !solved && id !== after)
    .sort(([, a], [, b]) => (a.tried ?? 0) - (b.tried ?? 0) || a.difficulty - b.difficulty)[0]?.[0];
}
