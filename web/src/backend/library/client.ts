/** The page's end of the library. Its worker starts at the first call, and again after a crash. */

import { signal } from "@preact/signals";
import { compiledModule } from "../device/module";
import { NO_MODULE } from "./constants";
import type { ImportOptions } from "./importing";
import type { Library } from "./library";
import type { FromLibrary, ToLibrary } from "./worker";

interface Waiting {
  resolve(value: unknown): void;
  reject(refusal: unknown): void;
  onProgress?: ImportOptions["onProgress"];
}

/** How often the worker has been lost, and with it all that it had in memory. */
export const libraryRestarts = signal(0);

const waiting = new Map<number, Waiting>();
let started: Promise<Worker> | undefined;
let lastId = 0;

function lose(refusal: unknown): void {
  started?.then((worker) => worker.terminate()).catch(() => {});
  started = undefined;
  libraryRestarts.value++;
  for (const { reject } of waiting.values()) reject(refusal);
  waiting.clear();
}

function take(message: FromLibrary): void {
  const call = waiting.get(message.id);
  if (!("progress" in message)) waiting.delete(message.id);
  if ("progress" in message) call?.onProgress?.(message.progress);
  else if ("value" in message) call?.resolve(message.value);
  else {
    call?.reject(message.refusal);
    if (message.crashed) lose(message.refusal);
  }
}

async function start(): Promise<Worker> {
  const module = await compiledModule();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => take(data);
  worker.onerror = worker.onmessageerror = () => lose(NO_MODULE);
  worker.postMessage({ module } satisfies ToLibrary);
  return worker;
}

function post(message: ToLibrary): void {
  started ??= start();
  started.then((worker) => worker.postMessage(message)).catch(() => lose(NO_MODULE));
}

function call(method: keyof Library, args: unknown[]): Promise<unknown> {
  const id = ++lastId;
  const { onProgress, signal, encoding } = ((method === "add" && args[2]) || {}) as ImportOptions;
  post({ id, method, args: method === "add" ? [args[0], args[1], { encoding }] : args });
  if (signal?.aborted) post({ stop: id });
  signal?.addEventListener("abort", () => waiting.has(id) && post({ stop: id }));
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject, onProgress }));
}

/** Each function fails with a `Refusal`. */
export const library = new Proxy({} as Library, {
  get:
    (_, method: keyof Library) =>
    (...args: unknown[]) =>
      call(method, args),
});
