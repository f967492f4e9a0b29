/** The tables at which this browser has a seat. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, gameInfos, link } from "../../../backend/connection";
import { type GameName, isGame } from "../../../games/registry";
import { listOf, locale, t } from "../../../lib/i18n/locale";
import { resultOf, seatNames } from "../../../lib/names";
import { myTables } from "../../../lib/storage";
import { useStore } from "../../../lib/store";
import type { TableSummary } from "../../../protocol";
import { GamePicture } from "../../../shared/GamePicture";

const TABLES_A_REQUEST = 100;
const SHOWN_AT_FIRST = 3;

type Summary = TableSummary & { game: GameName };

async function fetchSummaries(): Promise<Summary[]> {
  const ids = myTables();
  const found: TableSummary[] = [];
  while (ids.length)
    found.push(...(await ask("list", { tables: ids.splice(0, TABLES_A_REQUEST) })).tables);
  return found
    .filter((table): table is Summary => isGame(table.game))
    .sort((one, other) => other.updated - one.updated);
}

/** The latest first. If the server cannot say, the last answer stays until it is back. */
export function useMyTables(): Summary[] {
  const [tables, setTables] = useState<Summary[]>([]);
  const online = useStore(link) === "online";
  useEffect(() => {
    if (online) fetchSummaries().then(setTables, () => {});
  }, [online]);
  return tables;
}

function timeSince(moment: number): string {
  const words = new Intl.RelativeTimeFormat(locale.value.language, { numeric: "auto" });
  const minutes = Math.floor((Date.now() - moment) / 60000);
  if (minutes < 1) return words.format(0, "second");
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}

function standing({ status, must, seats, game }: Summary, names: string[]): string {
  const info = gameInfos.value.find(({ name }) => name === game);
  if (status === "over") return resultOf(seats, names, info?.cooperative ?? false);
  if (status !== "playing") return t(`status.${status}`);
  if (info?.simultaneous || !must.length) return t("inPlay");
  return t("turnOf", { name: listOf(must.map((seat) => names[seat] ?? "")) });
}

/** A link to a table or an analysis. */
export interface SavedGame {
  href: string;
  game: GameName;
  names: string[];
  standing: string;
  updated: number;
}

function SavedRow({ href, game, names, standing, updated }: SavedGame): JSX.Element {
  return (
    <li>
      <a class="table-row" href={href}>
        <GamePicture name={game} />
        <strong>{t(`game.${game}`)}</strong>
        <span>{names.join(" · ")}</span>
        <small>
          {standing} · {timeSince(updated)}
        </small>
      </a>
    </li>
  );
}

export function SavedList(props: { title: string; games: SavedGame[] }): JSX.Element | null {
  const { title, games } = props;
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  return (
    <section class="my-tables" aria-label={title}>
      <h2>{title}</h2>
      {games.length > SHOWN_AT_FIRST && (
        <button type="button" class="button quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t("home.fewer") : t("home.all", { count: games.length })}
        </button>
      )}
      <ul>
        {(all ? games : games.slice(0, SHOWN_AT_FIRST)).map((game) => (
          <SavedRow key={game.href} {...game} />
        ))}
      </ul>
    </section>
  );
}

export function TableList({ title, tables }: { title: string; tables: Summary[] }): JSX.Element {
  const games = tables.map((table) => {
    const names = seatNames(table.seats);
    return { ...table, href: `/t/${table.table}`, names, standing: standing(table, names) };
  });
  return <SavedList title={title} games={games} />;
}
