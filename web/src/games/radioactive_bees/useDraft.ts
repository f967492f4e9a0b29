/** A move in the making: a kind of tile, then its bee's cell, then how it lies. */

import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { isWaiting, planInputs } from "../../board/planning";
import { absorbDoubleTap } from "../../lib/taps";
import { useLapsing } from "../../lib/useLapsing";
import { allCells, cellsOf, heightOf, identify, type Pile, type Pose, posesOf } from "./grid";
import { type Kind, type Props, readLay, writeLay } from "./model";

interface Placing {
  pose: Pose;
  cells: string[];
}

interface Choice {
  kind: Kind;
  placing?: Placing;
  /** It was confirmed on another's turn; or it was, and proved illegal. */
  premove?: "set" | "dropped";
}

export interface Draft {
  /** It is another's turn, so any place is offered, and confirming makes a premove. */
  waiting: boolean;
  premove?: Choice["premove"];
  kind: Kind | null;
  /** Where the tile would lie, once its bee has a cell. */
  cells: string[] | null;
  fits(kind: Kind): boolean;
  /** The bee of the picked tile can go on this cell. */
  takes(cell: string): boolean;
  pick(kind: Kind | null): void;
  place(kind: Kind, cell: string): void;
  /** These two are missing when there is no such choice. */
  turn?(): void;
  flip?(): void;
  confirm(): Promise<boolean>;
}

/** Prefers the same face, and then the least turn clockwise. */
function nearest(placings: Placing[], to: Pose): Placing | undefined {
  const cost = ({ pose }: Placing): number =>
    (pose.flipped === to.flipped ? 0 : 6) + ((pose.turn - to.turn + 6) % 6);
  return [...placings].sort((a, b) => cost(a) - cost(b))[0];
}

export function useDraft(board: Props, pile: Pile): Draft {
  const { view, moves, canAct, hint, play } = board;
  const legal = useMemo(() => new Set(moves.map(({ text }) => text)), [moves]);
  const waiting = isWaiting(board);
  const [choice, choose] = useLapsing<Choice | null>(null, planInputs(board));
  const { kind = null, placing: wanted, premove } = ((canAct || waiting) && choice) || {};
  const text = kind && wanted && writeLay({ cells: wanted.cells, rings: kind.rings });
  const placing = text && (waiting || legal.has(text)) ? wanted : undefined;

  useLayoutEffect(() => {
    if (!canAct || premove !== "set" || !kind || !text) return;
    choose(placing ? { kind, placing } : { kind, premove: "dropped" });
    if (placing) play(text);
  }, [canAct, premove]);

  async function confirm(): Promise<boolean> {
    if (!kind || !placing || !text) return false;
    if (!waiting) return play(text);
    absorbDoubleTap();
    choose({ kind, placing, premove: "set" });
    return false;
  }

  useEffect(() => {
    if (!hint) return;
    const { cells, rings } = readLay(hint.text);
    const found = identify(cells, view.side);
    if (found)
      choose({ kind: { shape: found.shape, rings }, placing: { pose: found.pose, cells } });
  }, [hint]);

  const onBoard = ({ shape }: Kind, bee: string): Placing[] =>
    posesOf(shape).flatMap((pose) => {
      const cells = cellsOf(shape, bee, pose, view.side);
      return cells ? { pose, cells } : [];
    });
  const allowed = (of: Kind, bee: string): Placing[] =>
    onBoard(of, bee).filter(
      ({ cells }) => waiting || legal.has(writeLay({ cells, rings: of.rings })),
    );

  /** Tries a level place if there is one, as the server's reason against it says the most. */
  const askWhyNot = (of: Kind, bee: string): void => {
    const tries = onBoard(of, bee).map(({ cells }) => cells);
    const level = tries.find((cells) =>
      cells.every((cell) => heightOf(pile, cell) === heightOf(pile, bee)),
    );
    play(writeLay({ cells: level ?? tries[0] ?? [bee], rings: of.rings }));
  };

  const shift = (flips: boolean): (() => void) | undefined => {
    if (!kind || !placing) return undefined;
    const { turn, flipped } = placing.pose;
    const to = flips ? { turn, flipped: !flipped } : { turn: (turn + 1) % 6, flipped };
    const next = nearest(allowed(kind, placing.cells[0] ?? ""), to);
    if (next?.pose.flipped !== to.flipped || (!flips && next.pose.turn === turn)) return undefined;
    return () => choose({ kind, placing: next });
  };

  return {
    waiting,
    premove,
    kind,
    cells: placing?.cells ?? null,
    fits: (of) => canAct && allCells(view.side).some((cell) => allowed(of, cell).length > 0),
    takes: (cell) => kind !== null && allowed(kind, cell).length > 0,
    pick: (of) => choose(of && { kind: of }),
    place(of, cell) {
      const next = nearest(allowed(of, cell), placing?.pose ?? { turn: 0, flipped: false });
      choose({ kind: of, placing: next });
      if (!next && !waiting) askWhyNot(of, cell);
    },
    turn: shift(false),
    flip: shift(true),
    confirm,
  };
}
