/**
 * The service on this device: up to three workers, each started when first needed, and the store.
 * The store's transactions run here, where no search can hold one open.
 */

import type { Database } from "../store/database";
import { runQuery, type Step, type StoreResult } from "../store/query";
import type { FromWorker, ServiceSettings, ToWorker } from "../worker/messages";
import { createRouter, type Router } from "./routing";

export interface Thread {
  post(message: ToWorker): void;
  end(): void;
}

export interface DeviceOptions {
  module: WebAssembly.Module;
  database: Database;
  spawn(onMessage: (message: FromWorker) => void): Thread;
  onQuery?(steps: Step[], result: StoreResult): void;
  /** It has stopped, and its links with it. */
  onCrash(reason: string): void;
  settings?: ServiceSettings;
}

export interface DeviceLink {
  send(text: string): void;
  close(): void;
}

export interface Device {
  /** As a new socket to a server: its first message is a `hello`. */
  connect(receive: (text: string) => void): DeviceLink;
  stop(): void;
}

/** `main` and `study` are nodes of the service, and `search` runs the bots of `main`. */
type Role = "main" | "study" | "search";

export function createDevice(options: DeviceOptions): Device {
  const { module, database, settings = {} } = options;
  const tabs = database.openTabs();
  const threads = new Map<Role, Thread>();
  const routers = new Map<number, Router>();
  let lastLink = 0;
  let stopped = false;

  function post(role: Role, message: ToWorker): void {
    if (stopped) return;
    if (!threads.has(role)) {
      const thread = options.spawn((answer) => stopped || take(role, answer));
      threads.set(role, thread);
      thread.post({ type: "start", module, service: role === "search" ? undefined : settings });
    }
    threads.get(role)?.post(message);
  }

  /** The study node reads afresh for each request, and is at no table. */
  function tell(text: string | null): void {
    post("main", { type: "notice", text });
  }

  async function answer(role: Role, query: number, writes: boolean, steps: Step[]): Promise<void> {
    const outcome = await runQuery(database, writes, steps);
    if (stopped) return;
    options.onQuery?.(steps, outcome.result);
    post(role, { type: "outcome", query, outcome });
    for (const text of outcome.notices) {
      tabs.postMessage(text);
      tell(text);
    }
  }

  function take(role: Role, message: FromWorker): void {
    if (message.type === "text")
      routers.get(message.link)?.[role === "main" ? "fromMain" : "fromStudy"](message.text);
    else if (message.type === "query") answer(role, message.query, message.writes, message.steps);
    else if (message.type === "search") post("search", message);
    else if (message.type === "found") post("main", message);
    else {
      stop();
      options.onCrash(message.reason);
    }
  }

  function connect(receive: (text: string) => void): DeviceLink {
    const link = ++lastLink;
    const opened = new Set<Role>();
    function open(role: Role): void {
      if (!opened.has(role)) post(role, { type: "open", link });
      opened.add(role);
    }
    const sender = (role: Role) => (text: string) => {
      open(role);
      post(role, { type: "text", link, text });
    };
    routers.set(link, createRouter(sender("main"), sender("study"), receive));
    open("main");
    return {
      send: (text) => routers.get(link)?.send(text),
      close() {
        if (routers.delete(link)) for (const role of opened) post(role, { type: "close", link });
      },
    };
  }

  function stop(): void {
    stopped = true;
    tabs.close();
    for (const thread of threads.values()) thread.end();
  }

  tabs.onmessage = ({ data }) => tell(data);
  return { connect, stop };
}
