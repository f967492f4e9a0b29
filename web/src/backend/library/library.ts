/** All that a page may ask of the library. It runs in a worker of its own. */

import { MY_GAMES, NAME_LENGTH, NO_COLLECTION } from "./constants";
import type { Picked } from "./files";
import type { Entry, Filter } from "./filter";
import { blockOf, type ImportOptions, importFiles } from "./importing";
import type { Module, Question, ReadGame } from "./module";
import { profileOf } from "./profile";
import { type GameType, Shelf } from "./shelf";
import type { Collection, LibraryStore } from "./store";

/** So that the text of a large collection is never in memory at once. */
const BLOCKS_A_READ = 16;
const RECORDS_A_FILE = 1000;

const tidy = (name: string): string => [...name.trim()].slice(0, NAME_LENGTH).join("");

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Gives a function that runs its jobs one after another. */
function createQueue(): <T>(job: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}

export type Library = ReturnType<typeof createLibrary>;

export function createLibrary(module: Module, store: LibraryStore) {
  const [reading, importing] = [createQueue(), createQueue()];
  let open: { id: string; created: number; shelf: Shelf } | undefined;
  let mine = { shelf: new Shelf(module), records: [] as string[][] };
  let restored: Promise<void> | undefined;

  function close(): void {
    open?.shelf.close();
    open = undefined;
  }

  /** Reads whatever this tab or another has added since the last time. */
  async function load(id: string, withIndex: boolean): Promise<Shelf> {
    const collection = await store.get(id);
    if (!collection) throw NO_COLLECTION;
    const { created, blocks } = collection;
    if (open?.id !== id || open.created !== created || open.shelf.blocks.length > blocks) close();
    open ??= { id, created, shelf: new Shelf(module) };
    const { shelf } = open;
    if (shelf.blocks.length < blocks)
      for (const headers of await store.read("headers", id, shelf.blocks.length))
        shelf.addHeaders(headers);
    while (withIndex && shelf.indexedBlocks < shelf.blocks.length) {
      const end = Math.min(shelf.indexedBlocks + BLOCKS_A_READ, shelf.blocks.length);
      const read = await store.read("trails", id, shelf.indexedBlocks, end - 1);
      if (!read.length) throw NO_COLLECTION;
      for (const trails of read) shelf.addTrails(trails);
    }
    return shelf;
  }

  function withShelf<T>(id: string, withIndex: boolean, use: (shelf: Shelf) => T): Promise<T> {
    const loadWhole = () =>
      load(id, withIndex).catch((failure) => {
        close();
        throw failure;
      });
    return reading(async () => use(id === MY_GAMES ? mine.shelf : await loadWhole()));
  }

  async function recordsIn(id: string, block: number): Promise<string[]> {
    const [records] =
      id === MY_GAMES ? [mine.records[block]] : await store.read("records", id, block, block);
    if (!records) throw NO_COLLECTION;
    return records;
  }

  const add = (id: string, files: Picked[], options?: ImportOptions) =>
    importing(() => importFiles(module, store, id, files, options));

  /** One that fails stays in the store, for the next time that the page is loaded. */
  function takeRestored(): Promise<void> {
    restored ??= store
      .takeRestored(async ({ id, name, records }) => {
        const fresh = { id, name: tidy(name), created: Date.now(), games: 0, blocks: 0 };
        await store.update(id, (old) => old ?? fresh);
        const files: Picked[] = [];
        while (records.length)
          files.push({ file: new Blob([records.splice(0, RECORDS_A_FILE).join("\n")]), path: "" });
        await add(id, files);
      })
      .catch(() => {});
    return restored;
  }

  async function collections(): Promise<Collection[]> {
    await takeRestored();
    return (await store.all()).sort((one, other) => other.created - one.created);
  }

  return {
    collections,
    add,

    /** Gives the id of the collection of that name, which is made if there is none. */
    create: (typed: string) =>
      reading(async () => {
        const name = tidy(typed);
        const id = (await collections()).find((each) => each.name === name)?.id ?? newId();
        const fresh = { id, name, created: Date.now(), games: 0, blocks: 0 };
        await store.update(id, (old) => old ?? fresh);
        return id;
      }),

    rename: (id: string, name: string) =>
      store.update(id, (old) => old && { ...old, name: tidy(name) }),

    remove: (id: string) => reading(() => store.remove(id).then(close)),

    facets: (id: string, filter: Filter = {}) =>
      withShelf(id, false, (shelf) => shelf.facets(filter)),

    /** The latest `count` that match, and how many do. */
    games: (id: string, filter: Filter, count: number) =>
      withShelf(id, false, (shelf) => {
        const found = shelf.find(filter);
        return { total: found.length, games: found.slice(0, count) };
      }),

    record: async (id: string, { block, at }: Entry) => (await recordsIn(id, block))[at] ?? "",

    /** The games that match, as PGN, in the order in which they came. */
    async download(id: string, filter: Filter): Promise<Blob> {
      const places = new Map<number, Set<number>>();
      for (const { block, at } of await withShelf(id, false, (shelf) => shelf.find(filter)))
        places.set(block, (places.get(block) ?? new Set<number>()).add(at));
      const parts: Blob[] = [];
      for (const [block, wanted] of [...places].sort(([one], [other]) => one - other)) {
        const records = (await recordsIn(id, block)).filter((_, at) => wanted.has(at));
        parts.push(new Blob([`${records.join("\n")}\n`]));
      }
      return new Blob(parts);
    },

    explore: (id: string, question: Question, filter: Filter) =>
      withShelf(id, true, (shelf) => shelf.explore(question, filter)),

    profile: (id: string, player: string, type: GameType) =>
      withShelf(id, true, (shelf) => profileOf(shelf, player, type)),

    async addToMine(pgn: string): Promise<void> {
      const games = [...module.read(new TextEncoder().encode(pgn))].flatMap(({ games }) => games);
      const block = blockOf(games.filter((game): game is ReadGame => !("error" in game)));
      mine.shelf.addHeaders(block.headers);
      mine.shelf.addTrails(block.trails);
      mine.records.push(block.records);
    },

    async clearMine(): Promise<void> {
      mine.shelf.close();
      mine = { shelf: new Shelf(module), records: [] };
    },
  };
}
