/** What is going on at a table, in sentences. */

import { listOf, scoreText, t } from "../../../lib/i18n/locale";
import { resultOf } from "../../../lib/names";
import { isMyTurn, namesOf, type Table } from "./context";

/** The one seat of this device, which can be called "you". */
function onlySeat({ state }: Table): number | undefined {
  return state.you.seats.length === 1 ? state.you.seats[0] : undefined;
}

function whoseTurn(table: Table): string {
  const { claim, turn, you } = table.state;
  if (claim) return t("claims", { name: table.names[claim.seat] ?? "" });
  if (table.info.simultaneous) {
    if (you.viewer !== null && you.seats.length > 1)
      return t("playingAs", { name: table.names[you.viewer] ?? "" });
    return t(table.info.cooperative ? "building" : "racing");
  }
  if (isMyTurn(table) && onlySeat(table) !== undefined) return t("yourTurn");
  return t("turnOf", { name: listOf(namesOf(table, turn.must)) });
}

export function headline(table: Table): string {
  const { status, offer, seats } = table.state;
  if (offer) return t(`offer.${offer.kind}`, { name: table.names[offer.seat] ?? "" });
  if (status === "over")
    return resultOf(seats, table.names, table.info.cooperative, onlySeat(table));
  return status === "playing" ? whoseTurn(table) : t(`status.${status}`);
}

/** How a game ended: by the players' doing, by the scores, or as the rules' last news has it. */
export function ending(table: Table): string {
  const { ending, seats } = table.state;
  if (ending) return t(`ending.${ending}`);
  if (table.info.cooperative) return "";
  if (table.info.keepsScore) return seats.map(({ score }) => scoreText(score)).join(" : ");
  const news = table.log.at(-1)?.notes.filter((note) => note.seat === null);
  const last = news?.at(-1);
  return last ? table.explain(last) : "";
}
