import type { JSX } from "preact";
import { pileUp } from "./grid";
import { Comb, Stack } from "./Stack";

const pile = pileUp([
  { seat: 1, cells: ["a1", "a2", "a3"], rings: 1 },
  { seat: 0, cells: ["c1", "b1", "b2"], rings: 0 },
  { seat: 2, cells: ["c5", "b3", "b4"], rings: 2 },
  { seat: 3, cells: ["e1", "c2", "d1"], rings: 1 },
  { seat: 1, cells: ["d4", "c3", "c4"], rings: 0 },
  { seat: 0, cells: ["c3", "b2", "b3"], rings: 4 },
]);

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 240 160" aria-hidden="true">
      <g transform="translate(32 29) scale(0.335)">
        <Comb side={3} />
        <Stack pile={pile} side={3} queenRings={4} />
      </g>
    </svg>
  );
}
