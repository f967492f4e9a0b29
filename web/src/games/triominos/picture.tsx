import type { JSX } from "preact";
import { showcase } from "./examples";
import { LaidTile, Tile } from "./Tile";

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 240 160" aria-hidden="true">
      <g transform="translate(78 22) scale(0.66)">
        {showcase.map((cell) => (
          <LaidTile key={cell} cell={cell} />
        ))}
        <g transform="translate(186 30) rotate(20) scale(0.82)">
          <Tile face="555" up />
        </g>
      </g>
    </svg>
  );
}
