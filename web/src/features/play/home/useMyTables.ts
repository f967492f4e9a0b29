/** The tables for which this browser holds a token, or at which its user has a seat. */

import { useEffect, useState } from "preact/hooks";
import type { Backend } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { isGame } from "../../../games/registry";
import { isLocal } from "../../../lib/localIds";
import { me } from "../../../lib/me";
import { forgetTable, myTables, secretsOf } from "../../../lib/storage";
import type { TableSummary } from "../../../protocol";
import type { PeekedTable } from "../../../shared/Miniature";
import { fetchMine } from "../../../shared/mine";

const TABLES_A_REQUEST = 100;
const REFRESH_MILLISECONDS = 4000;

export type MyTable = PeekedTable;

export function waitsForMe({ status, must, peek }: MyTable): boolean {
  return status === "playing" && must.some((seat) => peek?.seats.includes(seat));
}

async function list(backend: Backend, ids: string[]): Promise<MyTable[]> {
  const found: TableSummary[] = [];
  for (let from = 0; from < ids.length; from += TABLES_A_REQUEST) {
    const tables = ids.slice(from, from + TABLES_A_REQUEST);
    found.push(...(await backend.request("list", { tables })).tables);
  }
  return found.filter((table): table is MyTable => isGame(table.game));
}

/** Asks only about what can have changed, and for a position only when that has. */
async function refresh(backend: Backend, known: MyTable[], mine: string[]): Promise<MyTable[]> {
  const finished = known.filter(({ status }) => status === "over");
  const ids = [...new Set([...myTables(), ...mine])].filter(
    (id) => !finished.some(({ table }) => table === id),
  );
  const listed = await list(backend, ids);
  for (const each of listed) {
    const { table, status, must, seats, ply, updated } = each;
    if (status !== "playing" || must.every((seat) => seats[seat]?.bot)) continue;
    const old = known.find((other) => other.table === table);
    each.peek = old?.ply === ply && old.updated === updated ? old.peek : undefined;
    const token = secretsOf(table)?.token;
    each.peek ??= await backend.request("peek", { table, token }).catch(() => undefined);
  }
  return [...listed, ...finished].sort((one, other) => other.updated - one.updated);
}

/** The latest first, kept fresh. If the backend cannot say, its last answer stays. */
export function useMyTables(): [tables: MyTable[], remove: (table: string) => void] {
  const backend = useBackend();
  const [tables, setTables] = useState<MyTable[]>([]);
  const [removed, setRemoved] = useState<string[]>([]);
  const link = backend.link.value;
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    let mine: string[] = [];
    async function begin(): Promise<void> {
      const own = (await fetchMine(backend, "myTables")).flatMap((page) => page.tables);
      mine = own.map(({ table }) => table);
      const held = tables.filter(({ table }) => secretsOf(table) && !mine.includes(table));
      await poll([...held, ...own.filter((table): table is MyTable => isGame(table.game))]);
    }
    async function poll(known: MyTable[]): Promise<void> {
      const fresh = await refresh(backend, known, mine).catch(() => known);
      if (!wanted) return;
      setTables(fresh);
      pollLater(fresh);
    }
    function pollLater(known: MyTable[]): void {
      timer = setTimeout(() => (document.hidden ? pollLater : poll)(known), REFRESH_MILLISECONDS);
    }
    begin();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [backend, link]);
  function remove(table: string): void {
    forgetTable(table);
    setRemoved([...removed, table]);
    if (me.peek()?.user && !isLocal(table)) backend.request("hideTable", { table }).catch(() => {});
  }
  return [tables.filter(({ table }) => !removed.includes(table)), remove];
}
