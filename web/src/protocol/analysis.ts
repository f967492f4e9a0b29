/** The requests for opening records, analyses and reviews, as docs/study-protocol.md describes them. */

import type { Coded, Line, LogEntry, Move, Nothing, Place, Position } from "./tables";

/** Why a game of a file was refused. `ply` is 0 outside the moves, and `game` is absent if unknown. */
export type ReadError = Coded & { line: number; ply: number; move: string; game?: string };

export interface GameHeader {
  game: string;
  options: Record<string, string>;
  /** A name for each seat, which may be empty. */
  players: string[];
  tags: Record<string, string>;
  /**
   * Of the main line, which is this many main replies from the root. What is played after the end of a
   * resigned game hangs from its last node, yet is a variation.
   */
  plies: number;
  /** Empty until the game is over. */
  winners: number[];
}

/** A game of an uploaded file, by its place there and the line where it begins. */
export type ListedGame = { index: number; line: number } & (GameHeader | { error: ReadError });

/** The node before the first ply. */
export const ROOT = "";

/** A ply of an analysis. Its id follows from the plies that lead to it, so edits never change it. */
export interface TreeNode {
  id: string;
  /** Null for the root. */
  parent: string | null;
  /** The ply as a record writes it; empty for the root. */
  text: string;
  /** Null for the root and for the bag's plies. */
  entry: LogEntry | null;
  /** PGN's number for ! ? !! ?? !? ?! and so on, or 0. */
  glyph: number;
  /** A comment that a file has ahead of a variation's first ply. It cannot be edited. */
  preface: string;
  comment: string;
}

export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder" | "missed-win";

export interface RatedMove {
  move: Move;
  /** Each seat's chance of winning after it, from 0 to 1. */
  chances: number[];
  /** A proved end within this many plies, this one included: positive if the mover wins. Or 0. */
  decided: number;
  /** The plies expected after it, as a record writes them. */
  line: string[];
}

export interface Evaluation {
  seat: number;
  depth: number;
  /** Up to three, the best first. */
  best: RatedMove[];
  /** The seat need not move, and does best not to. */
  wait: boolean;
}

export interface ReviewedPly {
  /** Its number in the record, from 1. */
  ply: number;
  node: string;
  seat: number;
  verdict: Verdict;
  best: Move;
  /** The plies expected after `best`, as a record writes them. */
  line: string[];
  /** The mover's chance after the move that was played, and after the best, by what they could know. */
  chance: number;
  bestChance: number;
  /** It was the only move. */
  forced: boolean;
  /** It was played out of turn, and waiting was better than any move. */
  wait: boolean;
  /** For the graph: each seat's chance after it and the draws that follow, with all hands seen. */
  chances: number[];
  /** How much of each of those came from the draws, beyond an average draw. */
  luck: number[];
}

export interface ReviewedSeat {
  /** From 0 to 100; null for a seat that never had a choice. */
  accuracy: number | null;
  /** The sum of its luck, the first deal's included. */
  luck: number;
  /** The sum of the chance that its moves gave away. */
  lost: number;
  verdicts: Record<Verdict, number>;
}

/** Of the main line's moves by seats. */
export interface Review {
  plies: ReviewedPly[];
  seats: ReviewedSeat[];
}

export interface Analysis extends GameHeader {
  analysis: string;
  /** The token that was given may edit it. */
  editable: boolean;
  /** The root first. A node comes after its parent, and a main reply before its alternatives. */
  nodes: TreeNode[];
  /** A finished review, for as long as the main line is the one that it judged. */
  review: Review | null;
}

export interface AnalysisSummary extends GameHeader {
  analysis: string;
  /** Milliseconds since 1970. */
  updated: number;
}

/** A game of the uploaded file; a table's game; a copy of an analysis; a game not yet begun, which is dealt; or a line. */
export type Origin =
  | { index: number }
  | { table: string; token?: string }
  | { analysis: string }
  | { game: string; seats: number; options?: Record<string, string> }
  | Line;

type Edit = Place & { token: string };

/** An edit is answered once it is on disk, and sending it again is harmless. */
export interface StudyRequests {
  /** Up to 45,000 bytes of a file, in base64. An offset of 0 begins another file. */
  upload: [{ offset: number; data: string }, Nothing];
  /** Lists the uploaded file. The games come in batches: in each `progress`, and the last in `ok`. */
  index: [Nothing, { games: ListedGame[] }, { games: ListedGame[]; fraction: number }];
  /** Stores a new analysis. */
  analyse: [Origin, { analysis: string; token: string }];
  analysis: [{ analysis: string; token?: string }, Analysis];
  /** A summary of each of up to 100 that exists. */
  analyses: [{ analyses: string[] }, { analyses: AnalysisSummary[] }];
  visit: [Place & { viewer?: number }, Position];
  /**
   * Plays a move after a node, and any draws that it calls for, unless that move is there already.
   * `nodes` lead from there to `node`, the position to show next. `plies` is the main line's new length.
   */
  branch: [
    Edit & { seat: number; move: string },
    { nodes: TreeNode[]; node: string; plies: number },
  ];
  /** Up to 5,000 characters. An empty comment removes it. The `ok` has it as it was stored. */
  comment: [Edit & { comment: string }, { comment: string }];
  /** Makes the line through a node the main line. */
  promote: [Edit, Nothing];
  /** Removes a node and all that follows it. */
  prune: [Edit, Nothing];
  /** With `annotated`, the stored review's verdicts and better moves are written into it; or `not-reviewed`. */
  export: [{ analysis: string; annotated?: boolean }, { record: string }];
  /** Deepens until the answer is settled, or for 20 seconds. `seat` is by default the one on turn. */
  evaluate: [Place & { seat?: number }, Evaluation, Evaluation];
  /** Judges any legal move as a review would, and stores nothing. */
  judge: [
    Place & { seat: number; move: string },
    Pick<ReviewedPly, "verdict" | "best" | "line" | "chance" | "bestChance" | "forced" | "wait"> & {
      entry: LogEntry;
      position: Position;
    },
  ];
  /** Reviews the main line, and stores that. Each `progress` has the plies judged since the last. */
  review: [{ analysis: string }, Review, { plies: ReviewedPly[]; done: number; total: number }];
  /** In a game without turns: the best that the solver makes of the tiles a seat has had in the round at that node. */
  solve: [
    Place & { seat: number },
    { score: number; played: number; proved: boolean; position: Position; log: LogEntry[] },
  ];
}
