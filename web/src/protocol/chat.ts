/** The requests about talk at a table, and about people whom one would rather not hear. */

import { type Static, Type } from "@sinclair/typebox";
import { seat } from "./common";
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
  text,
} from "./fields";

const table = text("its id", { maxLength: 64 });
const typed = text("one line of at most 300 characters");

export const Phrase = choice(
  ["hello", "goodLuck", "niceMove", "oops", "thanks", "mustGo", "goodGame", "rematch"],
  "which each reader's client puts in their own language",
);
export type Phrase = Static<typeof Phrase>;

export const ChatLine = named(
  "ChatLine",
  "Something that was said.",
  object({
    line: text("its id"),
    name: text("a guest's is whatever was typed, and may be empty"),
    account: choice(["guest", "member", "bot", "erased"]),
    seat: nullable(integer("null for a spectator")),
    own: flag(),
    phrase: nullable(Phrase),
    text: text("empty with a phrase"),
    time: integer("since 1970"),
  }),
);
export type ChatLine = Static<typeof ChatLine>;

export const Whom = named(
  "Whom",
  "Somebody: by a line that they said, by their account's name, or by their seat.",
  either(
    object({ line: text("its id", { maxLength: 64 }) }),
    object({ name: text(undefined, { maxLength: 200 }) }),
    object({ table, seat: seat() }),
  ),
);
export type Whom = Static<typeof Whom>;

export const chatRequests = {
  chat: {
    about: "Gives the last 100 lines of each room at a table that the user may read.",
    http: "GET /api/tables/:table/chat",
    fields: object({ table }),
    ok: object({
      room: choice(["players", "spectators"], "where the user's own lines go"),
      typing: choice(
        ["open", "closed", "offered", "asked", "members"],
        "unless it is open, only phrases can be said. It is `offered` if the user alone has allowed typing, and `asked` if all the others have. With `members`, it needs an account.",
      ),
      players: list(ChatLine, "empty for a spectator"),
      spectators: list(ChatLine, "empty for a player, until the game is over"),
    }),
  },
  say: {
    about: "Says something at a table.",
    http: "POST /api/tables/:table/chat",
    fields: either(object({ table, phrase: Phrase }), object({ table, text: typed })),
    ok: nothing,
  },
  allowChat: {
    about: "Lets a table's other players type to the user, in later games too; or takes that back.",
    http: "POST /api/tables/:table/chat/allow",
    fields: object({ table, allow: flag() }),
    ok: nothing,
  },
  block: {
    about: "Hides two users' lines from each other, and keeps them apart in the lobby.",
    http: "POST /api/me/blocks",
    fields: object({ whom: Whom }),
    ok: nothing,
  },
  blocks: {
    about: "Lists those whom the user has blocked, the latest first.",
    http: "GET /api/me/blocks",
    fields: nothing,
    ok: object({ blocks: list(object({ block: text("its id"), name: text("may be empty") })) }),
  },
  unblock: {
    about: "Ends a block, if it is the user's.",
    http: "DELETE /api/me/blocks/:block",
    fields: object({ block: text("its id", { maxLength: 64 }) }),
    ok: nothing,
  },
  report: {
    about: "Tells the host about somebody. A line that names them is quoted.",
    http: "POST /api/reports",
    fields: object({ whom: Whom, reason: optional(typed) }),
    ok: nothing,
  },
} satisfies Record<string, RequestSchema>;

export const chatPushes = {
  chatChanged: {
    about: "`chat` has a new answer for the joined table.",
    fields: object({ type: Type.Literal("chatChanged"), table }),
  },
};
