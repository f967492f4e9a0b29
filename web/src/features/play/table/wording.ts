/** What is going on at a table, in sentences. */

import { listOf, scoreText, signed, t } from "../../../lib/i18n/locale";
import { resultOf } from "../../../lib/names";
import type { LogEntry, Note } from "../../../protocol";
import { isMyTurn, type Narrator, namesOf, type Table } from "./context";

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

/** A note without its points. It names its seat only where that is not who moved. */
export function noteText(table: Narrator, entry: LogEntry, note: Note): string {
  const other = note.seat !== null && note.seat !== entry.actor;
  return other ? `${table.names[note.seat ?? 0]}: ${table.explain(note)}` : table.explain(note);
}

export function labelOf({ game }: Narrator, entry: LogEntry): string {
  return game.module.label?.(entry, game.t) ?? entry.text;
}

export function spoken(table: Narrator, entry: LogEntry): string {
  const { module, t: words } = table.game;
  const who = entry.actor === null ? "" : `${table.names[entry.actor]}: `;
  const notes = entry.notes.map((note) =>
    [noteText(table, entry, note), note.points && signed(note.points)].filter(Boolean).join(" "),
  );
  return [who + module.describe(entry, words), ...notes].join(". ");
}
