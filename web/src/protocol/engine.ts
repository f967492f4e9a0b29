/** The requests that ask the engine about an analysis. docs/review.md explains their figures. */

import type { Static } from "@sinclair/typebox";
import { LogEntry, lineFields, log, Move, moveText, Place, Position, plies, seat } from "./common";
import { ENGINE_LINES } from "./constants";
import {
  choice,
  decimal,
  described,
  either,
  flag,
  integer,
  list,
  named,
  nullable,
  object,
  optional,
  type RequestSchema,
  range,
  text,
} from "./fields";

export const Verdict = choice(["best", "good", "inaccuracy", "mistake", "blunder", "missed-win"]);
export type Verdict = Static<typeof Verdict>;

export const RatedMove = named(
  "RatedMove",
  "One of the best moves.",
  object({
    move: Move,
    ply: text("that move as `line` would have it, which names its seat if it is out of turn"),
    chances: list(decimal(), "each seat's chance of winning after it, from 0 to 1"),
    decided: integer("the plies to a proved end, this one included; negative for a loss; or 0"),
    line: plies("the plies expected after it"),
    entries: list(LogEntry, "the move and that line, as they would be played"),
  }),
);
export type RatedMove = Static<typeof RatedMove>;

export const Evaluation = named(
  "Evaluation",
  "What the engine makes of a position.",
  object({
    seat: integer(),
    depth: integer(),
    best: list(RatedMove, "up to `lines`, the best first"),
    wait: flag("the seat need not move, and does best not to"),
    settled: flag("more time would change nothing"),
  }),
);
export type Evaluation = Static<typeof Evaluation>;

const judgement = {
  verdict: Verdict,
  best: Move,
  line: plies("the plies expected after `best`"),
  chance: decimal("the mover's after the move, by what they could know"),
  bestChance: decimal("and after the best"),
  forced: flag("it was the only move"),
  wait: flag("it was played out of turn, and waiting was better than any move"),
};

export const ReviewedPly = named(
  "ReviewedPly",
  "A move of a review.",
  object({
    ply: integer("its number in the record, from 1"),
    node: text(),
    seat: integer(),
    ...judgement,
    chances: list(decimal(), "each seat's after it and the draws that follow, with all hands seen"),
    luck: list(decimal(), "how much of each came from those draws, beyond an average draw"),
  }),
);
export type ReviewedPly = Static<typeof ReviewedPly>;

export const ReviewedSeat = named(
  "ReviewedSeat",
  "A seat's totals in a review.",
  object({
    accuracy: nullable(decimal("from 0 to 100; null if it never had a choice")),
    luck: decimal("the first deal's included"),
    lost: decimal("the chance that its moves gave away"),
    verdicts: object(
      {
        best: integer(),
        good: integer(),
        inaccuracy: integer(),
        mistake: integer(),
        blunder: integer(),
        "missed-win": integer(),
      },
      "how many of each",
    ),
  }),
);
export type ReviewedSeat = Static<typeof ReviewedSeat>;

export const Review = named(
  "Review",
  "The judgement of a main line's moves by seats.",
  object({
    engine: optional(text("what judged them, and its budget; release 1.0.0 named none")),
    plies: list(ReviewedPly),
    seats: list(ReviewedSeat),
  }),
);
export type Review = Static<typeof Review>;

export const engineRequests = {
  evaluate: {
    about:
      "Deepens for 20 seconds, or until nothing could change. Each new answer is a `progress`.",
    fields: object({
      ...Place.properties,
      seat: optional(seat("by default the one on turn")),
      lines: optional(range(1, ENGINE_LINES, "how many of the best moves; 3 by default")),
      deeper: optional(flag("for 2 minutes on a server, and in a browser until it is cancelled")),
    }),
    ok: Evaluation,
    progress: Evaluation,
  },
  judge: {
    about: "Judges any legal move, after a node or a line, as a review would. It stores nothing.",
    fields: either(
      object({ ...Place.properties, seat: seat(), move: moveText }),
      object({ ...lineFields, seat: seat(), move: moveText }),
    ),
    ok: object({ ...judgement, entry: LogEntry, position: described(Position, "after the move") }),
  },
  review: {
    about: "Reviews the main line, and stores that.",
    fields: object({ analysis: Place.properties.analysis }),
    ok: Review,
    progress: object({
      plies: list(ReviewedPly, "those judged since the last"),
      done: integer(),
      total: integer(),
      queue: optional(integer("while it waits: its place, from 1")),
    }),
  },
  solve: {
    about:
      "In the race and the puzzle, finds the best comb of a seat's tiles in up to 3 seconds. It takes the round that is under way at the node, or that the node ends.",
    fields: object({ ...Place.properties, seat: seat() }),
    ok: object({
      score: integer("the solver's points for that round"),
      played: integer("the seat's"),
      proved: flag("no comb scores more"),
      position: described(Position, "with the solver's comb alone on the table"),
      log,
    }),
  },
} satisfies Record<string, RequestSchema>;
