/** A tile's drawing. Its colours are its own, as a real tile's are, in light and dark alike. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hexPath, type Point } from "../../lib/geometry";
import { type Letter, letterOn, type Power, SIDES, type Tile } from "./model";

export const TILE_OUTLINE = hexPath(48.5);
const INK = "#33240c";

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0`;
}

function ridge(top: number, reach: number): string {
  return `M${-reach} ${top}H${reach}a1.5 1.5 0 0 1 0 3H${-reach}a1.5 1.5 0 0 1 0-3`;
}

interface Drawing {
  ground: string;
  tilt?: number;
  layers: [fill: string, path: string][];
}

/** Each symbol has its side's colour, and layers of paths in a box of 24 round the origin. */
const symbols: Record<Letter, Drawing> = {
  f: {
    ground: "#ffc2d4",
    layers: [
      [
        "#c2185b",
        disc(0, -6.6, 4.5) +
          disc(6.3, -2, 4.5) +
          disc(3.9, 5.4, 4.5) +
          disc(-3.9, 5.4, 4.5) +
          disc(-6.3, -2, 4.5),
      ],
      ["#ffe680", disc(0, 0, 3.4)],
    ],
  },
  j: {
    ground: "#ffd35c",
    layers: [
      ["#a84300", "M-7-11H7v4H-7zM-5.5-6H5.5Q9-4 9 0V7Q9 11 5 11H-5Q-9 11-9 7V0Q-9-4-5.5-6z"],
      ["#fff3cf", "M-5-1H5V6.5H-5z"],
    ],
  },
  h: {
    ground: "#b5e3a1",
    layers: [
      ["#1f6630", "M-11 10C-12-3-6-11 0-11S12-3 11 10z"],
      ["#b5e3a1", "M-9-5.2H9v1.5H-9zM-11 0H11v1.5H-11zM-3 10.2V7a3 3 0 0 1 6 0v3.2z"],
    ],
  },
  d: {
    ground: "#acd8fa",
    tilt: 40,
    layers: [
      [
        "#124f96",
        `M-1.5-11h3V9h-3z${disc(0, -11, 2.3)}${ridge(-2.6, 4)}${ridge(1.2, 6)}${ridge(5, 6)}${ridge(8.8, 3.5)}`,
      ],
    ],
  },
  b: {
    ground: "#d5c3f2",
    layers: [
      ["#54321a", disc(0, 1.5, 9.3) + disc(-7.3, -6.6, 4) + disc(7.3, -6.6, 4)],
      ["#f6e3c5", disc(0, 5, 4.2) + disc(-3.8, -1.4, 1.3) + disc(3.8, -1.4, 1.3)],
      ["#54321a", disc(0, 3.8, 1.8)],
    ],
  },
  w: {
    ground: "#ffffff",
    layers: [
      ["#79b4d9", "M-1-3C-13-11-16 4-3 2zM1-3C13-11 16 4 3 2z"],
      [INK, `${disc(0, -7, 3.7)}M0-5C8-5 7 7 0 12-7 7-8-5 0-5z`],
      ["#ffc61a", "M-4.7-2H4.7l.4 2.8H-5.1zM-4.7 3.5H4.7L3.5 6.3H-3.5z"],
    ],
  },
};

export function Glyph(props: { letter: Letter; at?: Point }): JSX.Element {
  const { layers, tilt = 0 } = symbols[props.letter];
  const { x = 0, y = 0 } = props.at ?? {};
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      {layers.map(([fill, path]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </g>
  );
}

/** A symbol alone on its colour. */
export function SymbolBadge(props: { letter: Letter }): JSX.Element {
  return (
    <svg class="hc-badge" viewBox="-16 -16 32 32" aria-hidden="true">
      <circle r="16" fill={symbols[props.letter].ground} />
      <Glyph letter={props.letter} />
    </svg>
  );
}

const line = {
  fill: "none",
  stroke: "#fff",
  "stroke-width": 2.6,
  "stroke-linecap": "round",
} as const;

export function PowerMark(props: { power: Power }): JSX.Element {
  const { power } = props;
  return (
    <g>
      <circle r="15" fill={power === "wild" ? "#fff" : INK} stroke={INK} stroke-width="2" />
      {power === "double" && (
        <path d="M-10-3.5C-9-9-1-8-2-3L-10 6H-2M3-1 10 6M10-1 3 6" {...line} />
      )}
      {power === "extra" && <path d="M8 2A8 8 0 1 1 6-5.5M7.5-10V-4H1.5" {...line} />}
      {power === "steal" && (
        <path
          d="M-12.5-5Q0-8 12.5-5C13 8 4 8 0 3.5-4 8-13 8-12.5-5zM-9.5-1.5Q-7 4-2.5 1-5-3-9.5-1.5zM9.5-1.5Q7 4 2.5 1 5-3 9.5-1.5z"
          fill="#fff"
          fill-rule="evenodd"
        />
      )}
      {power === "wild" && <Glyph letter="w" />}
    </g>
  );
}

/** The point so far from a tile's middle, towards the middle of a side. */
export function towards(side: number, distance: number): Point {
  const angle = ((side + 0.5) * Math.PI) / 3;
  return { x: distance * Math.sin(angle), y: -distance * Math.cos(angle) };
}

/** `plain` leaves out the symbols, which a miniature is too small for. */
export function TileArt(props: Tile & { plain?: boolean }): JSX.Element {
  const { face, power, plain } = props;
  return useMemo(
    () => (
      <g>
        {SIDES.map((side) => (
          <path
            key={side}
            d="M0 0V-48.5L42-24.25z"
            transform={`rotate(${side * 60})`}
            fill={symbols[letterOn(face, side)].ground}
            stroke="#fffaf0"
            stroke-width="1.2"
            stroke-linejoin="round"
          />
        ))}
        <path
          d={TILE_OUTLINE}
          fill="none"
          stroke="#7a5a1e"
          stroke-width="2"
          stroke-linejoin="round"
        />
        {!plain &&
          SIDES.map((side) => (
            <Glyph key={side} letter={letterOn(face, side)} at={towards(side, 28.5)} />
          ))}
        {power ? <PowerMark power={power} /> : <path d={hexPath(11)} fill="#fffaf0" />}
      </g>
    ),
    [face, power, plain],
  );
}

export function TileBack(): JSX.Element {
  return (
    <g stroke="#7a5a1e" stroke-width="2" stroke-linejoin="round">
      <path d={TILE_OUTLINE} fill="#f2b01e" />
      <path d={hexPath(32) + hexPath(16)} fill="#ffd35c" fill-rule="evenodd" stroke-opacity="0.4" />
    </g>
  );
}

/** One tile as a picture of its own; face down without a `tile`. */
export function LooseTile(props: { tile?: Tile; class?: string }): JSX.Element {
  return (
    <svg class={`hc-loose ${props.class ?? ""}`} viewBox="-44 -50 88 100" aria-hidden="true">
      {props.tile ? <TileArt face={props.tile.face} power={props.tile.power} /> : <TileBack />}
    </svg>
  );
}
