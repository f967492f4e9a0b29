/** What the position editor and a game's `editor/` folder know of each other. Neither holds rules. */

import type { ComponentType } from "preact";
import type { Box, Point } from "../lib/geometry";
import type { Message, Translate } from "../lib/i18n/translate";
import type { LaidPiece } from "../protocol";
import type { Options } from "./contract";

/** A position in the making, which may be impossible. */
export interface Draft {
  options: Options;
  /** To move. */
  seat: number;
  pieces: LaidPiece[];
}

/** A piece that is picked up: from the draft's pieces if it has an `index`, or else from a hand. */
export interface Held {
  piece: string;
  index?: number;
}

export interface EditorBoardProps<View, English> {
  /** The usual start under the draft's options, which tells what pieces there are. */
  start: View;
  pieces: LaidPiece[];
  /** The indexes of the pieces that make the position impossible. */
  faulty: number[];
  held: Held | null;
  /** Changes when another position is loaded. */
  scene: number;
  t: Translate<English>;
  hold(held: Held | null): void;
  put(held: Held, place: Point): void;
  remove(held: Held): void;
}

/** The default export of a game's editor/index.tsx. */
export interface EditorModule<View = unknown, English = Record<string, Message>> {
  Board: ComponentType<EditorBoardProps<View, English>>;
  /** The pieces alone, as SVG that needs no style sheet, and the box that they fill. */
  Drawing: ComponentType<{ pieces: LaidPiece[] }>;
  bounds(pieces: LaidPiece[]): Box;
  draftOf(view: View): Omit<Draft, "seat">;
}
