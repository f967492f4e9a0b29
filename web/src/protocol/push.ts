/** The requests about games that wait for a user, and about telling them so. */

import { Type } from "@sinclair/typebox";
import {
  choice,
  integer,
  list,
  named,
  nothing,
  object,
  optional,
  type RequestSchema,
  text,
} from "./fields";
import { TableSummary } from "./state";

const endpoint = text("the subscription's address", { maxLength: 2000 });

const PushKeys = named(
  "PushKeys",
  "A subscription's keys, as the browser gives them.",
  object({ p256dh: text(undefined, { maxLength: 100 }), auth: text(undefined, { maxLength: 40 }) }),
);

export const pushRequests = {
  turns: {
    about: "Lists the games by days that wait for the user, the 200 most urgent first.",
    http: "GET /api/me/turns",
    fields: nothing,
    ok: object({ turns: list(object({ table: TableSummary, timeLeft: integer() })) }),
  },
  pushKey: {
    about: "Gives the `applicationServerKey` with which a browser subscribes to Web Push.",
    http: "POST /api/push/key",
    fields: nothing,
    ok: object({ key: text("in URL-safe base64") }),
  },
  pushSubscribe: {
    about:
      "Has notifications sent to a device, until its session ends. Sending it again renews it.",
    http: "POST /api/push/subscription",
    fields: object({
      endpoint,
      keys: PushKeys,
      language: choice(["en", "es", "fr", "ko", "ru"]),
      site: optional(
        text("the page's origin, which push services take as the sender's contact", {
          maxLength: 200,
        }),
      ),
    }),
    ok: nothing,
  },
  pushUnsubscribe: {
    about: "Ends a subscription, if it is the user's.",
    http: "DELETE /api/push/subscription",
    fields: object({ endpoint }),
    ok: nothing,
  },
} satisfies Record<string, RequestSchema>;

export const turnPushes = {
  turnsChanged: {
    about: "`turns` has a new answer.",
    fields: object({ type: Type.Literal("turnsChanged") }),
  },
};
