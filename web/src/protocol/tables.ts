/** The server's messages, as docs/protocol.md describes them. Seats count from 0. */

export interface GameInfo {
  name: string;
  minSeats: number;
  maxSeats: number;
  keepsScore: boolean;
  hidesHands: boolean;
  /** All seats act at once, so there are no turns, clocks or take-backs. */
  simultaneous: boolean;
  cooperative: boolean;
  teams: boolean;
  /** Moves may be made out of turn, so a table has a pause. */
  interrupts: boolean;
  /** The game has a bag, so its record is held back until the end. */
  hasBag: boolean;
  /** The engine can rate its moves, so it has an analysis board and a review. */
  analysed: boolean;
  options: { key: string; default: string; values: string }[];
}

export type PlayerSetup =
  { kind: "here"; name?: string } | { kind: "friend" } | { kind: "bot"; level: number };

export interface Clock {
  initial: number;
  increment: number;
}

/** A position in an analysis: the one after a node. */
export interface Place {
  analysis: string;
  node: string;
}

export interface TableSetup {
  game: string;
  seats: PlayerSetup[][];
  options?: Record<string, string>;
  clock?: Clock | null;
  pause?: number;
  /** Play goes on from there, and `game` and `options` are the analysis's own. */
  from?: Place;
}

/** A refusal or a piece of news: a stable code, the values in its sentence, and that in English. */
export interface Coded {
  code: string;
  args: string[];
  message: string;
}

export interface Note extends Coded {
  seat: number | null;
  points: number;
}

/** `Details` are the fields that a game adds, so that its board need not parse the text. */
export type Move<Details = unknown> = Details & { text: string };

export type LogEntry<Details = unknown> = Move<Details> & {
  ply: number;
  actor: number | null;
  roundOver: boolean;
  notes: Note[];
};

export interface Seat {
  players: { name: string; open: boolean; connected: boolean }[];
  bot: number;
  score: number;
  rank: number;
  clock: number | null;
  replaceable: boolean;
  ready: boolean;
}

export type Status = "waiting" | "countdown" | "playing" | "break" | "over";

export type OfferKind = "takeback" | "draw";

export interface TableState {
  type: "state";
  table: string;
  game: string;
  options: Record<string, string>;
  clock: Clock | null;
  pause: number;
  status: Status;
  ply: number;
  seats: Seat[];
  turn: { must: number[]; may: number[] };
  running: number | null;
  timeLeft: number | null;
  pauseLeft: number;
  claim: { seat: number; timeLeft: number } | null;
  offer: { kind: OfferKind; seat: number; waiting: number[] } | null;
  ending: "resignation" | "time" | "agreement" | null;
  rematch: string | null;
  spectators: number;
  you: {
    seats: number[];
    viewer: number | null;
    /** The viewer may move right now. */
    canAct: boolean;
    canClaim: boolean;
    canHint: boolean;
    canTakeBack: boolean;
  };
  view: unknown;
  moves: Move[];
  log: { from: number; plies: LogEntry[] };
}

export interface TableSummary {
  table: string;
  game: string;
  status: Status;
  ply: number;
  /** Milliseconds since 1970. */
  updated: number;
  must: number[];
  seats: { names: string[]; bot: number; score: number; rank: number }[];
}

/** A game's plies as a record writes them, the bag's included. */
export interface Line {
  game: string;
  seats: number;
  options?: Record<string, string>;
  plies: string[];
}

export interface Position {
  ply: number;
  /** Whose view and moves these are: the seat that was asked for, or else the first that may act. */
  viewer: number | null;
  view: unknown;
  moves: Move[];
  turn: { must: number[]; may: number[] };
  /** The bag must act next. */
  drawing: boolean;
  over: boolean;
  scores: number[];
  ranks: number[];
}

/** A position, with the moves that led to it. */
export type Scene = Position & { log: LogEntry[] };

export type Nothing = Record<never, never>;

/** For each type of request: its fields, what its `ok` adds, and what any `progress` has. */
export interface TableRequests {
  position: [Line & { viewer?: number }, Scene];
  cancel: [{ request: number }, Nothing];
  create: [TableSetup, { table: string; token: string; invite: string }];
  join: [{ table: string; token?: string }, Nothing];
  sit: [{ invite: string; name: string; token?: string }, { token: string }];
  leave: [Nothing, Nothing];
  list: [{ tables: string[] }, { tables: TableSummary[] }];
  tiles: [{ data: string }, { tiles: string }];
  ping: [Nothing, Nothing];
  move: [{ seat: number; move: string; key?: string; ply?: number }, { ply: number }];
  view: [{ seat: number | null }, Nothing];
  look: [{ ply: number }, { ply: number; view: unknown; scores: number[] }];
  hint: [{ seat: number }, { move: Move | null }];
  claim: [{ seat: number }, Nothing];
  release: [{ seat: number }, Nothing];
  ready: [Nothing, Nothing];
  offer: [{ seat: number; kind: OfferKind }, Nothing];
  answer: [{ accept: boolean }, Nothing];
  resign: [{ seat: number }, Nothing];
  replace: [{ seat: number; level: number }, Nothing];
  rematch: [Nothing, { table: string }];
  record: [Nothing, { record: string }];
}

export type ServerMessage =
  | { type: "hello"; protocol: number; games: GameInfo[] }
  | TableState
  | { type: "ok" | "progress"; id: number }
  /** A bad tile file's error also has its `line`. */
  | ({ type: "error"; id: number | null; line?: number } & Coded);
