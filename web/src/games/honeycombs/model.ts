/** What the server sends (docs/views/honeycombs.md), and the geometry of tiles and cells. */

import type { BoardProps } from "../../board/contract";
import { hexCentre, type Point } from "../../lib/geometry";
import type { Translate } from "../../lib/i18n/translate";
import type en from "./messages/en";

export type English = typeof en;
export type Words = Translate<English>;
export type Props<View> = BoardProps<View, Details, English>;

export type Cell = [q: number, r: number];
export type Power = "double" | "steal" | "extra" | "wild";
export type Letter = "f" | "j" | "h" | "d" | "b" | "w";

export interface Tile {
  face: string;
  power?: Power;
  drawn?: boolean;
}

export interface LaidTile extends Tile {
  at: Cell;
  core?: boolean;
  mismatched?: number;
  single?: number;
  dropped?: boolean;
  /** The board's own: the server has yet to answer for it, or a partner laid it a moment ago. */
  onItsWay?: boolean;
  justLanded?: boolean;
}

export interface Details extends Partial<Tile> {
  at?: Cell;
  wild?: number;
  outOfTurn?: boolean;
}

export interface BuiltComb {
  tiles: LaidTile[];
  matches: number;
  cores: number;
  score: number;
}

export interface Bench {
  hand: Tile[];
  open: { at: Cell; fits: string }[];
  inPlace: string;
}

export interface TurnsView {
  tiles: LaidTile[];
  open: Cell[];
  hand: Tile[];
  held: number[];
  bag: number;
}

export interface RaceComb extends BuiltComb {
  unused: number;
}

export interface RaceView {
  phase: "dealing" | "running" | "over";
  round: number;
  rounds: number;
  share: number;
  combs: RaceComb[];
  bench?: Bench;
}

export interface PuzzleView extends BuiltComb {
  perfect: number;
  done: number[];
  bench: Bench;
}

export const SIDES = [0, 1, 2, 3, 4, 5] as const;
export type Side = (typeof SIDES)[number];

export function letterOn(face: string, side: number): Letter {
  return face[side] as Letter;
}

export function sidesIn(mask = 0): Side[] {
  return SIDES.filter((side) => mask & (1 << side));
}

/** The face with its first letters moved to the end, which turns it anticlockwise. */
export function turned(face: string, turns: number): string {
  return face.slice(turns) + face.slice(0, turns);
}

/** The six ways that a tile can lie, clockwise from this one. */
export function clockwiseFrom(face: string): string[] {
  return SIDES.map((steps) => turned(face, (6 - steps) % 6));
}

/** The same for a tile however it is turned. */
export function tileName(face: string): string {
  return clockwiseFrom(face).sort()[0] ?? face;
}

/** The one of `faces` that takes the least turning from `face`. */
export function nearestFace(face: string, faces: string[]): string | undefined {
  return clockwiseFrom(face).find((way) => faces.includes(way));
}

/** The next of `faces` clockwise, or `face` itself if there is no other. */
export function nextFace(face: string, faces = clockwiseFrom(face)): string {
  return clockwiseFrom(face).find((way) => way !== face && faces.includes(way)) ?? face;
}

/** `side` counts from 1, as in a move. */
export function withWild(face: string, side?: number): string {
  return side ? `${face.slice(0, side - 1)}w${face.slice(side)}` : face;
}

export function cellName(cell: Cell): string {
  return cell.join(",");
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function centre(cell: Cell): Point {
  return hexCentre(...cell);
}

export function neighbourCount([q, r]: Cell, tiles: { at: Cell }[]): number {
  return tiles.filter(({ at }) => {
    const [across, down] = [at[0] - q, at[1] - r];
    return Math.abs(across) + Math.abs(down) + Math.abs(across + down) === 2;
  }).length;
}
