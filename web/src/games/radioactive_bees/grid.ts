/** The board's cells, the ways a shape can lie on them, and how tiles pile up. */

import { hexCentre, type Point } from "../../lib/geometry";
import { type Kind, readLay, type Shape, shapes, type Tile } from "./model";

export type Hex = [q: number, r: number];

/** How a tile lies round its bee: sixths of a turn clockwise, and which face is up. */
export interface Pose {
  turn: number;
  flipped: boolean;
}

export interface Stacked extends Tile {
  layer: number;
}

const HIGHEST = 44;

/** How far up the page a layer's top is drawn. Layers get thinner, so no tower hides a cell. */
export function elevation(layer: number): number {
  return HIGHEST * (1 - 0.75 ** layer);
}

/** Clockwise from the east. */
const steps: Hex[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

const bends: Record<Shape, number> = { triangle: 2, angle: 1, line: 0 };

export function step([q, r]: Hex, direction: number): Hex {
  const [dq, dr] = steps.at(direction % 6) ?? [0, 0];
  return [q + dq, r + dr];
}

export function hexesOf(shape: Shape, bee: Hex, { turn, flipped }: Pose): Hex[] {
  const middle = step(bee, turn);
  return [bee, middle, step(middle, turn + (flipped ? -1 : 1) * bends[shape])];
}

/** Only an angle looks different when it is flipped. */
export function posesOf(shape: Shape): Pose[] {
  const faces = shape === "angle" ? [false, true] : [false];
  return faces.flatMap((flipped) => steps.map((_, turn) => ({ turn, flipped })));
}

export function hexOf(cell: string, side: number): Hex {
  const row = cell.charCodeAt(0) - "a".charCodeAt(0);
  return [Math.max(0, side - 1 - row) + Number(cell.slice(1)) - 1, row];
}

/** Null off the board. */
export function cellAt([q, r]: Hex, side: number): string | null {
  const radius = side - 1;
  if ([q - radius, r - radius, q + r - 2 * radius].some((away) => Math.abs(away) > radius))
    return null;
  return String.fromCharCode("a".charCodeAt(0) + r) + (q - Math.max(0, radius - r) + 1);
}

export function allCells(side: number): string[] {
  const span = Array.from({ length: 2 * side - 1 }, (_, index) => index);
  return span.flatMap((r) => span.flatMap((q) => cellAt([q, r], side) ?? []));
}

/** Null if any part of the tile is off the board. */
export function cellsOf(shape: Shape, bee: string, pose: Pose, side: number): string[] | null {
  const cells = hexesOf(shape, hexOf(bee, side), pose).flatMap((hex) => cellAt(hex, side) ?? []);
  return cells.length === 3 ? cells : null;
}

export function identify(cells: string[], side: number): { shape: Shape; pose: Pose } | undefined {
  return shapes
    .flatMap((shape) => posesOf(shape).map((pose) => ({ shape, pose })))
    .find(({ shape, pose }) =>
      cellsOf(shape, cells[0] ?? "", pose, side)?.every((cell) => cells.includes(cell)),
    );
}

export function kindOf(text: string, side: number): Kind | undefined {
  const { cells, rings } = readLay(text);
  const shape = identify(cells, side)?.shape;
  return shape && { shape, rings };
}

export function pointOf(cell: string, side: number, layer = 0): Point {
  const { x, y } = hexCentre(...hexOf(cell, side));
  return { x, y: y - elevation(layer) };
}

export interface Pile {
  tiles: Stacked[];
  /** The tile that shows on each cell. */
  tops: Map<string, Stacked>;
}

export function heightOf({ tops }: Pile, cell = ""): number {
  return tops.get(cell)?.layer ?? 0;
}

export function beeOn({ tops }: Pile, cell: string): Stacked | undefined {
  const top = tops.get(cell);
  return top?.cells[0] === cell ? top : undefined;
}

/** Rests each tile on those laid before it. */
export function pileUp(laid: Tile[]): Pile {
  const pile: Pile = { tiles: [], tops: new Map() };
  for (const tile of laid) {
    const stacked = { ...tile, layer: heightOf(pile, tile.cells[0]) + 1 };
    pile.tiles.push(stacked);
    for (const cell of tile.cells) pile.tops.set(cell, stacked);
  }
  return pile;
}
