/** On a game's end sheet: how the player stands, what comes next, and the way back. */

import type { JSX } from "preact";
import { Button } from "../../../ui/Button";
import type { Words } from "../context";
import { Timer } from "../controls";
import { lastKnown } from "../following";
import { addressOf, entrantOf, myBoards, type TournamentState } from "../model";
import { boardTitle, standingText, waitText } from "../wording";
import "./table.css";

function nextText(event: TournamentState, table: string, words: Words): string {
  const self = entrantOf(event, event.you.player);
  const next = myBoards(event).find((board) => board.table !== table);
  if (next) return words("you.next", { board: boardTitle(event, next, words) });
  return self ? waitText(event, self, words) : "";
}

export default function AfterGame(props: {
  tournament: string;
  table: string;
  t: Words;
}): JSX.Element {
  const { tournament, table, t: words } = props;
  const event = lastKnown(tournament);
  return (
    <>
      {event && (
        <p class="event-after">
          <span role="status">
            <b>{standingText(event, words)}</b> {nextText(event, table, words)}
          </span>{" "}
          <Timer {...{ event, words }} />
        </p>
      )}
      <Button primary href={addressOf(tournament)}>
        {words("back")}
      </Button>
    </>
  );
}
