/** What a page and a game's folder know of each other. A board draws and reports; it holds no rules. */

import type { ComponentType } from "preact";
import type { Message, Translate } from "../lib/i18n/translate";
import type { LogEntry, Move, Note, TableState } from "../protocol";
import type { Browsing } from "./browsing";
import type { Suggestion } from "./Suggestions";

export type { Suggestion };

export interface BoardProps<View, Details, English> {
  /** The position on show, which is a past one unless `live`. */
  view: View;
  live: boolean;
  /** The log up to the position on show. */
  log: LogEntry<Details>[];
  /** The viewer's legal moves; none unless `live`. Play them only while `canAct`. */
  moves: Move<Details>[];
  canAct: boolean;
  /** The seat whose hand is shown, or null for a spectator. */
  viewer: number | null;
  hint: Move<Details> | null;
  /** The engine's best moves, the best first, to be drawn all at once without hindering play. */
  suggestions?: Suggestion<Details>[];
  /** Given on a board that is at no table, and so may jump from any position to any other. */
  browsing?: Browsing;
  /** The position is the viewer's alone, as a solver's comb is, so the other seats are left out. */
  solo?: boolean;
  /** The latest state, and the `performance.now()` at which it came, from which its times count. */
  table: TableState;
  receivedAt: number;
  /** What to call each seat. */
  names: string[];
  t: Translate<English>;
  /** A note in words, without its seat and points: "a bridge". */
  explain(note: Note): string;
  /**
   * Sends a move, legal or not, and says whether it was played. The page shows why not. The moves
   * of `then` are played with it or not at all. Calls are played in their order.
   */
  play(text: string, ...then: string[]): Promise<boolean>;
  claim(): Promise<boolean>;
  release(): Promise<boolean>;
}

/** A table's options by their keys. One that is left out has its default. */
export type Options = Record<string, string>;

export interface RulesProps<English> {
  t: Translate<English>;
  /** With them, the rules are those of one table. Without, they tell of every choice. */
  options?: Options;
}

/** A game that its rules have ended, and not a resignation, a clock or an agreement. */
export interface Finish<View> {
  view: View;
  log: LogEntry[];
  seats: { score: number; rank: number }[];
  names: string[];
}

/**
 * The default export of each game's module, which is loaded when it is needed.
 *
 * Its catalog is messages/LANGUAGE.ts in its folder. Besides its own keys, that has `refusal.CODE` and
 * `note.CODE` for each code of the game's C source, and `word.ARG` for each English word among their
 * `args`. A page looks there first, and then in the common catalog.
 */
export interface GameModule<View = unknown, Details = unknown, English = Record<string, Message>> {
  /** Fills the box that it is given: the table, the hand, and the game's own buttons. */
  Board: ComponentType<BoardProps<View, Details, English>>;
  /** The body of the rules page, with diagrams. Its headings start at h2. */
  Rules: ComponentType<RulesProps<English>>;
  /** A short phrase for each thing that a guest should know of a table's options: "To 400 points". */
  describeOptions(options: Options, t: Translate<English>): string[];
  /** Why the game came out as it did, to follow "Ann wins". It does not give the scores. */
  explainResult(finish: Finish<View>, t: Translate<English>): string;
  /** A move in words for a screen reader, without who made it. */
  describe(entry: LogEntry<Details>, t: Translate<English>): string;
  /** A move as the move list shows it, where that is not its text. */
  label?(entry: LogEntry<Details>, t: Translate<English>): string;
  /** Its players read lines in record notation. Those of any other game are given in words. */
  readsNotation?: boolean;
}

/** A game's code, and its words in the language in use. */
export interface LoadedGame {
  module: GameModule;
  catalog: Record<string, Message>;
  t: Translate<Record<string, Message>>;
}
