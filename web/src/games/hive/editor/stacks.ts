/** An editor's pieces as a view, and back. */

import type { Draft } from "../../../board/editing";
import type { LaidPiece } from "../../../protocol";
import { bugsInGame, type Place, stackAt, type View } from "../model";
import { EXPANSIONS } from "../summary";

export const placeOfLaid = ({ x, y }: LaidPiece): Place => [x, y];

/** Its pieces have no numbers, and its hands are empty. */
export function viewOf(pieces: LaidPiece[]): View {
  const view: View = { stacks: [], hands: [[], []], pressure: [0, 0] };
  for (const laid of pieces) {
    const at = placeOfLaid(laid);
    const stack = stackAt(view, at);
    if (stack) stack.pieces.unshift(laid.piece);
    else view.stacks.push({ at, pieces: [laid.piece] });
  }
  return view;
}

export function draftOf(view: View): Omit<Draft, "seat"> {
  const added = EXPANSIONS.filter((bug) => bugsInGame(view).includes(bug)).join("");
  const pieces = view.stacks.flatMap(({ at: [x, y], pieces }) =>
    [...pieces]
      .reverse()
      .map((name) => ({ piece: name.slice(0, 2), x, y, movedLast: name === view.resting })),
  );
  return { options: { type: added ? `Base+${added}` : "Base" }, pieces };
}
