/** The edits that have been made on this device, until the server has each of them. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Backend, Refusal } from "../../backend/backend";
import { withRetries } from "../../backend/retry";
import { EDITS, forgetAnalysis, makeAnalysis, tokenFor } from "../../shared/analyses";
import { showRefusal } from "../../ui/Toast";
import { type Edit, moveStored, store, stored } from "./stored";

export interface Outbox {
  /** The analysis on the server. A visitor's first edit changes it to a copy of their own. */
  id: ReadonlySignal<string>;
  waiting: ReadonlySignal<number>;
  /** Why the first of them was refused. It stays, with all after it, for the reader to decide. */
  refusal: ReadonlySignal<Refusal | null>;
  add(edit: Edit): void;
  /** Sends them in order, through lost connections, until none is left or one is refused. */
  send(): Promise<void>;
  clear(): void;
  /** Makes a request that needs the right to edit. */
  asOwner<T>(request: (own: { analysis: string; token?: string }) => Promise<T>): Promise<T>;
}

const outboxes = new Map<string, Outbox>();

/** Tabs share the stored edits, and take turns to send them. Plain http has no locks. */
function inTurn(name: string, job: () => Promise<void>): Promise<unknown> {
  return navigator.locks ? navigator.locks.request(name, job) : job();
}

function createOutbox(backend: Backend, firstId: string): Outbox {
  const id = signal(firstId);
  const edits = () => stored("edits", id.peek()) ?? [];
  const waiting = signal(edits().length);
  const refusal = signal<Refusal | null>(null);
  let sending: Promise<unknown> = Promise.resolve();

  function keep(left: ReturnType<typeof edits>): void {
    store("edits", id.peek(), left.length ? left : null);
    waiting.value = left.length;
  }

  async function changeToCopy(): Promise<void> {
    const original = id.peek();
    const copy = await withRetries(backend, () => makeAnalysis(backend, { analysis: original }));
    moveStored(original, copy);
    outboxes.delete(original);
    outboxes.set(copy, outbox);
    id.value = copy;
  }

  const asOwner: Outbox["asOwner"] = async (request) => {
    const ask = () =>
      withRetries(backend, () => request({ analysis: id.peek(), token: tokenFor(id.peek()) }));
    if (!tokenFor(id.peek())) await changeToCopy();
    return ask().catch((why: Refusal) =>
      why.code === "read-only" ? changeToCopy().then(ask) : Promise.reject(why),
    );
  };

  /** It never goes to a copy. If it is refused, there is nothing for the reader to keep. */
  async function sendDeletion(): Promise<void> {
    const analysis = id.peek();
    const own = { analysis, token: tokenFor(analysis) };
    const why = await withRetries(backend, () => backend.request("deleteAnalysis", own)).then(
      () => null,
      (refused: Refusal) => refused,
    );
    if (why && why.code !== "no-such-analysis") showRefusal(why);
    else forgetAnalysis(analysis);
  }

  /** An edit leaves the store only once it is answered. Sending one twice is harmless. */
  async function sendAll(): Promise<void> {
    refusal.value = null;
    try {
      for (let [edit] = edits(); edit; [edit] = edits()) {
        const { type, fields, stamp } = edit;
        if (type === "deleteAnalysis") await sendDeletion();
        else await asOwner((own) => backend.request(type, { ...own, ...fields }));
        keep(edits().filter((each) => each.stamp !== stamp));
      }
    } catch (why) {
      refusal.value = why as Refusal;
    }
    waiting.value = edits().length;
  }

  const outbox: Outbox = {
    ...{ id, waiting, refusal, asOwner },
    add: (edit) => keep([...edits(), { ...edit, stamp: Math.random() }]),
    async send() {
      sending = sending.then(() => inTurn(EDITS + id.peek(), sendAll));
      await sending;
    },
    clear() {
      keep([]);
      refusal.value = null;
    },
  };
  return outbox;
}

/** Always the same one for an analysis, so that it goes on sending when the reader has left. */
export function outboxOf(backend: Backend, id: string): Outbox {
  const outbox = outboxes.get(id) ?? createOutbox(backend, id);
  outboxes.set(id, outbox);
  return outbox;
}
