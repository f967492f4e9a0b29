/** The visitor's own part: getting in, their board, and what they wait for. */

import type { JSX } from "preact";
import { listOf, t } from "../../lib/i18n/locale";
import { me } from "../../lib/me";
import { preferences } from "../../lib/preferences";
import { dropHash } from "../../lib/router";
import type { Entrant, TournamentBoard } from "../../protocol";
import { signInFrom } from "../../shared/comingBack";
import { useTurns } from "../../shared/useTurns";
import { Button } from "../../ui/Button";
import { MyName } from "../../ui/Field";
import { Pairing } from "./Boards";
import { useTournament } from "./context";
import { AskFirst, DialogButton, Form } from "./controls";
import { addressOf, entrantOf, myBoards } from "./model";
import { ResultForm } from "./ResultForm";
import { boardTitle, nameOf, namesOf, resultText, standingText, waitText } from "./wording";

export function JoinForm(): JSX.Element {
  const { event, words, act } = useTournament();
  if (me.value?.account === "guest" && !event.settings.guests && !event.you.organiser)
    return (
      <>
        <p>{words("join.members")}</p>
        <Button primary onClick={() => signInFrom(addressOf(event.tournament))}>
          {t("signIn")}
        </Button>
      </>
    );
  return (
    <Form
      class="event-inline"
      onSubmit={() => act("joinTournament", { name: preferences.value.name.trim() })}
    >
      <MyName required />
      <Button primary type="submit" disabled={!me.value}>
        {words("join")}
      </Button>
    </Form>
  );
}

/** A link works once, so it waits for a press, in case another app has only opened it to look. */
export function SeatOffer({ seatKey }: { seatKey: string }): JSX.Element {
  const { words, act } = useTournament();
  const take = async () => (await act("useSeatLink", { key: seatKey })) && dropHash();
  return (
    <section class="sheet listing event-you">
      <h2>{words("seat.title")}</h2>
      <p>{words("seat.about")}</p>
      <div class="chips">
        <Button primary disabled={!me.value} onClick={take}>
          {words("seat.take")}
        </Button>
        <Button onClick={dropHash}>{t("cancel")}</Button>
      </div>
    </section>
  );
}

function Report({ board }: { board: TournamentBoard }): JSX.Element {
  const { event, words, act } = useTournament();
  const { report, numbers } = board;
  const agreed = report?.confirmed.includes(numbers.indexOf(event.you.player ?? 0));
  const result = report && resultText(namesOf(event, numbers), report.ranks, words);
  return (
    <>
      <p role="status">
        {result ? words(agreed ? "report.sent" : "report.asked", { result }) : words("report.help")}
      </p>
      <div class="chips">
        {report && !agreed && (
          <Button
            primary
            onClick={() => act("reportResult", { board: board.board, ranks: report.ranks })}
          >
            {words("report.confirm")}
          </Button>
        )}
        <DialogButton
          primary={!report}
          text={words(report ? "report.other" : "report.enter")}
          heading={boardTitle(event, board, words)}
        >
          <ResultForm board={board} request="reportResult" />
        </DialogButton>
      </div>
    </>
  );
}

function MyBoard({ board }: { board: TournamentBoard }): JSX.Element {
  const { event, words } = useTournament();
  return (
    <div class="listing event-my-board">
      <h3>{boardTitle(event, board, words)}</h3>
      <Pairing board={board} withSides />
      {board.table ? (
        <Button primary glyph="play" href={`t/${board.table}`}>
          {words("toBoard")}
        </Button>
      ) : (
        <Report board={board} />
      )}
    </div>
  );
}

function Leaving({ self }: { self: Entrant }): JSX.Element | null {
  const { event, words, act } = useTournament();
  const { status } = self;
  if (event.status === "finished" || status === "removed") return null;
  if (status === "paused" || status === "withdrawn")
    return (
      <Button primary onClick={() => act("joinTournament", { name: self.name })}>
        {words("you.return")}
      </Button>
    );
  return (
    <div class="chips event-minor">
      {status === "active" && event.status === "running" && !event.league && (
        <Button onClick={() => act("leaveTournament", { pause: true })}>
          {words("you.pause")}
        </Button>
      )}
      <AskFirst
        text={words("you.leave")}
        question={words("you.leaveQuestion")}
        warning={words("you.leaveWarning")}
        action={() => act("leaveTournament", {})}
      />
    </div>
  );
}

function Outsider(): JSX.Element | null {
  const { event, words, act } = useTournament();
  if (event.status === "finished") return null;
  const { displaced } = event.you;
  return (
    <section class="sheet listing event-you">
      <h2>{words(displaced ? "displaced" : "join.title")}</h2>
      {displaced ? (
        <Button onClick={() => act("joinTournament", {})}>{words("displaced.back")}</Button>
      ) : (
        <JoinForm />
      )}
    </section>
  );
}

/** A league's player has many games at once. Those that wait for them come first. */
function MyGames({ boards }: { boards: TournamentBoard[] }): JSX.Element {
  const { event } = useTournament();
  const waiting = useTurns()?.map(({ table }) => table.table) ?? [];
  const waits = ({ table = "" }: TournamentBoard) => waiting.includes(table);
  return (
    <ul class="rows">
      {[...boards.filter(waits), ...boards.filter((board) => !waits(board))].map((board) => (
        <li key={board.board}>
          <bdi class="row-text player">
            {listOf(
              namesOf(
                event,
                board.numbers.filter((player) => player !== event.you.player),
              ),
            )}
          </bdi>
          <Button primary={waits(board)} href={`t/${board.table}`}>
            {t(waits(board) ? "yourTurn" : "inPlay")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function You(): JSX.Element {
  const { event, words } = useTournament();
  const self = entrantOf(event, event.you.player);
  if (!self) return <Outsider />;
  const boards = myBoards(event);
  const many = event.league ? boards.filter(({ table }) => table) : [];
  const standing = standingText(event, words);
  return (
    <section class="sheet listing event-you">
      <div>
        <h2>{words("you.are", { name: nameOf(event, self.player) })}</h2>
        {standing && <p class="listing-note">{standing}</p>}
      </div>
      {many.length > 0 && <MyGames boards={many} />}
      {boards
        .filter((board) => !many.includes(board))
        .map((board) => (
          <MyBoard key={board.board} board={board} />
        ))}
      {!boards.length && <p role="status">{waitText(event, self, words)}</p>}
      <Leaving self={self} />
    </section>
  );
}
