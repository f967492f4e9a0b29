import type { JSX } from "preact";
import { showcase } from "./examples";
import { LaidTile, Tile } from "./Tile";

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 240 160" aria-hidden="true">
      <g transform="translate(82 22) scale(0.66)">
        {showcase.map((cell) => (
          <LaidTile key={cell} cell={cell} />
        ))}
        <g transform="translate(172 34) rotate(16) scale(0.9)">
          <Tile face="555" up />
        </g>
      </g>
    </svg>
  );
}
