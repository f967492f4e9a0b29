/** Lists of the tables at which this browser, or its user, has a seat. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { t } from "../../../lib/i18n/locale";
import { about, listedNames, remarksOn, resultOf, seatNames } from "../../../lib/names";
import { useLoaded } from "../../../lib/useLoaded";
import type { GameInfo } from "../../../protocol";
import { GamePicture } from "../../../shared/GamePicture";
import { SavedList } from "../../../shared/SavedList";
import { Question } from "../../../ui/Dialog";
import { countGames } from "../results";
import { type MyTable, waitsForMe } from "./useMyTables";

/** Each game that is new to "Match me" costs a request. */
const LATEST_COUNTED = 20;

function result({ seats }: MyTable, names: string[], cooperative: boolean): string {
  const remarks = seats.flatMap((seat, index) => {
    const said = remarksOn(seat).join(", ");
    return said ? [`${names[index]}: ${said}`] : [];
  });
  return [resultOf(seats, names, cooperative), ...remarks].join(" · ");
}

function standing(table: MyTable, names: string[], infos: GameInfo[]): string {
  const { status, must, game, peek } = table;
  const info = infos.find(({ name }) => name === game);
  if (status === "over") return result(table, names, info?.cooperative ?? false);
  if (status !== "playing") return t(`status.${status}`);
  if (info?.simultaneous || !must.length) return t("inPlay");
  if (waitsForMe(table) && peek?.seats.length === 1) return t("yourTurn");
  return about(
    "turnOf",
    must.map((seat) => names[seat] ?? ""),
  );
}

/** A game's picture, and over it the position, once anything has been played. */
function LivePicture(props: { table: MyTable; names: string[] }): JSX.Element {
  const loaded = useLoaded(() => import("../../../shared/Miniature"), []);
  return (
    <div class="live-picture">
      <GamePicture name={props.table.game} />
      {typeof loaded !== "string" && props.table.ply > 0 && <loaded.default {...props} />}
    </div>
  );
}

export interface ListProps {
  title: string;
  /** The latest first. */
  tables: MyTable[];
  remove(table: string): void;
}

export function MyTables({ title, tables, remove }: ListProps): JSX.Element {
  const backend = useBackend();
  const infos = backend.games.value;
  // A game may have ended with no page open, as on time.
  useEffect(() => {
    countGames(backend, tables.slice(0, LATEST_COUNTED));
  }, [tables[0]?.table, tables.length]);
  const [asking, ask] = useState<string | null>(null);
  const games = tables.map((table) => {
    const names = seatNames(table.seats);
    return {
      ...table,
      href: `t/${table.table}`,
      names: listedNames(table.seats),
      standing: standing(table, names, infos),
      picture: waitsForMe(table) ? <LivePicture table={table} names={names} /> : undefined,
      onRemove: () => (table.status === "over" ? remove : ask)(table.table),
    };
  });
  return (
    <>
      <SavedList
        title={title}
        games={games}
        shownAtFirst={tables.some(waitsForMe) ? 6 : undefined}
      />
      {asking && (
        <Question
          title={t("home.remove")}
          text={t("home.removeHelp")}
          label={t("home.remove")}
          action={() => remove(asking)}
          onClose={() => ask(null)}
        />
      )}
    </>
  );
}
