/** Tiles and moves in words, for labels and screen readers. */

import type { LogEntry } from "../../protocol";
import {
  cellName,
  type Details,
  type LaidTile,
  letterOn,
  SIDES,
  sidesIn,
  type Tile,
  type Words,
  withWild,
} from "./model";

const symbolKeys = {
  f: "word.flower",
  j: "word.honey jar",
  h: "word.hive",
  d: "word.dipper",
  b: "word.bear",
  w: "word.bee",
} as const;

export function symbolInWords(face: string, side: number, t: Words): string {
  return t(symbolKeys[letterOn(face, side)]);
}

export function tileInWords(tile: Tile, t: Words): string {
  const sides = SIDES.map((side) => symbolInWords(tile.face, side, t)).join(", ");
  return tile.power ? `${sides}; ${t(`power.${tile.power}`)}` : sides;
}

export function laidInWords(tile: LaidTile, t: Words): string {
  return [
    t("tile.at", { cell: cellName(tile.at), tile: tileInWords(tile, t) }),
    tile.core && t("tile.core"),
    ...sidesIn(tile.mismatched).map((side) => t("tile.mismatch", { side: t(`side.${side}`) })),
    ...sidesIn(tile.single).map((side) => t("tile.single", { side: t(`side.${side}`) })),
    tile.dropped && t("tile.dropped"),
  ]
    .filter(Boolean)
    .join("; ");
}

/** The moves that are one word. */
type Call = "pass" | "call" | "done" | "stop";

export function describe(entry: LogEntry<Details>, t: Words): string {
  const { face, at, power, wild } = entry;
  if (!at) return t(`said.${entry.text as Call}`);
  if (!face) return t("said.lift", { cell: cellName(at) });
  const tile = tileInWords({ face: withWild(face, wild), power }, t);
  return t("said.lay", { tile, cell: cellName(at) });
}

export function label(entry: LogEntry<Details>, t: Words): string {
  const { face, at, power } = entry;
  if (!at) return t(`move.${entry.text as Call}`);
  const cell = cellName(at);
  if (entry.outOfTurn) return `${t(power === "steal" ? "steal" : "extra")} ${cell}`;
  return t(face ? "move.lay" : "move.lift", { cell });
}
