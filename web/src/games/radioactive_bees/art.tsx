/** The drawings of bees and tiles. They need no style sheet, as the home page has none. */

import type { JSX } from "preact";
import { HEX_RADIUS, hexCentre, type Point } from "../../lib/geometry";
import { elevation, type Hex, step } from "./grid";

const INK = "#1f1b12";
const GLOW = "#b6ff3c";

/** Each seat has an emblem as well as a hue. */
const liveries = [
  { hue: 36, saturation: 90, emblem: "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0" },
  { hue: 203, saturation: 72, emblem: "M-17-17h34v34h-34Z" },
  { hue: 308, saturation: 48, emblem: "M0-25 23 0 0 25-23 0Z" },
  { hue: 135, saturation: 42, emblem: "M0-28 25 16h-50Z" },
] as const;

function livery(seat: number): (typeof liveries)[number] {
  return liveries[seat] ?? liveries[0];
}

function paint(seat: number, lightness: number): string {
  return `hsl(${livery(seat).hue} ${livery(seat).saturation}% ${lightness}%)`;
}

export function translate({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

/** The path round a group of cells with no hole, `inset` inside their edge. */
export function contour(hexes: Hex[], inset: number): string {
  const has = ([q, r]: Hex): boolean => hexes.some((hex) => hex[0] === q && hex[1] === r);
  const start = hexes.reduce((east, hex) => (hex[0] > east[0] ? hex : east));
  const points: string[] = [];
  let [hex, side] = [start, 0];
  do {
    // At the clockwise end of this side, the edge turns along the same cell or onto the next.
    const next = step(hex, side + 1);
    const concave = has(next);
    const { x, y } = hexCentre(...hex);
    const corner = ((side + 0.5) * Math.PI) / 3;
    const outward = concave ? corner - Math.PI / 3 : corner;
    const pull = inset / Math.cos(Math.PI / 6);
    const along = (axis: (angle: number) => number, from: number): string =>
      (from + HEX_RADIUS * axis(corner) - pull * axis(outward)).toFixed(1);
    points.push(`${along(Math.cos, x)} ${along(Math.sin, y)}`);
    [hex, side] = concave ? [next, (side + 5) % 6] : [hex, (side + 1) % 6];
  } while (String(hex) !== String(start) || side !== 0);
  return `M${points.join("L")}Z`;
}

function Insect(): JSX.Element {
  return (
    <g stroke={INK} stroke-width="1.6" stroke-linecap="round">
      <ellipse cy="7" rx="8.5" ry="13" fill="#ffd21f" />
      <path d="M-7.6 4h15.2M-7 11h14M-3 17.5h6" stroke-width="3.4" />
      <path d="M-2-4C-12-15-25-8-20 0S-6 2-2-4M2-4C12-15 25-8 20 0S6 2 2-4" fill="#eaf8ff" />
      <circle cy="-10" r="6.5" fill="#ffd21f" />
      <path d="M-2.5-11v1M2.5-11v1" stroke-width="2.4" />
      <path d="M-2-16q-1-4-5-5M2-16q1-4 5-5" fill="none" stroke="#ffd21f" />
    </g>
  );
}

/** A bee inside its rings. A `gaining` bee is getting its outermost one. */
export function Bee(props: { rings: number; queen?: boolean; gaining?: boolean }): JSX.Element {
  const { rings, queen, gaining } = props;
  const gap = Math.min(5.6, 17 / Math.max(rings, 1));
  const inner = rings > 1 ? 19.5 : 24;
  return (
    <g>
      <circle r={rings ? inner + rings * gap + 1 : 27} fill={INK} />
      {Array.from({ length: rings }, (_, ring) => (
        <circle
          key={ring}
          class={gaining && ring === rings - 1 ? "bees-gained" : undefined}
          r={inner + (ring + 0.6) * gap}
          fill="none"
          stroke={GLOW}
          stroke-width={gap * 0.56}
        />
      ))}
      <g transform={rings > 1 ? "scale(0.88)" : "scale(1.06)"}>
        <Insect />
      </g>
      {queen && (
        <path
          d="M-15-16-21-40l12 9L0-46l9 15 12-9-6 24Z"
          fill="#ffd21f"
          stroke={INK}
          stroke-width="3"
          stroke-linejoin="round"
        />
      )}
    </g>
  );
}

/** A seat's mark, which holds the number of the tile's layer. */
export function Emblem({ seat, layer }: { seat: number; layer?: number }): JSX.Element {
  return (
    <g>
      <path
        d={livery(seat).emblem}
        fill={paint(seat, layer ? 93 : 60)}
        stroke={paint(seat, 24)}
        stroke-width="2.5"
        stroke-linejoin="round"
      />
      {layer && (
        <text y="9" fill={INK} font-size="26" font-weight="800" text-anchor="middle">
          {layer}
        </text>
      )}
    </g>
  );
}

interface Shaped {
  hexes: Hex[];
  seat: number;
  /** Absent off the board. */
  layer?: number;
}

/** The sides of a tile, and on the board its shadow. */
export function Base({ hexes, seat, layer }: Shaped): JSX.Element {
  const shape = contour(hexes, 5);
  const depth = elevation(layer ?? 1) - elevation((layer ?? 1) - 1);
  return (
    <g stroke-linejoin="round" stroke-width="8">
      {layer && <path d={shape} transform={`translate(7 ${depth + 12})`} opacity="0.3" />}
      {[depth, depth / 2, 0].map((y) => (
        <path
          key={y}
          d={shape}
          transform={translate({ x: 0, y })}
          fill={paint(seat, 21)}
          stroke={paint(seat, 21)}
        />
      ))}
    </g>
  );
}

/** The top of a tile, with its bee on the first cell. Higher layers are paler. */
export function Face({ hexes, seat, layer, bee }: Shaped & { bee: JSX.Element }): JSX.Element {
  const colour = paint(seat, layer ? 88 - 44 * 0.66 ** (layer - 1) : 60);
  return (
    <g stroke-linejoin="round">
      <path d={contour(hexes, 5)} fill={colour} stroke={colour} stroke-width="3" />
      <path d={contour(hexes, 8)} fill="none" stroke="#fff" stroke-width="2" opacity="0.35" />
      {hexes.map((hex, index) => (
        <g key={hex} transform={translate(hexCentre(...hex))}>
          {index ? <Emblem seat={seat} layer={layer} /> : bee}
        </g>
      ))}
    </g>
  );
}

export function Piece(props: Shaped & { bee: JSX.Element }): JSX.Element {
  return (
    <>
      <Base {...props} />
      <Face {...props} />
    </>
  );
}
