/** The three games on the home page. */

import type { ComponentChildren, JSX } from "preact";
import { TILE_OUTLINE, TileArt, TileBack } from "./art";
import { At, Comb } from "./Comb";
import { bud, cluster, flower } from "./samples";

function Frame(props: { children: ComponentChildren }): JSX.Element {
  return (
    <svg viewBox="0 0 240 160" aria-hidden="true">
      {props.children}
    </svg>
  );
}

export function TurnsPicture(): JSX.Element {
  return (
    <Frame>
      <g transform="translate(90 80) scale(.54)">
        <Comb tiles={bud(6)} />
        <At cell={[1, 0]}>
          <path
            d={TILE_OUTLINE}
            transform="scale(.88)"
            fill="#2f9e5f33"
            stroke="#2f9e5f"
            stroke-width="4"
            stroke-dasharray="9 7"
          />
        </At>
      </g>
      <g transform="translate(194 56) rotate(14) scale(.66)">
        <TileArt face="dhbjfd" power="double" />
      </g>
      <g transform="translate(196 120) rotate(-10) scale(.48)">
        <TileArt face="bbhjjh" power="steal" />
      </g>
    </Frame>
  );
}

export function RacePicture(): JSX.Element {
  return (
    <Frame>
      <g transform="translate(76 80) scale(.48)">
        <Comb tiles={flower} />
      </g>
      <g transform="translate(199 36) scale(.33)">
        <Comb tiles={bud(4)} />
      </g>
      {["164 122) rotate(-12", "198 112) rotate(16", "210 134) rotate(40"].map((place) => (
        <g key={place} transform={`translate(${place}) scale(.36)`}>
          <TileBack />
        </g>
      ))}
    </Frame>
  );
}

export function PuzzlePicture(): JSX.Element {
  return (
    <Frame>
      <g transform="translate(120 80) scale(.5)">
        <Comb tiles={cluster} />
      </g>
      <g transform="translate(208 42) rotate(20) scale(.46)">
        <TileArt face="jjhbbh" />
      </g>
    </Frame>
  );
}
