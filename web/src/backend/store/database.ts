/** The device's IndexedDB database. It has the server's tables and columns, under the same names. */

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export type Cell = string | number | null;
export type Row = Record<string, Cell>;

/** Each store's primary key. */
export const KEYS = {
  tables: ["id"],
  participants: ["table_id", "seat", "place"],
  events: ["table_id", "seq"],
  analyses: ["id"],
  edits: ["analysis", "seq"],
  reviews: ["game_hash"],
  nodes: ["id"],
  outages: ["from_at"],
  presence: ["table_id", "node"],
};

export type StoreName = keyof typeof KEYS;
export type Transaction = IDBPTransaction<unknown, StoreName[], "readwrite">;

const STORES = Object.keys(KEYS) as StoreName[];

/** A release that changes the stores raises this, and migrates in `upgrade`. */
const VERSION = 1;

function upgrade(database: IDBPDatabase): void {
  for (const name of STORES) {
    const store = database.createObjectStore(name, { keyPath: KEYS[name] });
    // A null is no key, so the index has only the tables that will fall due.
    if (name === "tables") store.createIndex("due", "due_at");
  }
}

/** The keys that begin with `id`, and go on with `from` or more. */
export function rowsOf(id: Cell, from = -Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, []]);
}

/** `brief` is a write that need not survive a power cut. */
export type Mode = "read" | "write" | "brief";

export interface Database {
  /** Does the work as a whole or not at all. It must wait for nothing but the transaction. */
  transact<T>(mode: Mode, work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Where a tab passes on its NOTIFY to the others. Null says that anything may have changed. */
  openTabs(): BroadcastChannel;
}

/** It is opened when first used, and again after the browser or a newer tab has closed it. */
export function createDatabase(name = "waggle"): Database {
  let opened: Promise<IDBPDatabase> | undefined;

  function close(): void {
    opened?.then((database) => database.close()).catch(() => {});
    opened = undefined;
  }

  async function begin(mode: Mode): Promise<Transaction> {
    try {
      opened ??= openDB(name, VERSION, { upgrade, blocking: close, terminated: close });
      const access = mode === "read" ? "readonly" : "readwrite";
      const durability = mode === "write" ? "strict" : "relaxed";
      return (await opened).transaction(STORES, access, { durability }) as Transaction;
    } catch (failure) {
      close();
      throw failure;
    }
  }

  return {
    openTabs: () => new BroadcastChannel(name),
    async transact(mode, work) {
      const transaction = await begin(mode);
      try {
        return (await Promise.all([work(transaction), transaction.done]))[0];
      } catch (failure) {
        // A request of an aborted transaction does not know the cause.
        if (transaction.error) throw transaction.error;
        try {
          transaction.abort();
        } catch {
          // It has ended already.
        }
        throw failure;
      }
    },
  };
}
