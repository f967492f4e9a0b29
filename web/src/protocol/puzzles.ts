/** The requests of the puzzle pages, which docs/puzzles.md explains. */

import type { Static } from "@sinclair/typebox";
import { Line, moveText, plies, Scene } from "./common";
import { themes } from "./constants";
import {
  choice,
  either,
  flag,
  integer,
  list,
  named,
  nothing,
  nullable,
  object,
  optional,
  type RequestSchema,
  range,
  text,
} from "./fields";

export const Theme = choice(themes);
export type Theme = Static<typeof Theme>;

export const Puzzle = named(
  "Puzzle",
  "A Hive position with a forced win.",
  object({
    id: text(),
    length: integer("in the winner's moves"),
    difficulty: integer(),
    themes: list(Theme),
    solution: plies("a fastest win against a longest defence"),
    start: Line,
  }),
);
export type Puzzle = Static<typeof Puzzle>;

export const Judgement = object({
  verdict: choice(["right", "slower", "unproved", "wrong"]),
  line: plies(
    "the move, and then play to the win; or if none is proved and the game goes on, a defence that leaves no win in time",
  ),
});
export type Judgement = Static<typeof Judgement>;

const puzzle = text("a puzzle's id");
const position = text("a GameString, as `waggle puzzles` writes it");
const day = range(0, 1000000, "counted from 1 January 1970, in UTC");

const tried = { plies: optional(plies("those played since the start")), move: moveText };

export const puzzleRequests = {
  puzzle: {
    about: "Gives a puzzle by its id, chooses one near a `level`, or checks one of your own.",
    fields: either(
      object({ puzzle }),
      object({
        level: range(0, 10000),
        theme: optional(nullable(Theme)),
        seen: optional(list(text(), "the ids to avoid")),
      }),
      object({
        position,
        solution: plies("it must be legal, and win in 1, 3, 5 or 7 plies"),
      }),
    ),
    ok: object({ puzzle: Puzzle }),
  },
  attempt: {
    about: "Tries a move in a puzzle.",
    fields: either(
      object({ puzzle, ...tried }),
      object({ position, length: range(1, 4, "in the winner's moves"), ...tried }),
    ),
    ok: Judgement,
  },
  daily: { about: "Gives today, and its puzzle.", fields: nothing, ok: object({ day, puzzle }) },
  hand: {
    about: "Gives a day's hand of Honeycombs.",
    fields: object({ day, plies: optional(plies("the lays and lifts so far")) }),
    ok: Scene,
  },
  comb: {
    about: "Gives the solver's comb for a day's hand, the same each time.",
    fields: object({ day }),
    ok: object({
      score: integer(),
      proved: flag("no comb scores more"),
      plies: plies("its lays"),
    }),
  },
} satisfies Record<string, RequestSchema>;
