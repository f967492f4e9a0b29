/** Makes a `Backend` of anything that carries the protocol's JSON text, by matching answers to requests. */

import { signal } from "@preact/signals";
import { until } from "../lib/until";
import type { GameInfo, Requests, ServerMessage, TableState } from "../protocol";
import {
  type Backend,
  CANCELLED,
  type Link,
  OFFLINE,
  type Refusal,
  type RequestOptions,
} from "./backend";

/** A backend, and what its transport must tell it. */
export interface Channel {
  backend: Backend;
  /** Takes one message. A `hello` brings the link up. */
  receive(text: string): void;
  /** The other end is gone, and with it every request that it had. */
  lose(): void;
}

interface Pending {
  resolve(ok: unknown): void;
  reject(why: Refusal): void;
  onProgress?(progress: unknown): void;
  /** Its `progress` has shown that it was understood. */
  underWay?: boolean;
}

/** Half of a surrogate pair, or a NUL, would make the whole request unreadable, its id included. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/[\p{Surrogate}\0]/gu, "\uFFFD") : value;
}

/** `send` is called only between a `hello` and the next `lose`. */
export function createChannel(send: (text: string) => void): Channel {
  const link = signal<Link>("connecting");
  const games = signal<GameInfo[]>([]);
  const listeners = new Set<(state: TableState) => void>();
  const pushes = new EventTarget();
  const pending = new Map<number, Pending>();
  let lastId = 0;

  function take(id: number | undefined): Pending | undefined {
    const waiting = pending.get(id ?? 0);
    pending.delete(id ?? 0);
    return waiting;
  }

  function oldestUnanswered(): number | undefined {
    return [...pending].find(([, { underWay }]) => !underWay)?.[0];
  }

  function receive(text: string): void {
    const message: ServerMessage = JSON.parse(text);
    if (message.type === "hello") {
      games.value = message.games;
      link.value = "online";
    } else if (message.type === "state") {
      for (const listener of [...listeners]) listener(message);
    } else if (message.type === "progress") {
      const waiting = pending.get(message.id);
      if (waiting) waiting.underWay = true;
      waiting?.onProgress?.(message);
    } else if (message.type === "ok") {
      take(message.id)?.resolve(message);
    } else if (message.type === "error") {
      take(message.id ?? oldestUnanswered())?.reject(message);
    } else {
      pushes.dispatchEvent(new CustomEvent(message.type, { detail: message }));
    }
  }

  function lose(): void {
    link.value = "offline";
    for (const id of [...pending.keys()]) take(id)?.reject(OFFLINE);
  }

  function cancel(id: number): void {
    const waiting = take(id);
    waiting?.reject(CANCELLED);
    if (waiting) request("cancel", { request: id }).catch(() => {});
  }

  async function request<Type extends keyof Requests>(
    type: Type,
    fields: Requests[Type][0],
    { signal: stop, onProgress }: RequestOptions<Type> = {},
  ): Promise<Requests[Type][1]> {
    if (link.peek() === "connecting") await until(link, (state) => state !== "connecting");
    if (stop?.aborted) throw CANCELLED;
    if (link.peek() !== "online") throw OFFLINE;
    const id = ++lastId;
    stop?.addEventListener("abort", () => cancel(id));
    return new Promise((resolve, reject) => {
      pending.set(id, { resolve, reject, onProgress } as Pending);
      send(JSON.stringify({ id, type, ...fields }, wellFormed));
    });
  }

  function subscribe(listener: (state: TableState) => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  const listen: Backend["listen"] = (type, listener) => {
    const pass = (event: Event) => listener((event as CustomEvent).detail);
    pushes.addEventListener(type, pass);
    return () => pushes.removeEventListener(type, pass);
  };

  return { backend: { request, subscribe, listen, link, games }, receive, lose };
}
