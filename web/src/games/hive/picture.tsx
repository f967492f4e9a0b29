import type { JSX } from "preact";
import { hexCentre } from "../../lib/geometry";
import { ant, beetle, queen, spider } from "./art";
import { type Art, Stone } from "./Stone";

const STONES: [q: number, r: number, side: 0 | 1, art: Art][] = [
  [0, -1, 0, ant],
  [1, -1, 1, spider],
  [-2, 0, 0, queen],
  [-1, 0, 0, beetle],
  [0, 0, 1, queen],
  [1, 0, 0, spider],
  [2, 0, 1, ant],
  [-2, 1, 1, ant],
  [0, 1, 0, ant],
  [1, 1, 1, beetle],
];

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 240 160" aria-hidden="true">
      {STONES.map(([q, r, side, art]) => {
        const { x, y } = hexCentre(q, r);
        return (
          <g key={`${q} ${r}`} transform={`translate(${120 + x / 2} ${80 + y / 2}) scale(0.5)`}>
            <Stone side={side} art={art} />
          </g>
        );
      })}
    </svg>
  );
}
