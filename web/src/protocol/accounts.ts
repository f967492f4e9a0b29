/** The requests about who somebody is. */

import { type Static, Type } from "@sinclair/typebox";
import { AnalysisSummary } from "./analysis";
import {
  choice,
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
import { TableSummary } from "./state";

const name = text("a user's", { maxLength: 200 });
const password = text(undefined, { maxLength: 1000 });

export const Me = named(
  "Me",
  "Who is asking.",
  object({
    user: text("an id, which opens nothing; empty if the request had no session"),
    name: text("empty for a guest"),
    account: choice(["guest", "member", "bot"]),
    banned: flag(),
    registration: choice(["open", "invite", "off"], "whether this server takes new accounts"),
  }),
);
export type Me = Static<typeof Me>;

export const Session = named(
  "Session",
  "A device that is signed in.",
  object({
    session: text("its id"),
    current: flag("it is the one that asks"),
    device: text("its browser and system, or `token` for a bot's token"),
    created: integer(),
    seen: integer("to within an hour"),
  }),
);
export type Session = Static<typeof Session>;

const Holding = named(
  "Holding",
  "A table or an analysis, and a token for it.",
  object({ of: text("its id", { maxLength: 64 }), token: text(undefined, { maxLength: 64 }) }),
);
const holdings = optional(list(Holding, undefined, { maxItems: 100 }));

const newPassword = text("at least 8 characters", { maxLength: 1000 });
const recovery = text("a new recovery code, which is never shown again");
const page = object({
  page: optional({ ...range(0, 10000, "of 200, the latest first"), default: 0 }),
});
const more = flag("there is another page");
const record = nullable(text("PGN; an unfinished game with a bag has none"));

export const accountRequests = {
  me: {
    about: "Says who is asking. Over HTTP, it gives a guest's cookie to whoever has no session.",
    http: "GET /api/me",
    fields: nothing,
    ok: Me,
  },
  register: {
    about: "Makes an account, which keeps all that the guest had, and sets its cookie. HTTP only.",
    http: "POST /api/register",
    fields: object({
      name,
      password: newPassword,
      invitation: optional(text("from the host, where registration is by invitation")),
      bot: optional(flag("the account is a program's, for good")),
    }),
    ok: object({ name, recovery, token: optional(text("a bot's")) }),
  },
  login: {
    about: "Sets the cookie of a new session. All that the guest had joins the account. HTTP only.",
    http: "POST /api/login",
    fields: object({ name, password }),
    ok: object({ name }),
  },
  recover: {
    about: "Sets a password by the recovery code, ends all sessions, and signs in. HTTP only.",
    http: "POST /api/recover",
    fields: object({ name, recovery: text(undefined, { maxLength: 200 }), newPassword }),
    ok: object({ name, recovery }),
  },
  changePassword: {
    about: "Sets a password, ends all sessions, and signs in again. HTTP only.",
    http: "POST /api/me/password",
    fields: object({ password, newPassword }),
    ok: object({ name, recovery }),
  },
  makeLink: {
    about: "Makes the secret of a link that signs another device in, once. Any earlier one lapses.",
    http: "POST /api/me/link",
    fields: nothing,
    ok: object({ link: text(), minutes: integer("for which it is good") }),
  },
  useLink: {
    about: "Signs in by such a link. All that the guest had goes along. HTTP only.",
    http: "POST /api/link",
    fields: object({
      link: text(undefined, { maxLength: 64 }),
      peek: optional(flag("only say whose it is")),
    }),
    ok: object({ name: text("empty for a guest") }),
  },
  makeToken: {
    about: "Gives a bot's account a token for `Authorization: Bearer`, in place of its last.",
    http: "POST /api/me/token",
    fields: nothing,
    ok: object({ token: text() }),
  },
  sessions: {
    about: "Lists the user's sessions.",
    http: "GET /api/me/sessions",
    fields: nothing,
    ok: object({ sessions: list(Session) }),
  },
  endSession: {
    about: "Signs a device out.",
    http: "DELETE /api/me/sessions/:session",
    fields: object({ session: text("its id", { maxLength: 64 }) }),
    ok: nothing,
  },
  logout: {
    about: "Ends this session, and sets a new guest's cookie. HTTP only.",
    http: "POST /api/logout",
    fields: nothing,
    ok: nothing,
  },
  erase: {
    about: "Erases the user, who resigns any unfinished games. HTTP only.",
    http: "DELETE /api/me",
    fields: object({ password: optional(text("a guest has none", { maxLength: 1000 })) }),
    ok: nothing,
  },
  download: {
    about:
      "Gives all that is stored of the user: these two lists, and one for each other kind of row.",
    http: "GET /api/me/data",
    fields: nothing,
    ok: Type.Object({
      tables: list(object({ table: text(), summary: optional(TableSummary), record })),
      analyses: list(object({ analysis: text(), record: nullable(text("PGN")) })),
    }),
  },
  myTables: {
    about: "Sums up the tables at which the user has sat.",
    http: "GET /api/me/tables",
    fields: page,
    ok: object({ tables: list(TableSummary), more }),
  },
  hideTable: {
    about: "Leaves a table out of that list. The user keeps their seat.",
    http: "DELETE /api/me/tables/:table",
    fields: object({ table: text("its id", { maxLength: 64 }) }),
    ok: nothing,
  },
  myAnalyses: {
    about: "Sums up the user's analyses.",
    http: "GET /api/me/analyses",
    fields: page,
    ok: object({ analyses: list(AnalysisSummary), more }),
  },
  adopt: {
    about: "Gives the user the seats and analyses that these tokens hold, unless a user has them.",
    http: "POST /api/me/adopt",
    fields: object({ tables: holdings, analyses: holdings }),
    ok: object({ adopted: integer("how many") }),
  },
  progress: {
    about: "Gives what the pages have kept of the user's puzzles and lessons.",
    http: "GET /api/me/progress",
    fields: nothing,
    ok: object({ progress: list(object({ key: text(), value: text() })) }),
  },
  keepProgress: {
    about: "Sets one key of that.",
    http: "PUT /api/me/progress/:key",
    fields: object({
      key: text(undefined, { maxLength: 64 }),
      value: text(undefined, { maxLength: 50000 }),
    }),
    ok: nothing,
  },
} satisfies Record<string, RequestSchema>;

export const accountPushes = {
  account: {
    about: "The user's name or standing has changed, so `me` has a new answer.",
    fields: object({ type: Type.Literal("account") }),
  },
};
