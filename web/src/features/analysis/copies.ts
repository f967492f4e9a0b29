/** Decides whether the server or its mirror answers a request, and keeps the two in step. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { type Backend, OFFLINE, type Refusal, type RequestOptions } from "../../backend/backend";
import { localBackend } from "../../backend/local";
import { withRetries } from "../../backend/retry";
import { until } from "../../lib/until";
import type { Analysis, Requests } from "../../protocol";
import { deviceWorks, type Host, isDeviceFault, readMirror, reflect } from "./mirror";
import type { Outbox } from "./outbox";
import { type Edit, type Mirror, stored } from "./stored";

type Type = keyof Requests;
type Unaddressed<Form> = Form extends unknown ? Omit<Form, "analysis" | "token"> : never;
export type Fields<Of extends Type> = Unaddressed<Requests[Of][0]>;
export type Answer<Of extends Type> = Requests[Of][1];

export interface Copies {
  /** Undefined until it is known whether there can be one. */
  mirror: ReadonlySignal<Mirror | null | undefined>;
  /** Shows the analysis as it stands, with the edits that wait. */
  open(): Promise<void>;
  /** Asks the host that is wanted, or the other if that one cannot answer. */
  ask<Of extends Type>(
    wanted: Host,
    type: Of,
    fields: Fields<Of>,
    options?: RequestOptions<Of>,
  ): Promise<[Answer<Of>, Host]>;
  edit<Of extends Edit["type"]>(type: Of, fields: Fields<Of>): Promise<Answer<Of>>;
  /** Sends the edits that wait, and then takes up any difference between the two. */
  catchUp(): Promise<void>;
}

/** `show` is given each whole analysis that is read, and `inOrder` runs a job between two edits. */
export function createCopies(
  backend: Backend,
  outbox: Outbox,
  show: (analysis: Analysis, from: Host) => void,
  inOrder: (job: () => Promise<void>) => Promise<void>,
): Copies {
  const device = localBackend();
  const mirror = signal<Mirror | null | undefined>(backend === device ? null : undefined);
  /** The two may differ by more than the outbox. */
  let doubtful = backend !== device;
  const isOnline = (): boolean => backend.link.peek() !== "offline";

  function readOriginal(acrossConnections: boolean): Promise<Analysis> {
    const read = () => backend.request("analysis", { analysis: outbox.id.peek() });
    return withRetries(backend, read, undefined, acrossConnections);
  }

  async function open(): Promise<void> {
    const id = outbox.id.peek();
    if (!outbox.waiting.peek()) {
      const original = await readOriginal(!stored("mirror", id)).catch((why) =>
        why === OFFLINE ? null : Promise.reject(why),
      );
      if (original) return show(original, "server");
    }
    const kept = await readMirror(id);
    if (!kept) {
      await outbox.send();
      return show(await readOriginal(true), "server");
    }
    mirror.value = kept.mirror;
    show(kept.analysis, "device");
  }

  async function align(): Promise<void> {
    if (!doubtful || outbox.waiting.peek()) return;
    try {
      const original = await readOriginal(false);
      const reflection = await reflect(backend, original);
      mirror.value = reflection?.mirror ?? null;
      show(original, "server");
      if (reflection) show(reflection.analysis, "device");
      doubtful = false;
    } catch (why) {
      doubtful = why === OFFLINE;
    }
  }

  async function catchUp(): Promise<void> {
    await outbox.send();
    while (doubtful && !outbox.waiting.peek() && (await deviceWorks())) {
      await until(backend.link, (state) => state === "online");
      await inOrder(align);
    }
    mirror.value ??= null;
  }

  /** Null if there is no mirror, or it has failed; the server then does everything. */
  async function askMirror<Of extends Type>(
    type: Of,
    fields: Fields<Of>,
    options?: RequestOptions<Of>,
  ): Promise<Answer<Of> | null> {
    const own = mirror.peek();
    if (!own) return null;
    const send = () => device.request(type, { ...fields, ...own } as Requests[Of][0], options);
    return withRetries(device, send, options?.signal, false).catch((why: Refusal) => {
      if (!isDeviceFault(why)) throw why;
      mirror.value = null;
      return null;
    });
  }

  /** Fails if the server would not take an edit, as it then lacks what is on show. */
  async function sendWaiting(): Promise<void> {
    if (outbox.waiting.peek()) await outbox.send();
    const refusal = outbox.refusal.peek();
    if (refusal) throw refusal;
  }

  const ask: Copies["ask"] = async (wanted, type, fields, options) => {
    const behind = !isOnline() || !!outbox.refusal.peek();
    const near = (wanted === "device" || behind) && (await askMirror(type, fields, options));
    if (near) return [near, "device"];
    try {
      await sendWaiting();
      const named = { ...fields, analysis: outbox.id.peek() } as Requests[typeof type][0];
      const send = () => backend.request(type, named, options);
      return [await withRetries(backend, send, options?.signal, !mirror.peek()), "server"];
    } catch (why) {
      if (why !== OFFLINE) throw why;
      return ask("device", type, fields, options);
    }
  };

  const edit: Copies["edit"] = async (type, fields) => {
    const made = await askMirror(type, fields);
    if (!made) {
      await sendWaiting();
      return outbox.asOwner((own) =>
        backend.request(type, { ...fields, ...own } as Requests[typeof type][0]),
      );
    }
    const draws = "nodes" in made ? made.nodes.slice(1).map(({ text }) => text) : undefined;
    outbox.add({ type, fields: { ...fields, draws } } as Edit);
    // Others may have edited it meanwhile, and a new main line may be dealt tiles.
    doubtful ||= !isOnline() || type === "promote" || type === "prune";
    catchUp();
    return made;
  };

  return {
    mirror,
    open,
    ask,
    edit,
    catchUp: () => {
      doubtful = backend !== device;
      return catchUp();
    },
  };
}
