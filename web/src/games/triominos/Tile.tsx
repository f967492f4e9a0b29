/** The drawing of a tile, and where a cell lies. It needs no style sheet, as the home page has none. */

import type { JSX } from "preact";
import type { Point } from "../../lib/geometry";
import type { Cell } from "./model";

const SIDE = 100;
const ROW = (SIDE * Math.sqrt(3)) / 2;
const RADIUS = (2 * ROW) / 3;

/** An ink for each number makes a match quicker to find. */
const inks = ["#33302b", "#1257a8", "#17692f", "#b3261e", "#6f2fa3", "#8f4c00"];

export function pointsUp([x, y]: Cell | [number, number]): boolean {
  return (x + y) % 2 === 0;
}

export function centreOf(cell: Cell | [number, number]): Point {
  return { x: (cell[0] * SIDE) / 2, y: ROW * (cell[1] + (pointsUp(cell) ? 2 : 1) / 3) };
}

export function moveTo(cell: Cell): string {
  const { x, y } = centreOf(cell);
  return `translate(${x} ${y})`;
}

function cornerAt(up: boolean, corner: number, reach: number): Point {
  const angle = (up ? 0 : Math.PI) + (corner * 2 * Math.PI) / 3;
  return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
}

/** A triangle round the origin with rounded corners, `inset` inside its cell. */
export function outline(up: boolean, inset = 0): string {
  const reach = RADIUS - 2 * inset;
  const towards = (from: number, to: number, share: number): string => {
    const [a, b] = [cornerAt(up, from, reach), cornerAt(up, to, reach)];
    return `${(a.x + (b.x - a.x) * share).toFixed(1)} ${(a.y + (b.y - a.y) * share).toFixed(1)}`;
  };
  const corners = [0, 1, 2].map(
    (at) => `${towards(at, at + 2, 0.08)}Q${towards(at, at, 0)} ${towards(at, at + 1, 0.08)}`,
  );
  return `M${corners.join("L")}Z`;
}

/** A tile round the origin. With no `face` it lies face down. */
export function Tile(props: { face?: string; up: boolean }): JSX.Element {
  const { face = "", up } = props;
  const shape = outline(up, 1.6);
  return (
    <g font-size="25" font-weight="800" text-anchor="middle">
      <path d={shape} transform="translate(0 3)" fill={face ? "#a8935f" : "#4d2f10"} />
      <path d={shape} fill={face ? "#f3e8cb" : "#8a5a22"} stroke={face ? "#a8935f" : "#4d2f10"} />
      <path d={outline(up, 4.5)} fill={face ? "#fffcf0" : "#a8722f"} />
      <circle r={face ? 4 : 9} fill="#e3ac2d" stroke="#96690c" />
      {[...face].map((number, corner) => {
        const { x, y } = cornerAt(up, corner, 24.5);
        return (
          <text key={corner} x={x} y={y + 9} fill={inks[Number(number)]}>
            {number}
          </text>
        );
      })}
    </g>
  );
}

export function LaidTile({ cell }: { cell: Cell }): JSX.Element {
  return (
    <g transform={moveTo(cell)}>
      <Tile face={cell[2]} up={pointsUp(cell)} />
    </g>
  );
}

/** A tile on its own, off the table. */
export function LooseTile(props: { face?: string; up?: boolean; width?: number }): JSX.Element {
  const { face, up = true, width } = props;
  return (
    <svg
      class="tri-loose"
      width={width}
      viewBox={`-50 ${up ? -56 : -32} 100 90`}
      aria-hidden="true"
    >
      <Tile face={face} up={up} />
      <path class="tri-rim" d={outline(up, 0.5)} fill="none" />
    </svg>
  );
}
