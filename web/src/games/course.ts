/** What a course is made of, and when a move does what a step asks. See docs/lessons.md. */

import type { Line, Scene } from "../protocol";
import type { GameName } from "./registry";

/** Part of a value. Fields and indexes that it leaves out may be anything. */
export type Pattern = string | number | boolean | RegExp | { [field: string]: Pattern };

/** What a move must do. With no field, any legal move will do. */
export interface Goal {
  /** Of the move's log entry. */
  move?: Pattern;
  /** Of one of its notes. */
  note?: Pattern;
  /** Of the view after it. */
  view?: Pattern;
  /** The step is to try something that the rules refuse with this code. */
  refusal?: string;
}

export interface Setup {
  game: GameName;
  seats: number;
  options?: Record<string, string>;
}

export interface Step {
  /** Its address, its name in stored progress, and the start of its message keys. */
  name: string;
  /** Where it differs from the course's. */
  setup?: Partial<Setup>;
  plies: string[];
  goal: Goal;
  /** One move that reaches the goal, which the hint shows. */
  answer: string;
  /** Replies and draws, played after any move that reaches the goal. */
  replies?: string[];
  /** What the texts say, for the test to hold against the rules. */
  claims: {
    /** How many legal moves reach the goal. */
    ways: number;
    /** Every note with points that each of them gets, as `p1 bridge 40`. */
    scores?: string[];
    /** Each of them ends the game. */
    ends?: boolean;
    /** The code that refuses each of these moves. */
    refused?: Record<string, string>;
  };
}

export interface Course {
  setup: Setup;
  steps: Step[];
}

/** The learner has the first seat. */
export const LEARNER = 0;

export function byLearner(move: string): string {
  return `p${LEARNER + 1} ${move}`;
}

/** The `position` request for a step: at its start, or after the learner's move and any replies. */
export function lineOf(
  course: Course,
  step: Step,
  move?: string,
  replies: string[] = [],
): Line & { viewer: number } {
  const played = move === undefined ? [] : [byLearner(move), ...replies];
  return { ...course.setup, ...step.setup, viewer: LEARNER, plies: [...step.plies, ...played] };
}

function matches(pattern: Pattern | undefined, value: unknown): boolean {
  if (pattern === undefined) return true;
  if (pattern instanceof RegExp) return typeof value === "string" && pattern.test(value);
  if (typeof pattern !== "object") return pattern === value;
  const fields: Record<string, unknown> = Object(value);
  return Object.entries(pattern).every(([field, part]) => matches(part, fields[field]));
}

/** Whether the legal move that led to a scene reaches the goal. */
export function reaches(goal: Goal, { log, view }: Scene): boolean {
  const entry = log.at(-1);
  if (!entry || goal.refusal) return false;
  const noted = !goal.note || entry.notes.some((note) => matches(goal.note, note));
  return noted && matches(goal.move, entry) && matches(goal.view, view);
}
