/** The one WebSocket to the server. It comes back by itself when it is lost. */

import { createStore, until } from "../lib/store";
import type { Coded, GameInfo, Requests, ServerMessage, TableState } from "../protocol";

const FIRST_RETRY = 250;
const LAST_RETRY = 8000;
/** After this much silence we ping, and after as much again the link is taken for dead. */
const SILENCE = 8000;

export type Refusal = Coded & { line?: number };
export const OFFLINE: Refusal = { code: "offline", args: [], message: "there is no connection" };
export const CANCELLED: Refusal = { code: "cancelled", args: [], message: "it was cancelled" };

export const link = createStore<"connecting" | "online" | "offline">("connecting");
export const gameInfos = createStore<GameInfo[]>([]);
export const latestState = createStore<TableState | null>(null);

interface Pending {
  resolve(ok: unknown): void;
  reject(why: Refusal): void;
  onProgress?(progress: unknown): void;
}

const pending = new Map<number, Pending>();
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
  } else if (message.type === "progress") {
    pending.get(message.id)?.onProgress?.(message);
  } else if (message.type === "ok" || message.type === "error") {
    const request = pending.get(message.id ?? 0);
    pending.delete(message.id ?? 0);
    if (message.type === "error") request?.reject(message);
    else request?.resolve(message);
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

function cancel(request: number): void {
  pending.get(request)?.reject(CANCELLED);
  if (pending.delete(request)) ask("cancel", { request }).catch(() => {});
}

type Progress<Type extends keyof Requests> = Requests[Type] extends [unknown, unknown, infer News]
  ? News
  : never;

/**
 * Gives the `ok`, or fails with a `Refusal`: `OFFLINE` if the link is lost before the answer, and
 * `CANCELLED` as soon as the signal is aborted.
 */
export async function ask<Type extends keyof Requests>(
  type: Type,
  fields: Requests[Type][0],
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(news: Progress<Type>): void } = {},
): Promise<Requests[Type][1]> {
  if (link.value === "connecting") await until(link, (state) => state !== "connecting");
  if (signal?.aborted) throw CANCELLED;
  if (link.value !== "online") throw OFFLINE;
  const id = ++lastId;
  signal?.addEventListener("abort", () => cancel(id));
  return new Promise((resolve, reject) => {
    pending.set(id, { resolve, reject, onProgress } as Pending);
    socket?.send(JSON.stringify({ id, type, ...fields }));
  });
}
