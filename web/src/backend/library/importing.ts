/** Adds the games of some files to a collection, a block at a time. */

import type { Coded, ReadError } from "../../protocol";
import { COLLECTION_FULL, COLLECTION_GAMES_MAX, NO_COLLECTION } from "./constants";
import { type Picked, type Unpacked, unpack } from "./files";
import type { Batch, Module, ReadGame } from "./module";
import type { Block, Header, LibraryStore } from "./store";

const BLOCK_GAMES = 256;
const PROBLEMS_LISTED = 1000;
const PROGRESS_GAP = 100;

/** A bad game, a file that was not read, or with `warning`, a doubt about a game that came in. */
export type Problem = Coded & Partial<ReadError> & { path: string; warning?: boolean };

export interface Report {
  /** Of all the files, from 0 to 1. */
  fraction: number;
  added: number;
  /** Those that the collection had already. */
  known: number;
  problemCount: number;
  /** The first of them. */
  problems: Problem[];
}

export interface ImportOptions {
  /** For the files that are not UTF-8. */
  encoding?: string;
  onProgress?(report: Report): void;
  /** What has been read by then is kept. */
  signal?: AbortSignal;
}

function dateOf(text = ""): number {
  const [, year = 0, month = 0, day = 0] =
    /^(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?(?!\d)/.exec(text) ?? [];
  return Number(year) * 10000 + Number(month) * 100 + Number(day);
}

function headerOf({ id, game, type, players, tags, plies, winners }: ReadGame): Header {
  const event = /[^?]/.test(tags.Event ?? "") ? (tags.Event ?? "") : "";
  return { id, game, type, players, date: dateOf(tags.Date), event, plies, winners };
}

export function blockOf(games: ReadGame[]): Block {
  return {
    headers: games.map(headerOf),
    trails: games.map(({ trail }) => trail ?? ""),
    records: games.map(({ record }) => record),
  };
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Gives the function that stores those of some games which are new, and says how many they were. */
function appender(store: LibraryStore, id: string): (games: ReadGame[]) => Promise<number> {
  const known = new Set<string>();
  let blocks = 0;
  return async (games) => {
    for (;;) {
      if (((await store.get(id))?.blocks ?? -1) < blocks) throw NO_COLLECTION;
      for (const headers of await store.read("headers", id, blocks)) {
        for (const header of headers) known.add(header.id);
        blocks++;
      }
      const seen = new Set<string>();
      const fresh = games.filter(({ id }) => !known.has(id) && !seen.has(id) && seen.add(id));
      const fitting = fresh.slice(0, COLLECTION_GAMES_MAX - known.size);
      if (fitting.length && !(await store.append(id, blocks, blockOf(fitting)))) continue;
      if (fitting.length < fresh.length) throw COLLECTION_FULL;
      return fresh.length;
    }
  };
}

export async function importFiles(
  module: Module,
  store: LibraryStore,
  id: string,
  files: Picked[],
  { encoding, onProgress, signal }: ImportOptions = {},
): Promise<Report> {
  const report: Report = { fraction: 0, added: 0, known: 0, problemCount: 0, problems: [] };
  const append = appender(store, id);
  const waiting: ReadGame[] = [];
  let toldAt = 0;

  function note(problem: Problem): void {
    if (report.problemCount++ < PROBLEMS_LISTED) report.problems.push(problem);
  }

  async function flush(): Promise<void> {
    const games = waiting.splice(0);
    const added = await append(games);
    report.added += added;
    report.known += games.length - added;
  }

  async function take({ games, fraction }: Batch, { path, from, to }: Unpacked): Promise<void> {
    for (const game of games) {
      if ("error" in game) note({ ...game.error, path });
      else {
        waiting.push(game);
        for (const warning of game.warnings ?? [])
          note({ ...warning, path, game: game.game, warning: true });
      }
    }
    if (waiting.length >= BLOCK_GAMES) await flush();
    report.fraction = from + (to - from) * fraction;
    if (performance.now() - toldAt < PROGRESS_GAP) return;
    onProgress?.(report);
    // A file of bad games waits for nothing, and the worker must still hear the page.
    await new Promise((resolve) => setTimeout(resolve));
    toldAt = performance.now();
  }

  try {
    for await (const file of unpack(files)) {
      if ("refusal" in file) note({ ...file.refusal, path: file.path });
      else
        for (const batch of module.read(
          file.bytes,
          encoding && !isUtf8(file.bytes) ? encoding : "",
        )) {
          await take(batch, file);
          if (signal?.aborted) break;
        }
      if (signal?.aborted) break;
    }
    await flush();
  } catch (failure) {
    onProgress?.(report);
    throw failure;
  }
  return { ...report, fraction: 1 };
}
