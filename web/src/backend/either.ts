/** Sends each request to the server or to this device, whichever has what it names, or can answer. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { isLocal } from "../lib/localIds";
import type { Requests, TableSetup } from "../protocol";
import { type Backend, OFFLINE, type Refusal, type RequestOptions } from "./backend";

type Type = keyof Requests;

/** The device answers these as the server would. */
const ANYWHERE: Type[] = [
  "create",
  "analyse",
  "upload",
  "tiles",
  "position",
  "arrange",
  "daily",
  "puzzle",
  "attempt",
  "judge",
  "hand",
  "comb",
];

/** Requests about many ids, and the field that has those in the request and their summaries in the answer. */
const LISTS: Partial<Record<Type, string>> = { list: "tables", analyses: "analyses" };

const NO_UPLOAD: Refusal = { code: "no-upload", args: [], message: "no file has been sent" };

interface Subject {
  table?: string;
  analysis?: string;
  from?: { analysis?: string };
  index?: number;
  offset?: number;
}

function invites(type: Type, fields: unknown): boolean {
  return (
    type === "create" && (fields as TableSetup).seats.flat().some(({ kind }) => kind === "friend")
  );
}

/**
 * Its link and its states are the server's. `device` is called only when it is needed, and stands in
 * for a lost server only if `canStandIn`.
 */
export function eitherBackend(
  server: Backend,
  device: () => Backend,
  canStandIn: ReadonlySignal<boolean>,
): Backend {
  type Ask = (backend: Backend, changed?: object) => Promise<object>;

  let hasUpload = server;

  /** A file that was lost with the server is to be sent again, and then comes to the device. */
  function askAboutUpload(ask: Ask): Promise<object> {
    return ask(hasUpload).catch((refusal) =>
      Promise.reject(refusal === OFFLINE && canStandIn.peek() ? NO_UPLOAD : refusal),
    );
  }

  /** If one of the two is out of reach, the other's games are still worth listing. */
  async function listBoth(ask: Ask, field: string, ids: string[]): Promise<object> {
    const [mine, theirs] = [ids.filter(isLocal), ids.filter((id) => !isLocal(id))];
    if (!mine.length) return ask(server);
    const orNone = (refusal: unknown) => (refusal === OFFLINE ? {} : Promise.reject(refusal));
    const answers = await Promise.all([
      ask(device(), { [field]: mine }).catch(orNone),
      theirs.length ? ask(server, { [field]: theirs }).catch(orNone) : {},
    ]);
    return { [field]: answers.flatMap((each) => (each as Record<string, []>)[field] ?? []) };
  }

  function request(type: Type, fields: object, options?: RequestOptions<Type>): Promise<object> {
    const ask: Ask = (backend, changed) => {
      if (type === "upload") hasUpload = backend;
      return backend.request(type, { ...fields, ...changed }, options);
    };
    const field = LISTS[type];
    if (field) return listBoth(ask, field, (fields as Record<string, string[]>)[field] ?? []);
    const { table, analysis, from, index, offset } = fields as Subject;
    const id = table ?? analysis ?? from?.analysis;
    if (id) return ask(isLocal(id) ? device() : server);
    if (type === "upload" && offset) return ask(hasUpload);
    if (type === "index" || (type === "analyse" && index !== undefined)) return askAboutUpload(ask);
    return ask(server).catch((refusal) => {
      const standsIn = canStandIn.peek() && ANYWHERE.includes(type) && !invites(type, fields);
      return refusal === OFFLINE && standsIn ? ask(device()) : Promise.reject(refusal);
    });
  }

  const games = computed(() => {
    const neverMet = !server.games.value.length && server.link.value === "offline";
    return (neverMet && canStandIn.value ? device() : server).games.value;
  });

  return { ...server, request: request as Backend["request"], games };
}
