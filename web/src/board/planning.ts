/** Moves that are made ready before they are sent: while the others play, or to be confirmed. */

import { preferences } from "../lib/preferences";
import type { BoardProps } from "./contract";

type Board = Pick<
  BoardProps<unknown, unknown, unknown>,
  "live" | "table" | "viewer" | "browsing" | "log"
>;

/** The viewer has this device to themselves, and it is another's turn. */
export function isWaiting({ live, table, viewer, browsing }: Board): boolean {
  const playing = live && !browsing && table.status === "playing" && table.you.seats.length === 1;
  return playing && viewer !== null && !table.turn.must.includes(viewer);
}

/** Only at a table, as any other move is taken back for nothing. */
export function confirmsMoves({ browsing }: Board): boolean {
  return !browsing && preferences.value.confirmMoves;
}

/** The inputs of a `useLapsing` for a move in the making, which outlasts the others' moves. */
export function planInputs({ table, live, viewer, browsing, log }: Board): unknown[] {
  const passed = log.filter(({ actor, roundOver }) => browsing || roundOver || actor === viewer);
  return [table.table, browsing?.jumps, live, viewer, passed.length];
}
