/** Brings the user's finished tables to the library's worker, for the explorer. */

import type { Backend } from "../../backend/backend";
import { library, libraryRestarts } from "../../backend/library/client";
import { localBackend } from "../../backend/local";
import { withRetries } from "../../backend/retry";
import { isLocal } from "../../lib/localIds";
import { me } from "../../lib/me";
import { myTables } from "../../lib/storage";
import type { TableSummary } from "../../protocol";
import { fetchMine } from "../../shared/mine";

const TABLES_A_LIST = 100;
const RECORDS_A_REQUEST = 10;

/** What the worker has, and for whom. */
let held = { owner: "", tables: new Set<string>() };
let last: Promise<unknown> = Promise.resolve();

async function listTables(backend: Backend, ids: string[]): Promise<TableSummary[]> {
  const found: TableSummary[] = [];
  while (ids.length) {
    const tables = ids.splice(0, TABLES_A_LIST);
    const list = () => backend.request("list", { tables });
    found.push(...(await withRetries(backend, list, undefined, false)).tables);
  }
  return found;
}

async function bring(backend: Backend, tables: TableSummary[], game: string): Promise<void> {
  const over = tables.filter(
    (each) => each.game === game && each.status === "over" && each.ending !== "aborted",
  );
  const ids = [...new Set(over.map(({ table }) => table))].filter((id) => !held.tables.has(id));
  while (ids.length) {
    const some = ids.splice(0, RECORDS_A_REQUEST);
    const ask = () => backend.request("records", { tables: some });
    await library.addToMine((await withRetries(backend, ask, undefined, false)).record);
    for (const id of some) held.tables.add(id);
  }
}

async function update(server: Backend | undefined, game: string): Promise<void> {
  const owner = `${libraryRestarts.peek()} ${me.peek()?.user}`;
  if (held.owner !== owner) {
    await library.clearMine();
    held = { owner, tables: new Set() };
  }
  const fresh = myTables().filter((id) => !held.tables.has(id));
  const device = localBackend();
  await bring(device, await listTables(device, fresh.filter(isLocal)), game);
  if (server?.link.peek() !== "online") return;
  const own = (await fetchMine(server, "myTables")).flatMap(({ tables }) => tables);
  const others = fresh.filter((id) => !isLocal(id) && !own.some(({ table }) => table === id));
  await bring(server, [...own, ...(await listTables(server, others))], game);
}

/** A server that is out of reach adds nothing. */
export function updateMine(server: Backend | undefined, game: string): Promise<void> {
  const done = last.then(() => update(server, game));
  last = done.catch(() => {});
  return done;
}
