/** A table's title, which leads back to its tournament. It also takes the player to their next board. */

import type { JSX } from "preact";
import { t as common } from "../../../lib/i18n/locale";
import type { TableState } from "../../../protocol";
import { Glyph } from "../../../ui/Glyph";
import type { Words } from "../context";
import { lastKnown, noteVisit, useFollowed, useGoingToBoard } from "../following";
import { addressOf } from "../model";
import { boardTitle } from "../wording";
import "./table.css";

/** Long enough to see how the last game ended. */
const PAUSE_MILLISECONDS = 3000;

export default function TableTitle({ state, t }: { state: TableState; t: Words }): JSX.Element {
  const { table, tournament = "", status, you, seats } = state;
  const playing = status !== "over" && you.seats.some((seat) => !seats[seat]?.forfeit);
  const board = lastKnown(tournament)?.boards.find((each) => each.table === table);
  // A phone in mid-game has no use for everybody else's results.
  const [event] = useFollowed(tournament, !playing || !board);
  noteVisit(table);
  useGoingToBoard(playing ? undefined : event, state.ending === "aborted" ? 0 : PAUSE_MILLISECONDS);
  return (
    <a class="event-title" href={addressOf(tournament)}>
      <Glyph name="trophy" />
      <bdi>{event?.name ?? common("section.tournaments")}</bdi>
      {event && board && <small>{boardTitle(event, board, t)}</small>}
    </a>
  );
}
