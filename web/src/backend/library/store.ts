/**
 * The collections, in an IndexedDB database of their own, so that an import never holds up a move.
 * A collection is a list of blocks that only grows. Each block is split over three stores, as a
 * list, the explorer and a download each need only one part of it.
 */

import { type IDBPDatabase, openDB } from "idb";

export interface Collection {
  id: string;
  name: string;
  created: number;
  games: number;
  blocks: number;
}

export interface Header {
  /** The same for the same game, whatever file it came from. */
  id: string;
  game: string;
  /** The options that make its type, where its game has types. */
  type: Record<string, string>;
  players: string[];
  /** As 20240418, with zeros for what is not known. */
  date: number;
  event: string;
  plies: number;
  winners: number[];
}

/** Each list has an item for each game. A game with no explorer has an empty trail. */
export interface Block {
  headers: Header[];
  trails: string[];
  records: string[];
}

/** A collection as a backup has it. */
export interface Saved extends Pick<Collection, "id" | "name"> {
  records: string[];
}

const PARTS = ["headers", "trails", "records"] as const;
const VERSION = 1;

function upgrade(database: IDBPDatabase): void {
  database.createObjectStore("collections", { keyPath: "id" });
  for (const part of PARTS) database.createObjectStore(part);
  // A backup's games wait here until the module has read them.
  database.createObjectStore("restored", { autoIncrement: true });
}

const blocksOf = (id: string, from = 0, to = Infinity) => IDBKeyRange.bound([id, from], [id, to]);

export type LibraryStore = ReturnType<typeof createLibraryStore>;

export function createLibraryStore(name = "waggle-library") {
  let opened: Promise<IDBPDatabase> | undefined;

  function close(): void {
    opened?.then((database) => database.close()).catch(() => {});
    opened = undefined;
  }

  async function open(): Promise<IDBPDatabase> {
    opened ??= openDB(name, VERSION, { upgrade, blocking: close, terminated: close });
    return opened.catch((failure) => {
      close();
      throw failure;
    });
  }

  const all = async (): Promise<Collection[]> => (await open()).getAll("collections");

  async function read<Part extends keyof Block>(
    part: Part,
    id: string,
    from?: number,
    to?: number,
  ): Promise<Block[Part][]> {
    return (await open()).getAll(part, blocksOf(id, from, to));
  }

  return {
    all,
    read,
    get: async (id: string): Promise<Collection | undefined> =>
      (await open()).get("collections", id),

    /** Gives `change` the stored row, if there is one, and stores what that gives. */
    async update(id: string, change: (old?: Collection) => Collection | undefined): Promise<void> {
      const transaction = (await open()).transaction("collections", "readwrite");
      const changed = change(await transaction.store.get(id));
      await Promise.all([changed && transaction.store.put(changed), transaction.done]);
    },

    /** False if the collection does not have just `number` blocks, as another tab has changed it. */
    async append(id: string, number: number, block: Block): Promise<boolean> {
      const transaction = (await open()).transaction(["collections", ...PARTS], "readwrite");
      const collections = transaction.objectStore("collections");
      const old: Collection | undefined = await collections.get(id);
      if (old?.blocks !== number) return false;
      await Promise.all([
        collections.put({ ...old, blocks: number + 1, games: old.games + block.headers.length }),
        ...PARTS.map((part) => transaction.objectStore(part).add(block[part], [id, number])),
        transaction.done,
      ]).catch((failure) => Promise.reject(transaction.error ?? failure));
      return true;
    },

    async remove(id: string): Promise<void> {
      const transaction = (await open()).transaction(["collections", ...PARTS], "readwrite");
      await Promise.all([
        transaction.objectStore("collections").delete(id),
        ...PARTS.map((part) => transaction.objectStore(part).delete(blocksOf(id))),
        transaction.done,
      ]);
    },

    /** All that a backup needs, with whatever still waits to be restored. */
    async save(): Promise<Saved[]> {
      const waiting: Saved[] = await (await open()).getAll("restored");
      const saved = (await all()).map(async ({ id, name }) => {
        return { id, name, records: (await read("records", id)).flat() };
      });
      return [...(await Promise.all(saved)), ...waiting];
    },

    async restore(saved: Saved[]): Promise<void> {
      const transaction = (await open()).transaction("restored", "readwrite");
      await Promise.all([...saved.map((each) => transaction.store.add(each)), transaction.done]);
    },

    /** Passes on each restored collection, and forgets it once that has worked. */
    async takeRestored(take: (saved: Saved) => Promise<unknown>): Promise<void> {
      const database = await open();
      for (const key of await database.getAllKeys("restored")) {
        const saved = await database.get("restored", key);
        if (saved) await take(saved);
        await database.delete("restored", key);
      }
    },
  };
}
