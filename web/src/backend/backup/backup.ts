/** Exports and imports all that this browser has. Load it only when needed; it needs no module. */

import { keysAfter, recall } from "../../lib/storage";
import { STORAGE_FULL, STORAGE_REFUSED } from "../library/constants";
import { createLibraryStore } from "../library/store";
import { createDatabase, type Database, type Transaction } from "../store/database";
import { classify } from "../store/query";
import { type Backup, FORMAT, KEY_PREFIX, readBackup, VERSION } from "./file";
import { mergeKey } from "./keys";
import { ID_LENGTH, type Kind, mergeLog, postponed, readLog } from "./logs";

const browsers = createDatabase();
const browsersLibrary = createLibraryStore();

function explain(failure: unknown): never {
  throw classify(failure) === "full" ? STORAGE_FULL : STORAGE_REFUSED;
}

async function readAll(transaction: Transaction): Promise<Omit<Backup, "keys">> {
  async function logs(kind: Kind) {
    const heads = await transaction.objectStore(kind).getAll();
    return Promise.all(heads.map((head) => readLog(transaction, kind, head)));
  }
  const nodes = await transaction.objectStore("nodes").getAll();
  return {
    format: FORMAT,
    version: VERSION,
    stoppedAt: Math.max(0, ...nodes.map(({ alive_at }) => alive_at)) || Date.now(),
    tables: await logs("tables"),
    analyses: await logs("analyses"),
    reviews: await transaction.objectStore("reviews").getAll(),
  };
}

/** The file has the tokens of its owner's seats. It fails with the `Refusal` `storage-refused`. */
export async function exportBackup(
  database: Database = browsers,
  library = browsersLibrary,
): Promise<File> {
  const stored = await database.transact("read", readAll).catch(explain);
  const collections = await library.save().catch(explain);
  const names = keysAfter(KEY_PREFIX).map((rest) => KEY_PREFIX + rest);
  const keys = Object.fromEntries(names.map((key) => [key, recall(key)]));
  const name = `waggle-${new Date().toISOString().slice(0, 10)}.json`;
  return new File([JSON.stringify({ ...stored, collections, keys })], name, {
    type: "application/json",
  });
}

/** How many were added or brought up to date. */
export type Imported = Record<Kind, number>;

async function mergeAll(transaction: Transaction, backup: Backup) {
  const imported: Imported = { tables: 0, analyses: 0 };
  const copies = new Map<string, string>();
  const away = Math.max(Date.now() - backup.stoppedAt, 0);
  const logs = { ...backup, tables: backup.tables.map((log) => postponed(log, away)) };
  for (const kind of ["tables", "analyses"] as const)
    for (const log of logs[kind]) {
      const { id, changed } = await mergeLog(transaction, kind, log);
      if (changed) imported[kind]++;
      if (id !== log.head.id) copies.set(String(log.head.id), id);
    }
  const reviews = transaction.objectStore("reviews");
  for (const review of backup.reviews)
    if (!(await reviews.getKey([String(review.game_hash)]))) await reviews.add(review);
  return { imported, copies };
}

/** A key that ends with an id, as a seat's token does, goes to that log's copy as well. */
function mergeKeys(keys: Backup["keys"], copies: Map<string, string>): void {
  for (const [key, value] of Object.entries(keys)) {
    const idAt = key.length - ID_LENGTH;
    const copy = copies.get(key.slice(idAt));
    for (const name of copy ? [key, key.slice(0, idAt) + copy] : [key])
      localStorage.setItem(name, JSON.stringify(mergeKey(name, recall(name), value)));
  }
}

/**
 * Adds a file's contents to what is here, and loses nothing of either. Reload the page afterwards,
 * as it holds the preferences in memory. It fails with a `Refusal`: `backup-unknown`,
 * `backup-damaged`, `backup-newer`, `storage-full` or `storage-refused`; and is safe to repeat.
 */
export async function importBackup(
  file: Blob,
  database: Database = browsers,
  library = browsersLibrary,
): Promise<Imported> {
  const backup = readBackup(await file.text().catch(() => ""));
  try {
    const merge = (transaction: Transaction) => mergeAll(transaction, backup);
    const { imported, copies } = await database.transact("write", merge);
    const tabs = database.openTabs();
    tabs.postMessage(null);
    tabs.close();
    mergeKeys(backup.keys, copies);
    if (backup.collections?.length) await library.restore(backup.collections);
    return imported;
  } catch (failure) {
    return explain(failure);
  }
}
