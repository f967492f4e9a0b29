/** The requests about ratings, profiles and leaderboards. */

import { type Static, Type } from "@sinclair/typebox";
import {
  choice,
  decimal,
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
import { Clock } from "./state";

const name = text("a user's", { maxLength: 200 });
const account = choice(["guest", "member", "bot", "erased"]);
const result = choice(["win", "draw", "loss"], "a win is first place alone, and a draw shares it");

export const Rating = named(
  "Rating",
  "A rating in one game, to a tenth.",
  object({
    rating: decimal(),
    deviation: decimal("from 110 on, the rating is provisional"),
    games: integer("how many were rated"),
  }),
);
export type Rating = Static<typeof Rating>;

export const Player = named(
  "Player",
  "Somebody in a list.",
  object({
    name: text("a guest's is whatever was typed"),
    account,
    rating: nullable(integer("in that game; a guest has none")),
    provisional: flag(),
  }),
);
export type Player = Static<typeof Player>;

export const SeatResult = named(
  "SeatResult",
  "Somebody at a public table. Their rating is the one before the game.",
  object({
    ...Player.properties,
    seat: integer(),
    rank: integer("0 until the end"),
    change: nullable(integer("of the rating, if the game has been rated")),
  }),
);
export type SeatResult = Static<typeof SeatResult>;

export const PastGame = named(
  "PastGame",
  "A public game that is over.",
  object({
    table: text("its id"),
    game: text(),
    clock: nullable(Clock),
    ended: integer("since 1970"),
    result,
    players: list(SeatResult),
  }),
);
export type PastGame = Static<typeof PastGame>;

const gameFilter = object({
  name,
  game: optional(text()),
  result: optional(result),
  kind: optional(choice(["rated", "unrated"])),
  rival: optional(name),
  after: optional(text("the `next` of the page before", { maxLength: 100 })),
});
export type GameFilter = Static<typeof gameFilter>;

const next = nullable(text("null on the last page"));

export const ratingRequests = {
  user: {
    about: "Gives a user's ratings, in the games that they have played for one.",
    http: "GET /api/users/:name",
    fields: object({ name }),
    ok: object({
      name,
      account,
      joined: integer("since 1970"),
      ratings: Type.Record(Type.String(), Rating, { description: "a Rating for each game" }),
    }),
  },
  userHistory: {
    about: "Gives a rating after each game, or after 200 that are evenly spread and the latest.",
    http: "GET /api/users/:name/history",
    fields: object({ name, game: text() }),
    ok: object({ points: list(object({ time: integer("since 1970"), rating: integer() })) }),
  },
  userRivals: {
    about: "Gives the results of public games against each account, the most met first, 20 a page.",
    http: "GET /api/users/:name/rivals",
    fields: object({ name, skip: optional({ ...range(0, 1000000), default: 0 }) }),
    ok: object({
      rivals: list(object({ name, account, wins: integer(), draws: integer(), losses: integer() })),
      more: flag(),
    }),
  },
  userGames: {
    about: "Lists a user's finished public games, the latest first, 20 a page.",
    http: "GET /api/users/:name/games",
    fields: gameFilter,
    ok: object({ games: list(PastGame), next }),
  },
  userRecords: {
    about: "Gives the same page as records.",
    http: "GET /api/users/:name/records",
    fields: gameFilter,
    ok: object({ record: text("PGN"), next }),
  },
  leaderboard: {
    about: "Lists the best 100 ratings in a game that are not provisional.",
    http: "GET /api/leaderboards/:game",
    fields: object({ game: text() }),
    ok: object({ players: list(object({ name, account, ...Rating.properties })) }),
  },
  tableRatings: {
    about: "Gives the ratings at a rated table, and once it is over, how they changed.",
    http: "GET /api/tables/:table/ratings",
    fields: object({ table: text("its id") }),
    ok: object({ players: list(SeatResult, "empty at any other table") }),
  },
} satisfies Record<string, RequestSchema>;
