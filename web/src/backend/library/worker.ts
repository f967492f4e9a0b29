/** The library's worker. Each message calls one of its functions. */

import type { Coded } from "../../protocol";
import { classify } from "../store/query";
import { NO_MEMORY, STORAGE_FULL, STORAGE_REFUSED } from "./constants";
import type { Report } from "./importing";
import { createLibrary, type Library } from "./library";
import { startModule } from "./module";
import { createLibraryStore } from "./store";

export type ToLibrary =
  | { module: WebAssembly.Module }
  | { id: number; method: keyof Library; args: unknown[] }
  | { stop: number };

export type FromLibrary = { id: number } & (
  | { progress: Report }
  | { value: unknown }
  /** After a crash, the module must not be used again. */
  | { refusal: Coded; crashed: boolean }
);

let library: Promise<Library>;
const imports = new Map<number, AbortController>();
const post = (message: FromLibrary): void => postMessage(message);

function explain(failure: unknown): { refusal: Coded; crashed: boolean } {
  if (failure instanceof DOMException)
    return {
      refusal: classify(failure) === "full" ? STORAGE_FULL : STORAGE_REFUSED,
      crashed: false,
    };
  if (!(failure instanceof Error)) return { refusal: failure as Coded, crashed: false };
  console.warn("The library has stopped:", failure);
  return { refusal: NO_MEMORY, crashed: true };
}

async function call(id: number, method: keyof Library, args: unknown[]): Promise<void> {
  if (method === "add") {
    const stop = new AbortController();
    imports.set(id, stop);
    const onProgress = (progress: Report): void => post({ id, progress });
    args[2] = { ...(args[2] as object), onProgress, signal: stop.signal };
  }
  try {
    post({ id, value: await Reflect.apply((await library)[method], undefined, args) });
  } catch (failure) {
    post({ id, ...explain(failure) });
  }
  imports.delete(id);
}

addEventListener("message", ({ data }: MessageEvent<ToLibrary>) => {
  if ("module" in data)
    library = startModule(data.module).then((module) =>
      createLibrary(module, createLibraryStore()),
    );
  else if ("stop" in data) imports.get(data.stop)?.abort();
  else call(data.id, data.method, data.args);
});
