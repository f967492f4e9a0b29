/** The positions on a wall. `peek` gives a spectator's view, whoever asks, so no hand can show. */

import { useEffect, useState } from "preact/hooks";
import type { Backend } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { isGame } from "../../games/registry";
import type { PeekedTable } from "../../shared/Miniature";

/** With a full wall, this keeps well within a socket's limit on requests. */
const REFRESH_MILLISECONDS = 1500;

type Tables = Map<string, PeekedTable>;

async function refresh(backend: Backend, tables: string[], known: Tables): Promise<Tables> {
  const fresh: Tables = new Map();
  for (const summary of (await backend.request("list", { tables })).tables) {
    const { table, game, ply, updated, status } = summary;
    const old = known.get(table);
    if (old?.ply === ply && old.updated === updated) fresh.set(table, { ...old, status });
    else if (isGame(game))
      fresh.set(table, { ...summary, game, peek: await backend.request("peek", { table }) });
  }
  return fresh;
}

export function useTables(ids: string[]): Tables {
  const backend = useBackend();
  const [tables, setTables] = useState<Tables>(new Map());
  useEffect(() => {
    if (!ids.length) return;
    let wanted = true;
    let timer = 0;
    async function poll(known: Tables): Promise<void> {
      const fresh = document.hidden ? known : await refresh(backend, ids, known).catch(() => known);
      if (!wanted) return;
      setTables(fresh);
      timer = window.setTimeout(() => poll(fresh), REFRESH_MILLISECONDS);
    }
    poll(tables);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [backend, ids.join()]);
  return tables;
}
