/** The positions on the rules page. */

import type { Place } from "./model";

export interface Sketch {
  /**
   * Each row lies half a place to the right of the one above. A place is `.` or a piece, a sign, or
   * both: `*` moves, `o` is legal, `x` is barred, `!` throws, and a digit counts a step.
   */
  rows: string[];
  arrows?: { from: Place; over?: Place; to: Place }[];
}

export const SKETCHES = {
  goal: { rows: [". wA bS", "wG bQ wB", "bA wA"] },
  placing: { rows: [". o o x", "o wQ wS bG bA", "o o x"] },
  oneHive: { rows: [". wB . bQ", "wQ wAx bG bS"] },
  gates: { rows: [". wQ bS", "wG x wA*", "bQ bB"], arrows: [{ from: [2, 1], to: [1, 1] }] },
  Q: { rows: [". o wQ* o", "bA wG bQ"] },
  A: { rows: [". o o o", "wA* wQ bQ o", "o o o"] },
  G: {
    rows: [". . o", ". bS", "wG* bQ wQ o"],
    arrows: [
      { from: [0, 2], to: [3, 2] },
      { from: [0, 2], to: [2, 0] },
    ],
  },
  B: { rows: [". o wB* o", "bA wQo bQo"] },
  S: { rows: [". 1 2 o", "wS* bA wQ bQ", "1 2 o"] },
  M: { rows: [". . o", "o wBo", "wM* bGo wQ o", "o"] },
  L: { rows: [". . o o", "wL* bA1 wQ2 bQ", ". o o"] },
  P: { rows: [". o wP* o", "bS wQ bQ"] },
  throwing: {
    rows: [". o o", "wQ wP! bA*", "bQ o"],
    arrows: [{ from: [2, 1], over: [1, 1], to: [1, 0] }],
  },
} satisfies Record<string, Sketch>;
