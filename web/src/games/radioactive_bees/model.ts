/** What the server says of a Radioactive Bees game; see docs/views/radioactive_bees.md. */

import type { BoardProps } from "../../board/contract";
import type { Translate } from "../../lib/i18n/translate";
import type { LogEntry } from "../../protocol";
import type en from "./messages/en";

export const shapes = ["triangle", "angle", "line"] as const;
export type Shape = (typeof shapes)[number];

/** Tiles of one kind are alike. */
export interface Kind {
  shape: Shape;
  rings: number;
}

export interface Lay {
  /** The bee is on the first. */
  cells: string[];
  rings: number;
}

export interface Tile extends Lay {
  seat: number;
  pays?: number;
}

/** For each shape, how many tiles are held with 0, 1, 2… rings. */
export type Supply = Record<Shape, number[]> & { layer: number | null };

export interface View {
  side: number;
  round: number;
  over: boolean;
  values: number[];
  tiles: Tile[];
  supplies: Supply[];
}

export type English = typeof en;
export type Words = Translate<English>;
export type Props = BoardProps<View, unknown, English>;

export function readLay(text: string): Lay {
  const [cells = "", rings = 0] = text.split("+");
  return { cells: cells.split("-"), rings: Number(rings) };
}

/** As the server writes it, so that it can be looked up among the legal moves. */
export function writeLay({ cells: [bee, ...others], rings }: Lay): string {
  return [bee, ...others.sort()].join("-") + (rings ? `+${rings}` : "");
}

export function kindsIn(supply: Supply): (Kind & { count: number })[] {
  return shapes.flatMap((shape) =>
    supply[shape].map((count, rings) => ({ shape, rings, count })).filter(({ count }) => count),
  );
}

export function kindId({ shape, rings }: Kind): string {
  return `${shape}-${rings}`;
}

/** The tiles of the round that the log's last entry ended, which the view has already cleared. */
export function finishedRound(log: LogEntry[]): Tile[] {
  const ends = log.slice(0, -1).map(({ roundOver }) => roundOver);
  return log
    .slice(ends.lastIndexOf(true) + 1)
    .map(({ text, actor }) => ({ ...readLay(text), seat: actor ?? 0 }));
}
