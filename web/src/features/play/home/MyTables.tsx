/** The tables at which this browser has a seat. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Backend } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { type GameName, isGame } from "../../../games/registry";
import { listOf, t } from "../../../lib/i18n/locale";
import { resultOf, seatNames } from "../../../lib/names";
import { myTables } from "../../../lib/storage";
import type { GameInfo, TableSummary } from "../../../protocol";
import { SavedList } from "../../../shared/SavedList";

const TABLES_A_REQUEST = 100;

type Summary = TableSummary & { game: GameName };

async function fetchSummaries(backend: Backend): Promise<Summary[]> {
  const ids = myTables();
  const found: TableSummary[] = [];
  while (ids.length)
    found.push(
      ...(await backend.request("list", { tables: ids.splice(0, TABLES_A_REQUEST) })).tables,
    );
  return found
    .filter((table): table is Summary => isGame(table.game))
    .sort((one, other) => other.updated - one.updated);
}

/** The latest first. If the server cannot say, the last answer stays until it is back. */
export function useMyTables(): Summary[] {
  const backend = useBackend();
  const [tables, setTables] = useState<Summary[]>([]);
  const online = backend.link.value === "online";
  useEffect(() => {
    if (online) fetchSummaries(backend).then(setTables, () => {});
  }, [backend, online]);
  return tables;
}

function standing(
  { status, must, seats, game }: Summary,
  names: string[],
  infos: GameInfo[],
): string {
  const info = infos.find(({ name }) => name === game);
  if (status === "over") return resultOf(seats, names, info?.cooperative ?? false);
  if (status !== "playing") return t(`status.${status}`);
  if (info?.simultaneous || !must.length) return t("inPlay");
  return t("turnOf", { name: listOf(must.map((seat) => names[seat] ?? "")) });
}

export function TableList({ title, tables }: { title: string; tables: Summary[] }): JSX.Element {
  const infos = useBackend().games.value;
  const games = tables.map((table) => {
    const names = seatNames(table.seats);
    return { ...table, href: `t/${table.table}`, names, standing: standing(table, names, infos) };
  });
  return <SavedList title={title} games={games} />;
}
