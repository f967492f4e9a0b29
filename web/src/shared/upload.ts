/** A backend holds one file at a time, and only for as long as the connection. */

import type { Backend, Refusal } from "../backend/backend";
import { withRetries } from "../backend/retry";

const PIECE_BYTES = 45000;
const UNREADABLE: Refusal = { code: "not-text", args: [], message: "" };

export interface Source {
  file: File;
  encoding?: string;
}

interface Options {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onSent?(fraction: number): void;
}

/** One for all backends, since one of them may pass its requests on to another. */
let held: Source | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function pieceOf(file: File, offset: number): Promise<string> {
  const piece = file.slice(offset, offset + PIECE_BYTES);
  const bytes = await piece.arrayBuffer().catch(() => Promise.reject(UNREADABLE));
  return btoa(String.fromCharCode(...new Uint8Array(bytes)));
}

async function send(backend: Backend, source: Source, { signal, onSent }: Options): Promise<void> {
  const { file, encoding } = source;
  let offset = 0;
  do {
    const piece = { offset, data: await pieceOf(file, offset), encoding };
    await withRetries(backend, () => backend.request("upload", piece, { signal }), signal, false);
    offset += PIECE_BYTES;
    onSent?.(Math.min(1, offset / file.size));
  } while (offset < file.size);
}

/** Runs requests that need the backend to hold this file. Fails if the connection is lost. */
export function withUpload<T>(
  backend: Backend,
  source: Source,
  job: () => Promise<T>,
  options: Options = {},
): Promise<T> {
  async function run(): Promise<T> {
    if (held !== source) {
      held = undefined;
      await send(backend, source, options);
      held = source;
    }
    return withRetries(backend, job, options.signal, false).catch((why: Refusal) => {
      if (why.code !== "no-upload") throw why;
      held = undefined;
      return run();
    });
  }
  const done = queue.then(run);
  queue = done.catch(() => {});
  return done;
}
