/** A board's cells, for whatever is drawn over it without knowing the game. */

import { HEX_RADIUS, hexCentre, hexPath, type Point } from "../lib/geometry";

export type Cell = [number, number];

export interface Grid {
  centre(cell: Cell): Point;
  /** Its shape round the origin. */
  outline(cell: Cell): string;
  /** Where an arrow key leads. One of `across` and `down` is 0, and the other 1 or -1. */
  step(cell: Cell, across: number, down: number): Cell;
}

export const hexGrid: Grid = {
  centre: (cell) => hexCentre(...cell),
  outline: () => hexPath(HEX_RADIUS - 7),
  // Rows are offset by half a cell, so going straight up or down zigzags.
  step: ([q, r], across, down) => [q + across + (r >> 1) - ((r + down) >> 1), r + down],
};

const NEARBY = [-2, -1, 0, 1, 2];

/** The cell whose middle is nearest. */
export function cellAt(grid: Grid, point: Point): Cell {
  const distance = (cell: Cell): number => {
    const { x, y } = grid.centre(cell);
    return Math.hypot(x - point.x, y - point.y);
  };
  for (let at: Cell = [0, 0]; ; ) {
    const [a, b] = at;
    const nearest: Cell = NEARBY.flatMap((i) => NEARBY.map((j): Cell => [a + i, b + j])).reduce(
      (best, cell) => (distance(cell) < distance(best) ? cell : best),
      at,
    );
    if (nearest === at) return at;
    at = nearest;
  }
}
