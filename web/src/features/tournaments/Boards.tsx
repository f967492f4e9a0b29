/** Who meets whom, and how it came out. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { games, isGame } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import type { TournamentBoard } from "../../protocol";
import { Button } from "../../ui/Button";
import "./boards.css";
import { useTournament, type Words } from "./context";
import { ActDialog, Select, useHead } from "./controls";
import {
  boardsOfRound,
  goesByRounds,
  isBye,
  isDraft,
  isInPlay,
  type TournamentState,
} from "./model";
import { BoardActs } from "./organiser/BoardActs";
import { RESULTS_OF_TWO } from "./ResultForm";
import {
  boardNumber,
  boardTitle,
  choicesOf,
  nameOf,
  namesOf,
  pointsText,
  resultText,
  sideName,
} from "./wording";

const SCORES_OF_TWO = ["1–0", "½–½", "0–1"];

export function Pairing(props: {
  board: TournamentBoard;
  withSides?: boolean;
  /** Of a game under way. */
  scores?: string[];
}): JSX.Element {
  const { event, words } = useTournament();
  const { numbers, ranks, points, absent } = props.board;
  const sides = isGame(event.game) ? games[event.game].sides : undefined;
  return (
    <ol class="event-pairing">
      {numbers.map((player, seat) => (
        <li key={seat} data-mine={player === event.you.player} data-won={ranks?.[seat] === 1}>
          {!isBye(props.board) && (
            <span
              class="event-seat"
              role="img"
              aria-label={sideName(event, seat)}
              data-side={sides?.[seat]}
              style={sides ? undefined : { color: `var(--seat-${seat})` }}
            >
              {!sides && seat + 1}
            </span>
          )}
          <bdi>{nameOf(event, player)}</bdi>
          {props.withSides && sides && <small aria-hidden="true">{sideName(event, seat)}</small>}
          {absent?.includes(seat) && <small>{words("absent")}</small>}
          {props.scores && <small class="event-score">{props.scores[seat]}</small>}
          {points && <b>{pointsText(points[seat] ?? 0)}</b>}
        </li>
      ))}
    </ol>
  );
}

export function boardNote(event: TournamentState, board: TournamentBoard, words: Words): string {
  const { report, ranks, real, ruled, numbers } = board;
  if (isBye(board)) return words("bye");
  if (report && !ranks)
    return words("reported", { result: resultText(namesOf(event, numbers), report.ranks, words) });
  if (ranks && !ranks.some(Boolean)) return words("result.void");
  if (real) return event.settings.real ? "" : words("realTiles");
  if (ruled) return t("ending.ruling");
  return isInPlay(event, board) ? t("inPlay") : "";
}

/** A whole evening on real tables is one press a board. */
function QuickResult({ board }: { board: TournamentBoard }): JSX.Element {
  const { event, words, act } = useTournament();
  const names = namesOf(event, board.numbers);
  return (
    <div class="event-quick">
      {RESULTS_OF_TWO.map((ranks, index) => (
        <Button
          key={index}
          title={resultText(names, ranks, words)}
          aria-pressed={ranks.join() === board.ranks?.join()}
          onClick={() => act("setResult", { board: board.board, ranks })}
        >
          {SCORES_OF_TWO[index]}
        </Button>
      ))}
    </div>
  );
}

function BoardRow({ board, manage }: { board: TournamentBoard; manage(): void }): JSX.Element {
  const { event, words } = useTournament();
  const number = boardNumber(event, board);
  const note = boardNote(event, board, words);
  const current =
    event.status !== "finished" && (!goesByRounds(event) || board.round === event.round);
  const quick = board.real && board.numbers.length === 2 && current && !isDraft(event, board);
  return (
    <li class="event-board" data-playing={isInPlay(event, board)}>
      <span class="event-board-number">{isBye(board) ? "–" : number}</span>
      <div>
        <Pairing board={board} />
        {note && <small>{note}</small>}
      </div>
      {board.table && (
        <Button quiet glyph="eye" label={words("watch", { number })} href={`t/${board.table}`} />
      )}
      {event.you.organiser && (!isBye(board) || (current && event.format === "swiss")) && (
        <Button
          quiet
          glyph="menu"
          label={isBye(board) ? words("manage.bye") : words("manage.board", { number })}
          onClick={manage}
        />
      )}
      {event.you.organiser && quick && <QuickResult board={board} />}
    </li>
  );
}

function RoundPicker({
  round,
  choose,
}: {
  round: number;
  choose(round: number): void;
}): JSX.Element {
  const { event, words } = useTournament();
  return (
    <div class="event-round">
      <Button
        quiet
        data-repeats
        glyph="back"
        label={words("round.back")}
        disabled={round <= 1}
        onClick={() => choose(round - 1)}
      />
      <h2 aria-live="polite">
        {words("round", { round })}{" "}
        {event.draft && round === event.round && <span class="badge">{words("draft")}</span>}
      </h2>
      <Button
        quiet
        data-repeats
        glyph="next"
        label={words("round.next")}
        disabled={round >= event.round}
        onClick={() => choose(round + 1)}
      />
    </div>
  );
}

/** A league's boards keep their places, so that its results can be entered in a row. */
function withoutRounds({ boards, league }: TournamentState): TournamentBoard[] {
  const games = boards.filter((board) => !isBye(board));
  if (league) return games;
  return [...games.filter(({ ranks }) => !ranks), ...games.filter(({ ranks }) => ranks).reverse()];
}

export function Boards(): JSX.Element {
  const { event, words } = useTournament();
  const [chosen, setChosen] = useState<{ round: number; latest: number }>();
  const [managedNumber, manage] = useState<number>();
  const round = chosen?.latest === event.round ? chosen.round : event.round;
  const [only, setOnly] = useState(0);
  const byRounds = goesByRounds(event);
  const isWanted = ({ numbers }: TournamentBoard) => !only || numbers.includes(only);
  const [boards, more] = useHead(
    byRounds ? boardsOfRound(event, round) : withoutRounds(event).filter(isWanted),
    60,
  );
  const managed = event.boards.find(({ board }) => board === managedNumber);
  return (
    <>
      {byRounds && (
        <RoundPicker
          round={round}
          choose={(next) => setChosen({ round: next, latest: event.round })}
        />
      )}
      {!byRounds && (
        <Select
          label={words("column.player")}
          value={only}
          choices={[
            [0, words("boards.all")],
            ...choicesOf(
              event,
              event.standings.map(({ player }) => player),
            ),
          ]}
          onChange={setOnly}
        />
      )}
      <ul class="event-boards">
        {boards.map((board) => (
          <BoardRow key={board.board} board={board} manage={() => manage(board.board)} />
        ))}
      </ul>
      {more}
      {managed && (
        <ActDialog
          title={isBye(managed) ? words("bye") : boardTitle(event, managed, words)}
          onClose={() => manage(undefined)}
        >
          <Pairing board={managed} />
          <BoardActs board={managed} />
        </ActDialog>
      )}
    </>
  );
}
