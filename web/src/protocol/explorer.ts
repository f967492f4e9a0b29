/** The explorer's requests. A collection on the device answers with the same counts. */

import type { Static } from "@sinclair/typebox";
import { lineFields, Move, moveText, seats } from "./common";
import {
  decimal,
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

const results = {
  games: integer("unfinished ones too"),
  wins: list(integer(), "one a seat"),
  draws: integer(),
};

export const ExploredMove = named(
  "ExploredMove",
  "A move of the position that was asked about, and the games that went on to where it leads.",
  object({ move: Move, ...results }),
);
export type ExploredMove = Static<typeof ExploredMove>;

export const ExploredGame = named(
  "ExploredGame",
  "A rated game that came to a position.",
  object({
    table: text("its id"),
    players: list(text(), "a name for each seat"),
    ended: integer("since 1970"),
    winners: seats(),
    ply: integer("how many of its plies led there"),
    move: nullable(text("what came next, as a move of the position that was asked about")),
  }),
);
export type ExploredGame = Static<typeof ExploredGame>;

export const explorerRequests = {
  explore: {
    about: "Gives the moves played from a position in this server's rated games.",
    fields: object({
      ...lineFields,
      player: optional(text("only this user's games", { maxLength: 200 })),
      seat: optional(range(0, 1, "with `player`: only those in this seat")),
      examples: optional({ ...range(0, 200, "how many games to list"), default: 10 }),
      prefer: optional(
        list(moveText, "of moves that lead to the same position, these are given", {
          maxItems: 100,
        }),
      ),
    }),
    ok: object({
      ...results,
      moves: list(ExploredMove, "the commonest first"),
      examples: list(ExploredGame, "the latest first"),
    }),
    progress: object({ fraction: decimal("of the games, while a node first reads them") }),
  },
  records: {
    about: "Gives the records of those of some tables whose games are over.",
    fields: object({ tables: list(text(), "their ids", { maxItems: 10 }) }),
    ok: object({ record: text("PGN") }),
  },
} satisfies Record<string, RequestSchema>;
