/** What is going on at a table, in sentences. */

import { games } from "../../../games/registry";
import { listOf, t } from "../../../lib/i18n/locale";
import { about, resultOf } from "../../../lib/names";
import type { Offer } from "../../../protocol";
import { isMyTurn, namesOf, type Table } from "./context";

/** The one seat of this device, which can be called "you". */
function onlySeat({ state }: Table): number | undefined {
  return state.you.seats.length === 1 ? state.you.seats[0] : undefined;
}

function whoseTurn(table: Table): string {
  const { claim, turn, you } = table.state;
  if (claim) return about("claims", namesOf(table, [claim.seat]));
  if (table.info.simultaneous) {
    if (you.viewer !== null && you.seats.length > 1)
      return t("playingAs", { name: table.names[you.viewer] ?? "" });
    return t(table.info.cooperative ? "building" : "racing");
  }
  if (isMyTurn(table) && onlySeat(table) !== undefined) return t("yourTurn");
  return about("turnOf", namesOf(table, turn.must));
}

/** What the game waits for, or how it came out. */
export function progress(table: Table): string {
  const { status, seats } = table.state;
  if (status === "over")
    return resultOf(seats, table.names, table.info.cooperative, onlySeat(table));
  return status === "playing" ? whoseTurn(table) : t(`status.${status}`);
}

export function offerText(table: Table, { kind, seat }: Offer): string {
  const names = namesOf(table, [seat]);
  return kind === "draw"
    ? t("offer.draw", { name: listOf(names) })
    : about("offer.takeback", names);
}

export function headline(table: Table): string {
  return table.state.offer ? offerText(table, table.state.offer) : progress(table);
}

/** Why a finished game came out as it did. */
export function ending({ state, game, info, log, names }: Table): string {
  const { ending, seats, view } = state;
  if (ending === "aborted") return t("ending.aborted");
  const why = ending
    ? t(`ending.${ending}`)
    : game.module.explainResult({ view, log, seats, names }, game.t);
  const demoted = info.keepsScore && seats.some(({ forfeit }) => forfeit);
  return demoted ? `${why.replace(/\.$/, "")}. ${t("ending.demoted")}` : why;
}

/** An open place, as a guest would know it: by its side, or by who is on its team. */
export function placeName({ state, name, names }: Table, seat: number): string {
  if (state.seats[seat]?.players.some(({ open }) => !open))
    return t("place.team", { name: names[seat] ?? "" });
  const side = games[name].sides?.[seat];
  return side ? t(`word.${side}`) : t("player", { number: seat + 1 });
}
