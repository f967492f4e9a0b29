/** A tap does what was on the screen when it was made, once. */

import { useMemo, useRef } from "preact/hooks";
import { absorbDoubleTap } from "../lib/taps";
import type { BoardProps } from "./contract";

/** An accepted move is on the screen long before this, unless it was taken back unseen. */
const LONGEST_WAIT = 2000;

// A held Enter would press a button over and over.
addEventListener(
  "keydown",
  (event) => {
    const onBoard = event.target instanceof Element && event.target.closest("[data-board]");
    if (!event.repeat || !onBoard || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

/**
 * The board with its requests guarded. From when one is sent until its outcome is on the screen,
 * others are dropped: they were meant for a position that is gone.
 */
export function useOnce<View, Details, English>(
  board: BoardProps<View, Details, English>,
): BoardProps<View, Details, English> {
  const { table, viewer, browsing, moves } = board;
  const unanswered = useRef(false);
  const screen = useMemo(
    () => ({ outdated: false }),
    [table.table, table.ply, table.status, table.claim?.seat, viewer, browsing?.jumps],
  );

  async function send(request: () => Promise<boolean>, mayChange = true): Promise<boolean> {
    absorbDoubleTap();
    if (unanswered.current || screen.outdated) return false;
    if (!mayChange) return request();
    unanswered.current = true;
    const accepted = await request().finally(() => {
      unanswered.current = false;
    });
    screen.outdated = accepted;
    setTimeout(() => {
      screen.outdated = false;
    }, LONGEST_WAIT);
    return accepted;
  }

  // A move that is not listed is sent only to learn why not, and must not hold up the next.
  const mayBeLegal = (text: string): boolean =>
    !moves.length || moves.some((move) => move.text === text);
  return {
    ...board,
    play: (text, ...then) => send(() => board.play(text, ...then), mayBeLegal(text)),
    // Away from a table, nobody is told of a claim.
    claim: () => send(board.claim, !browsing),
    release: () => send(board.release),
  };
}
