/** The requests of the puzzle pages, as docs/puzzles.md describes them. */

import type { Line, Nothing, Scene } from "./tables";

export const themes = [
  "beetle",
  "pillbug",
  "ladybug",
  "mosquito",
  "grasshopper",
  "spider",
  "pin",
  "placement",
  "quiet",
] as const;
export type Theme = (typeof themes)[number];

export interface Puzzle {
  id: string;
  /** In the solver's own moves. */
  length: number;
  difficulty: number;
  themes: Theme[];
  solution: string[];
  start: Line;
}

export interface Judgement {
  verdict: "right" | "slower" | "wrong";
  /** The move, and then best play to the win; or if it is wrong, any defence that escapes. */
  line: string[];
}

export interface PuzzleRequests {
  puzzle: [
    { puzzle: string } | { level: number; theme?: Theme | null; seen?: string[] },
    { puzzle: Puzzle },
  ];
  attempt: [{ puzzle: string; plies: string[]; move: string }, Judgement];
  /** Days count from 1970, in UTC. */
  daily: [Nothing, { day: number; puzzle: string }];
  hand: [{ day: number; plies: string[] }, Scene];
  comb: [{ day: number }, { score: number; proved: boolean; plies: string[] }];
}
