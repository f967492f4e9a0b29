import type { JSX } from "preact";
import { ant, beetle, grasshopper, ladybug, mosquito, pillbug, queen, spider } from "./art";
import { type Bug, bugOf, sideOf } from "./model";
import { type Art, Stone } from "./Stone";

export const ART: Record<Bug, Art> = {
  Q: queen,
  A: ant,
  G: grasshopper,
  B: beetle,
  S: spider,
  M: mosquito,
  L: ladybug,
  P: pillbug,
};

/** A piece round the origin. Its pips tell which copy it is, as the move list names it. */
export function Tile({ piece }: { piece: string }): JSX.Element {
  const art = ART[bugOf(piece)];
  const copy = Number(piece.slice(2));
  return (
    <>
      <Stone side={sideOf(piece)} art={art} />
      {[0, 1, 2].slice(0, copy).map((pip) => (
        <circle
          key={pip}
          cx={7 * pip - 3.5 * (copy - 1)}
          cy="33"
          r="2.2"
          fill={art.inks[sideOf(piece)]}
        />
      ))}
    </>
  );
}

/** A piece as a picture of its own, outside the table. */
export function LooseTile({ piece }: { piece: string }): JSX.Element {
  return (
    <svg class="hive-loose" viewBox="-46 -52 92 104" aria-hidden="true">
      <Tile piece={piece} />
    </svg>
  );
}
