/** The requests that make tables and play at them. */

import type { Static } from "@sinclair/typebox";
import {
  ids,
  Move,
  moveText,
  options,
  Place,
  SEATS_MAX,
  scores,
  seat,
  seats,
  view,
} from "./common";
import {
  choice,
  described,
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
import { Clock, OfferKind, TableSummary } from "./state";

const level = range(1, 5, "the bot's");
export const botRating = range(0, 100000, "the bot's, on its game's `ladder`, in place of a level");
const name = optional(text("cut short at 24 characters"));
const ply = (description: string) => range(0, 100000, description);
const ownSeat = seat("one of this device's");
const ofOwnSeat = object({ seat: ownSeat });

export const PlayerSetup = named(
  "PlayerSetup",
  "Who takes a place: someone on this device, a friend yet to come, or a bot, which sits alone.",
  either(
    object({ kind: choice(["here"]), name }),
    object({ kind: choice(["friend"]) }),
    object({ kind: choice(["bot"]), level }),
    object({ kind: choice(["bot"]), rating: botRating }),
  ),
);
export type PlayerSetup = Static<typeof PlayerSetup>;

const from = described(Place, "play goes on from there, in that game and with its options");

const seating = {
  seats: list(
    list(PlayerSetup, undefined, { minItems: 1, maxItems: 2 }),
    "for each seat, one player or a team",
    { minItems: 1, maxItems: SEATS_MAX },
  ),
  clock: optional(nullable(described(Clock, "games without turns take none"))),
  pause: optional({ ...range(0, 10000, "after each tile of One Big Honeycomb"), default: 2000 }),
  standIns: optional(flag("a bot may be given the seat of a player who is away")),
};

export const TableSetup = object({
  game: text(),
  options: optional(options),
  ...seating,
  from: optional(from),
});
export type TableSetup = Static<typeof TableSetup>;

export const tableRequests = {
  create: {
    about: "Makes a table, of a `game` or `from` an analysis.",
    fields: either(TableSetup, object({ ...seating, from })),
    ok: object({
      table: text("its id"),
      token: text("holds the seats of this device"),
      invite: text("gives the next open place"),
      invites: list(
        object({ seat: integer(), invite: text("begins with the seat and a dot") }),
        "one for each open place",
      ),
    }),
  },
  join: {
    about: "Follows a table, in place of any other.",
    fields: object({
      table: text("its id"),
      token: optional(text("without one, in the user's own seats, or else as a spectator")),
    }),
    ok: nothing,
  },
  sit: {
    about: "Takes an open place at the joined table. Sending it again is harmless.",
    fields: object({
      invite: text(),
      name,
      seat: optional(seat("by default the invitation's, or the first that is open")),
      token: optional(
        text("a random one of the client's own, so that a lost answer cannot lose the seat", {
          minLength: 22,
          maxLength: 64,
        }),
      ),
    }),
    ok: object({ token: text() }),
  },
  leave: { about: "Stops following the table.", fields: nothing, ok: nothing },
  list: {
    about: "Sums up each of these tables that exists.",
    fields: object({ tables: ids }),
    ok: object({ tables: list(TableSummary) }),
  },
  peek: {
    about: "Shows a table's position as a spectator sees it, without joining.",
    fields: object({ table: text("its id"), token: optional(text()) }),
    ok: object({
      ply: integer(),
      view,
      seats: seats("those that the token, or else the user, holds"),
    }),
  },
  move: {
    about: "Plays a move, and is answered once that is on disk.",
    fields: object({
      seat: ownSeat,
      move: moveText,
      // biome-ignore lint/suspicious/noThenProperty: a list, which no promise would call
      then: optional(
        list(text(), "more moves of that seat, played with it or not at all", { maxItems: 3 }),
      ),
      key: optional(text("a key that the table has seen is not played twice", { maxLength: 40 })),
      ply: optional(ply("it is `stale` unless the game has exactly this many plies")),
    }),
    ok: object({ ply: integer("its number") }),
  },
  view: {
    about: "On a device with several seats, says whose hand and moves are sent.",
    fields: object({ seat: nullable(ownSeat) }),
    ok: nothing,
  },
  look: {
    about: "Shows an earlier position.",
    fields: object({ ply: ply("after this many plies") }),
    ok: object({ ply: integer(), view, scores }),
  },
  hint: {
    about: "Suggests a move, if no opponent is on another device.",
    fields: ofOwnSeat,
    ok: object({ move: nullable(Move) }),
  },
  claim: { about: "Shouts for a steal or an extra tile.", fields: ofOwnSeat, ok: nothing },
  release: { about: "Takes the shout back.", fields: ofOwnSeat, ok: nothing },
  ready: {
    about: "Ends the break between rounds, once every device has sent it.",
    fields: nothing,
    ok: nothing,
  },
  offer: {
    about: "Asks the others. A take-back is done at once if they are bots.",
    fields: object({ seat: ownSeat, kind: OfferKind }),
    ok: object({
      table: optional(text("where an undone finished game goes on; the same tokens hold there")),
    }),
  },
  answer: {
    about: "Answers an offer, or withdraws one's own.",
    fields: object({
      accept: flag(),
      kind: optional(described(OfferKind, "by default, that of the state's `offer`")),
    }),
    ok: nothing,
  },
  resign: { about: "Gives the game up.", fields: ofOwnSeat, ok: nothing },
  abort: {
    about:
      "Cancels a waiting table, or calls off a game never begun, or a timed one that the others left.",
    fields: nothing,
    ok: nothing,
  },
  claimWin: { about: "Wins a timed game that the others left.", fields: nothing, ok: nothing },
  close: {
    about: "Starts without a teammate who never came.",
    fields: object({ seat: seat("the team's") }),
    ok: nothing,
  },
  replace: {
    about:
      "Gives a bot a `replaceable` seat: an open one, or an absent player's until they return.",
    fields: either(object({ seat: seat(), level }), object({ seat: seat(), rating: botRating })),
    ok: nothing,
  },
  rematch: {
    about: "Makes a new table with the seats moved round, where the same tokens hold.",
    fields: nothing,
    ok: object({ table: text("its id") }),
  },
  record: {
    about: "Gives the joined table's record. An unfinished game with a bag has none.",
    fields: nothing,
    ok: object({ record: text("PGN") }),
  },
} satisfies Record<string, RequestSchema>;
