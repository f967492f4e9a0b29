/** What the server says of a Tri-Ominos game; see docs/views/triominos.md. */

import type { BoardProps } from "../../board/contract";
import type { Translate } from "../../lib/i18n/translate";
import type { LogEntry, Note } from "../../protocol";
import type en from "./messages/en";

/** Its numbers go clockwise from the corner that points straight up or down; `.` is a free corner. */
export type Cell = [x: number, y: number, numbers: string];

export interface Hand {
  count: number;
  tiles: string[];
}

export interface View {
  round: number;
  target: number;
  winner: number | null;
  lastRound: boolean;
  laid: Cell[];
  open: Cell[];
  hands: Hand[];
  drawn: string[];
  well: number;
  drawCost: number;
}

export interface Details {
  tile?: string;
  cell?: [x: number, y: number];
  bonus?: number;
  cost?: number;
}

export type English = typeof en;
export type Words = Translate<English>;
export type Props = BoardProps<View, Details, English>;

export function cellId([x, y]: Cell | [number, number]): string {
  return `${x},${y}`;
}

/** Keeps a screen reader from saying "345" as a number. */
export function spoken(numbers: string): string {
  return [...numbers].filter((number) => number !== ".").join("-");
}

/** A tile's numbers as a lay has turned them. */
export function faceOf(lay: { text: string }): string {
  return lay.text.slice(0, 3);
}

/** The lay that comes nearest to fitting, so that the server names a corner that cannot match. */
export function nearestLay(tile: string, cell: Cell): string {
  const matches = (face: string): number =>
    [...face].filter((number, corner) => number === cell[2][corner]).length;
  const faces = [0, 1, 2].map((turn) => tile.slice(turn) + tile.slice(0, turn));
  return `${faces.sort((a, b) => matches(b) - matches(a))[0]}@${cellId(cell)}`;
}

/** These points are for winning a round, and belong on the score sheet. */
export function isForWinning({ code }: Note): boolean {
  return ["last-tile", "other-hands", "blocked"].includes(code);
}

/** Each seat's points in each finished round. */
export function pointsByRound(log: LogEntry[], seats: number): number[][] {
  const rounds: number[][] = [];
  let points = new Array<number>(seats).fill(0);
  for (const { notes, roundOver } of log) {
    for (const note of notes)
      if (note.seat !== null) points[note.seat] = (points[note.seat] ?? 0) + note.points;
    if (!roundOver) continue;
    rounds.push(points);
    points = new Array<number>(seats).fill(0);
  }
  return rounds;
}
