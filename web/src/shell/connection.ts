/** The one WebSocket to the server. It comes back by itself when it is lost. */

import type { Coded, GameInfo, Requests, ServerMessage, TableState } from "../protocol";
import { createStore, until } from "./store";

const FIRST_RETRY = 250;
const LAST_RETRY = 8000;
/** After this much silence we ping, and after as much again the link is taken for dead. */
const SILENCE = 8000;

export type Refusal = Coded & { line?: number };
export const OFFLINE: Refusal = { code: "offline", args: [], message: "there is no connection" };

export const link = createStore<"connecting" | "online" | "offline">("connecting");
export const gameInfos = createStore<GameInfo[]>([]);
export const latestState = createStore<TableState | null>(null);

const pending = new Map<number, { resolve(ok: unknown): void; reject(why: Refusal): void }>();
let socket: WebSocket | null = null;
let lastId = 0;
let retryAfter = FIRST_RETRY;
/** The watch on an open socket, or the wait for the next try. */
let timer: ReturnType<typeof setTimeout> | undefined;

function later(action: () => void, delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function open(): void {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
  socket.onmessage = ({ data }) => {
    later(probe, SILENCE);
    receive(JSON.parse(data));
  };
  socket.onclose = drop;
  later(drop, SILENCE);
}

function probe(): void {
  later(drop, SILENCE);
  ask("ping", {}).catch(() => {});
}

function drop(): void {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  link.set("offline");
  for (const request of pending.values()) request.reject(OFFLINE);
  pending.clear();
  // The jitter keeps a restarted server from being met by everyone at once.
  later(open, retryAfter * (0.75 + Math.random() / 2));
  retryAfter = Math.min(retryAfter * 2, LAST_RETRY);
}

function receive(message: ServerMessage): void {
  if (message.type === "hello") {
    retryAfter = FIRST_RETRY;
    gameInfos.set(message.games);
    link.set("online");
  } else if (message.type === "state") {
    latestState.set(message);
  } else if (message.type === "ok" || message.type === "error") {
    const request = pending.get(message.id ?? 0);
    pending.delete(message.id ?? 0);
    if (message.type === "ok") request?.resolve(message);
    else request?.reject(message);
  }
}

/** A phone that wakes should not sit out the back-off, nor trust a socket that slept. */
function checkNow(): void {
  if (!socket) open();
  else if (link.value === "online") probe();
}

export function connect(): void {
  addEventListener("online", checkNow);
  document.addEventListener("visibilitychange", () => document.hidden || checkNow());
  open();
}

/** Gives the `ok`, or fails with a `Refusal`: `OFFLINE` if the link is lost before the answer. */
export async function ask<Type extends keyof Requests>(
  type: Type,
  fields: Requests[Type][0],
): Promise<Requests[Type][1]> {
  if (link.value === "connecting") await until(link, (state) => state !== "connecting");
  if (link.value !== "online") throw OFFLINE;
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { resolve: resolve as (ok: unknown) => void, reject });
    socket?.send(JSON.stringify({ id: lastId, type, ...fields }));
  });
}
