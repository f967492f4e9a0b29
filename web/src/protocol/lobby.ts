/** The requests by which strangers meet. */

import { type Static, Type } from "@sinclair/typebox";
import { options, SEATS_MAX } from "./common";
import {
  choice,
  described,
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
  textMap,
} from "./fields";
import { Player } from "./ratings";
import { Clock } from "./state";

const guestName = optional(text("a guest's, cut short at 24 characters"));
const challenge = text("its id", { maxLength: 64 });

const wanted = {
  game: text("one with rivals"),
  options: optional(options),
  clock: optional(nullable(described(Clock, "games without turns take none"))),
  rated: optional(flag("needs an account")),
  name: guestName,
};

const terms = {
  game: text(),
  options: textMap("in lower case, without the defaults"),
  clock: nullable(Clock),
  rated: flag(),
};

export const Challenge = named(
  "Challenge",
  "A game that waits for its players.",
  object({
    challenge,
    ...terms,
    seats: integer(),
    to: nullable(text("whom it names; null if it is open")),
    players: list(Player, "its maker, and then those who have accepted"),
  }),
);
export type Challenge = Static<typeof Challenge>;

const Lobby = object({
  seeks: list(object({ ...terms, count: integer("how many wait for that") })),
  challenges: list(Challenge, "the latest 100 that are open"),
  games: list(
    object({ table: text("its id"), ...terms, players: list(Player) }),
    "the latest 20 public games that began in the last 6 hours and go on",
  ),
});
export type Lobby = Static<typeof Lobby>;

export const lobbyRequests = {
  lobby: {
    about: "Says who waits and who plays. A socket then gets `lobbyChanged`.",
    http: "GET /api/lobby",
    fields: nothing,
    ok: Lobby,
  },
  leaveLobby: { about: "Stops `lobbyChanged`.", fields: nothing, ok: nothing },
  seek: {
    about:
      "Waits for a rival who wants the same game, until `paired`, `unseek` or the socket's end. It takes the place of the user's last.",
    fields: object(wanted),
    ok: object({ seek: text("its id") }),
  },
  unseek: { about: "Ends the user's seek, if there is one.", fields: nothing, ok: nothing },
  challenge: {
    about: "Offers a game to anybody, or to one user. Each player gets `paired` once it is full.",
    http: "POST /api/challenges",
    fields: object({
      ...wanted,
      seats: optional({ ...range(2, SEATS_MAX, "2 with `to`"), default: 2 }),
      to: optional(text("a user's name", { maxLength: 200 })),
    }),
    ok: object({ challenge }),
  },
  challenges: {
    about: "Lists the user's own challenges, the latest first.",
    http: "GET /api/challenges",
    fields: nothing,
    ok: object({
      challenges: list(
        object({ ...Challenge.properties, role: choice(["made", "accepted", "received"]) }),
      ),
    }),
  },
  acceptChallenge: {
    about: "Takes a place in a challenge.",
    http: "POST /api/challenges/:challenge/accept",
    fields: object({ challenge, name: guestName }),
    ok: object({ table: nullable(text("null while it waits for more")) }),
  },
  declineChallenge: {
    about: "Declines a challenge, withdraws one's own, or gives a place in one up.",
    http: "DELETE /api/challenges/:challenge",
    fields: object({ challenge }),
    ok: nothing,
  },
} satisfies Record<string, RequestSchema>;

export const lobbyPushes = {
  paired: {
    about: "A seek or a challenge has become a table, where `join` gives the user their seat.",
    fields: object({
      type: Type.Literal("paired"),
      table: text("its id"),
      tournament: optional(text("its id, if a tournament has made the table")),
    }),
  },
  challenged: {
    about: "Somebody challenges the user by name.",
    fields: object({ type: Type.Literal("challenged"), ...Challenge.properties }),
  },
  withdrawn: {
    about: "A seek or a challenge of the user's has ended with no game.",
    fields: object({ type: Type.Literal("withdrawn"), proposal: text("its id") }),
  },
  lobbyChanged: {
    about: "What `lobby` would give now. It comes at most twice a second.",
    fields: object({ type: Type.Literal("lobbyChanged"), ...Lobby.properties }),
  },
};
