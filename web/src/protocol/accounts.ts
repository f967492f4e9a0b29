/** The requests about who somebody is. */

import { type Static, Type } from "@sinclair/typebox";
import { choice, flag, named, nothing, object, optional, type RequestSchema, text } from "./fields";

const name = text("a user's", { maxLength: 200 });
const password = text(undefined, { maxLength: 1000 });

export const Me = named(
  "Me",
  "Who is asking.",
  object({
    name: text("empty for a guest"),
    account: choice(["guest", "member", "bot"]),
    banned: flag(),
    registration: choice(["open", "invite", "off"], "whether this server takes new accounts"),
  }),
);
export type Me = Static<typeof Me>;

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
      password,
      invitation: optional(text("from the host, where registration is by invitation")),
      bot: optional(flag("the account is a program's, for good")),
    }),
    ok: object({ name, recovery: text("the recovery code, which is never shown again") }),
  },
  login: {
    about: "Sets the cookie of a new session. All that the guest had joins the account. HTTP only.",
    http: "POST /api/login",
    fields: object({ name, password }),
    ok: object({ name }),
  },
} satisfies Record<string, RequestSchema>;

export const accountPushes = {
  account: {
    about: "The user's name or standing has changed, so `me` has a new answer.",
    fields: object({ type: Type.Literal("account") }),
  },
};
