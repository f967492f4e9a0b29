import type { JSX } from "preact";
import type { LaidPiece } from "../../../protocol";
import { At } from "../marks";
import { keyOf } from "../model";
import { Tile } from "../Tile";
import { placeOfLaid, viewOf } from "./stacks";

/** Down the left side of a stack and then up its right, from the piece under the top one. */
const COVERED = [
  [-29, -22],
  [-31, 6],
  [-18, 30],
  [18, 30],
  [31, 6],
  [0, -37],
];

/** Every piece shows, the covered ones in small, so that a picture tells the whole position. */
export function Drawing({ pieces }: { pieces: LaidPiece[] }): JSX.Element {
  const resting = pieces.find(({ movedLast }) => movedLast);
  const stacks = viewOf(pieces).stacks.sort((a, b) => a.at[1] - b.at[1]);
  return (
    <g>
      {stacks.map(({ at, pieces: [top, ...covered] }) => (
        <At key={keyOf(at)} place={at}>
          <g data-piece={top}>
            <Tile piece={top} />
          </g>
          {COVERED.slice(0, covered.length).map((offset, depth) => (
            <g key={depth} transform={`translate(${offset}) scale(0.34)`}>
              <Tile piece={covered[depth] ?? top} />
            </g>
          ))}
        </At>
      ))}
      {resting && (
        <At place={placeOfLaid(resting)}>
          <circle cx="28" cy="-27" r="14" fill="#2563c9" stroke="#fff" stroke-width="2" />
          <path d="M23-32h10l-10 10h10" fill="none" stroke="#fff" stroke-width="2.5" />
        </At>
      )}
    </g>
  );
}
