/** The whole protocol. After changing any of it, run scripts/generate-protocol. */

import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { accountPushes, accountRequests } from "./accounts";
import { analysisRequests, fileRequests } from "./analysis";
import { chatPushes, chatRequests } from "./chat";
import { Coded } from "./common";
import { engineRequests } from "./engine";
import { explorerRequests } from "./explorer";
import {
  choice,
  flag,
  integer,
  list,
  nothing,
  nullable,
  object,
  optional,
  type RequestSchema,
} from "./fields";
import { lobbyPushes, lobbyRequests } from "./lobby";
import { pushRequests, turnPushes } from "./push";
import { puzzleRequests } from "./puzzles";
import { ratingRequests } from "./ratings";
import { GameInfo, TableState } from "./state";
import { tableRequests } from "./tables";
import { tournamentPushes, tournamentRequests } from "./tournaments";

const connectionRequests = {
  ping: {
    about: "Keeps a proxy from closing the socket, as the server sends nothing unasked.",
    fields: nothing,
    ok: object({
      cutOff: optional(
        flag("this is one of several nodes, and cannot reach their database; another may"),
      ),
    }),
  },
  cancel: {
    about: "Ends a task, if it is still going.",
    fields: object({ request: integer("its `id`") }),
    ok: nothing,
  },
} satisfies Record<string, RequestSchema>;

/** The requests, under their headings in the manual. */
export const topics = {
  "Connection requests": connectionRequests,
  "Table requests": tableRequests,
  "File requests": fileRequests,
  "Analysis requests": analysisRequests,
  "Engine requests": engineRequests,
  "Explorer requests": explorerRequests,
  "Puzzle requests": puzzleRequests,
  "Account requests": accountRequests,
  "Rating requests": ratingRequests,
  "Lobby requests": lobbyRequests,
  "Tournament requests": tournamentRequests,
  "Chat requests": chatRequests,
  "Notification requests": pushRequests,
};

export const requests = {
  ...connectionRequests,
  ...tableRequests,
  ...fileRequests,
  ...analysisRequests,
  ...engineRequests,
  ...explorerRequests,
  ...puzzleRequests,
  ...accountRequests,
  ...ratingRequests,
  ...lobbyRequests,
  ...tournamentRequests,
  ...chatRequests,
  ...pushRequests,
};

const Hello = object({ type: Type.Literal("hello"), protocol: integer(), games: list(GameInfo) });

const Answer = object({ type: choice(["ok", "progress"]), id: integer("the request's") });

const Refusal = object({
  type: Type.Literal("error"),
  id: nullable(integer("the request's, if it could be read")),
  ...Coded.properties,
  line: optional(integer("where a file is at fault")),
});

/** What the server sends unasked to a user, or to those who follow a topic. */
const pushes = {
  ...accountPushes,
  ...lobbyPushes,
  ...tournamentPushes,
  ...chatPushes,
  ...turnPushes,
};

export type Pushes = { [Name in keyof typeof pushes]: Static<(typeof pushes)[Name]["fields"]> };

/** What the server sends, besides each request's `ok` and `progress`. */
export const messages = {
  hello: { about: "The first message of a connection.", fields: Hello },
  state: { about: "Sent on joining a table, and after every change.", fields: TableState },
  error: { about: "Refuses a request.", fields: Refusal },
  ...pushes,
};

export type ServerMessage =
  Static<typeof Hello | typeof TableState | typeof Answer | typeof Refusal> | Pushes[keyof Pushes];

type TypesOf<Request extends RequestSchema> = [
  Static<Request["fields"]>,
  Static<Request["ok"]>,
  Request extends { progress: TSchema } ? Static<Request["progress"]> : never,
];

/** For each type of request: its fields, what its `ok` adds, and what any `progress` has. */
export type Requests = { [Name in keyof typeof requests]: TypesOf<(typeof requests)[Name]> };
