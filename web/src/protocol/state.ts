/** What the server says of its games and of a table. */

import { type Static, Type } from "@sinclair/typebox";
import { LogEntry, moves, seats, Turn, updated, view } from "./common";
import {
  choice,
  described,
  either,
  flag,
  integer,
  list,
  named,
  nullable,
  object,
  optional,
  range,
  text,
  textMap,
} from "./fields";

export const Ladder = named(
  "Ladder",
  "The scale on which a game's bots are rated.",
  object({
    lowest: integer(),
    top: integer(),
    levels: list(integer(), "the ratings of levels 1 to 5"),
    luck: flag("the draw decides so many games that the scale is short"),
  }),
);
export type Ladder = Static<typeof Ladder>;

export const GameInfo = named(
  "GameInfo",
  "A game that the server offers.",
  object({
    name: text(),
    minSeats: integer(),
    maxSeats: integer(),
    keepsScore: flag(),
    hidesHands: flag(),
    simultaneous: flag("all seats act at once, so there are no turns, clocks or take-backs"),
    cooperative: flag(),
    teams: flag("two people may share a seat"),
    interrupts: flag("moves may be made out of turn, so a table has a pause"),
    hasBag: flag("so its record is held back until the end"),
    analysed: flag("it can be evaluated and reviewed"),
    ladder: nullable(described(Ladder, "null for a game without rivals")),
    options: list(object({ key: text(), default: text(), values: text("in words") })),
  }),
);
export type GameInfo = Static<typeof GameInfo>;

export const Clock = named(
  "Clock",
  "Each seat's time, for the game or for each turn.",
  either(
    object({ initial: range(1000, 3 * 3600 * 1000), increment: range(0, 180000, "for each move") }),
    object({ days: range(1, 14, "for each turn") }),
  ),
);
export type Clock = Static<typeof Clock>;

export const Status = choice(
  ["waiting", "countdown", "playing", "break", "over"],
  "it waits for friends, counts down to a race, and has a break between rounds",
);
export type Status = Static<typeof Status>;

export const OfferKind = choice(["takeback", "draw"]);
export type OfferKind = Static<typeof OfferKind>;

export const Offer = named(
  "Offer",
  "An offer that is open.",
  object({
    kind: OfferKind,
    seat: integer("who made it"),
    waiting: seats("the seats that have yet to answer"),
  }),
);
export type Offer = Static<typeof Offer>;

const ending = nullable(
  choice(
    ["resignation", "time", "agreement", "abandonment", "aborted", "ruling"],
    "null while it goes on, and when the rules ended it. In an aborted game, every rank is 0. A ruling is a tournament organiser's.",
  ),
);

const standing = {
  bot: integer("its level, or the nearest to its rating; or 0"),
  botRating: optional(integer("in a game with a `ladder`")),
  score: integer(),
  rank: integer("0 until the end"),
  forfeit: nullable(choice(["resignation", "time", "abandonment"], "why it is out of the game")),
  standIn: flag("a bot has moved for its people"),
  helped: flag("it has had a hint or an undo"),
};

export const Seat = named(
  "Seat",
  "A seat at a table.",
  object({
    players: list(
      object({
        name: text(),
        account: optional(
          choice(["member", "bot", "erased"], "whose name that is; a guest has none"),
        ),
        open: flag("nobody has sat yet"),
        connected: flag(),
      }),
    ),
    ...standing,
    clock: nullable(integer("its time left")),
    replaceable: flag("a bot may be given it"),
    ready: flag("for the next round"),
  }),
);
export type Seat = Static<typeof Seat>;

export const TableState = object({
  type: Type.Literal("state"),
  table: text("its id"),
  game: text(),
  options: textMap("in lower case, without the defaults"),
  clock: nullable(Clock),
  pause: integer("as created"),
  standIns: flag("as created"),
  rated: flag("so it has no hints, take-backs or stand-ins, and no record until it is over"),
  tournament: optional(
    text("the id of its tournament. It is then as strict as a rated game, and has no `abort`."),
  ),
  status: Status,
  ply: integer("how many plies there are, the bag's included"),
  seats: list(Seat),
  turn: Turn,
  running: nullable(integer("the seat whose clock is running")),
  timeLeft: nullable(integer("of the countdown, the break or the race's round")),
  pauseLeft: integer("until the seat on turn may lay; its moves are sent meanwhile"),
  firstMoveLeft: nullable(
    integer("until a game that nobody begins is called off, or lost in a tournament"),
  ),
  resumeLeft: nullable(integer("until the clocks run again, after an outage")),
  claim: nullable(
    object({ seat: integer(), timeLeft: integer() }, "while only that seat may move"),
  ),
  offers: list(Offer),
  offer: nullable(described(Offer, "the one that most concerns the viewer")),
  ending,
  rematch: nullable(text("the next table")),
  spectators: integer("how many"),
  you: object({
    seats: seats("this device's"),
    viewer: nullable(integer("the seat whose view this is")),
    host: flag("this device made the table"),
    canAct: flag("the viewer may move right now"),
    canClaim: flag(),
    canHint: flag(),
    canTakeBack: flag(),
    canOfferDraw: flag(),
    canAbort: flag(),
    canClaimWin: flag(),
  }),
  view,
  moves,
  log: object({
    from: integer("keep this many of the entries that you have"),
    plies: list(LogEntry, "and append these. The bag's plies are never sent."),
  }),
});
export type TableState = Static<typeof TableState>;

export const TableSummary = named(
  "TableSummary",
  "A table in a list.",
  object({
    table: text("its id"),
    game: text(),
    status: Status,
    ending: ending,
    ply: integer(),
    updated,
    fromPosition: optional(flag("it did not begin at the start of a game")),
    must: Turn.properties.must,
    seats: list(object({ seat: integer(), names: list(text()), ...standing })),
  }),
);
export type TableSummary = Static<typeof TableSummary>;
