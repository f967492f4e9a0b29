/** Follows one table across lost connections, and sees that each move gets there once. */

import type { ReadonlySignal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { Backend, Refusal } from "../../../backend/backend";
import { OFFLINE } from "../../../backend/backend";
import { carrySecrets, keepSecrets, secretsOf } from "../../../lib/storage";
import { until } from "../../../lib/until";
import type { LogEntry, TableState } from "../../../protocol";
import { showRefusal } from "../../../ui/Toast";

export interface Snapshot {
  state: TableState;
  log: LogEntry[];
  receivedAt: number;
}

export interface Follower {
  snapshot: ReadonlySignal<Snapshot | null>;
  /** Why the table cannot be joined. */
  failure: ReadonlySignal<Refusal | null>;
  /** Gives the function that stops following. */
  start(): () => void;
  move(fields: { seat: number; move: string; then: string[]; ply?: number }): Promise<void>;
  sit(invite: string, name: string, seat: number): Promise<void>;
}

const JOIN_AGAIN = 2000;
const PASSING_REFUSALS = ["busy", "too-fast", "store-down"];

/** `crypto.randomUUID` is absent on plain http, which is how a home network is reached. */
function freshKey(): string {
  const parts = [...crypto.getRandomValues(new Uint32Array(4))];
  return parts.map((part) => part.toString(16).padStart(8, "0")).join("");
}

/** The seat that an invitation is for, unless it is good for any. */
export function seatOfInvite(invite: string): number | undefined {
  return /^\d\./.test(invite) ? Number(invite[0]) : undefined;
}

function extendLog(log: LogEntry[], { from, plies }: TableState["log"]): LogEntry[] {
  return from === log.length && !plies.length ? log : [...log.slice(0, from), ...plies];
}

export function createFollower(backend: Backend, table: string): Follower {
  const snapshot = signal<Snapshot | null>(null);
  const failure = signal<Refusal | null>(null);
  const phase = signal<"joining" | "joined" | "stopped">("joining");

  function receive(state: TableState): void {
    if (state.table !== table) return;
    if (state.rematch) carrySecrets(table, state.rematch);
    const log = extendLog(snapshot.value?.log ?? [], state.log);
    snapshot.value = { state, log, receivedAt: performance.now() };
  }

  function joinRefused(refusal: Refusal): void {
    if (refusal === OFFLINE || phase.value === "stopped") return;
    if (refusal.code === "bad-token") {
      showRefusal(refusal);
      join(undefined);
    } else if (PASSING_REFUSALS.includes(refusal.code)) setTimeout(rejoin, JOIN_AGAIN);
    else failure.value = refusal;
  }

  function join(token: string | undefined): void {
    backend.request("join", { table, token }).then(() => {
      failure.value = null;
      if (phase.value === "joining") phase.value = "joined";
    }, joinRefused);
  }

  function rejoin(): void {
    if (phase.value === "stopped") return;
    phase.value = "joining";
    if (backend.link.value === "online") join(secretsOf(table)?.token);
  }

  function start(): () => void {
    const listening = [backend.subscribe(receive), backend.link.subscribe(rejoin)];
    return () => {
      for (const stop of listening) stop();
      phase.value = "stopped";
      if (backend.link.value === "online") backend.request("leave", {}).catch(() => {});
    };
  }

  /** Sends a request that is safe to repeat until it is answered, over as many connections as need be. */
  async function onceJoined(send: () => Promise<unknown>): Promise<void> {
    for (;;) {
      await until(phase, (now) => now !== "joining");
      if (phase.value === "stopped") throw OFFLINE;
      try {
        await send();
        return;
      } catch (refusal) {
        if (refusal !== OFFLINE) throw refusal;
      }
    }
  }

  function move(fields: Parameters<Follower["move"]>[0]): Promise<void> {
    const key = freshKey();
    return onceJoined(() => backend.request("move", { ...fields, key }));
  }

  async function sit(invite: string, name: string, seat: number): Promise<void> {
    const token = freshKey();
    await onceJoined(() => backend.request("sit", { invite, name, seat, token }));
    // One place's invitation is now spent, and must not be passed on.
    const forOthers = seatOfInvite(invite) === undefined ? { invite } : {};
    keepSecrets(table, { invite: "", ...secretsOf(table), ...forOthers, token });
  }

  return { snapshot, failure, start, move, sit };
}
