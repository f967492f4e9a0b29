/** For a projector: the code to join by, all the boards, and the standings. Nobody need touch it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { scoreText, t } from "../../lib/i18n/locale";
import { urlOf, useTitle } from "../../lib/router";
import { useWakeLock } from "../../lib/useWakeLock";
import type { TournamentBoard } from "../../protocol";
import Miniature, { type PeekedTable } from "../../shared/Miniature";
import { Button } from "../../ui/Button";
import { QrCode } from "../../ui/CopyLink";
import { boardNote, Pairing } from "./Boards";
import { useTournament } from "./context";
import { Timer } from "./controls";
import {
  addressOf,
  boardsOfRound,
  goesByRounds,
  isBye,
  isOver,
  type TournamentState,
} from "./model";
import { Podium } from "./Podium";
import { StandingsTable } from "./Standings";
import { useTables } from "./useTables";
import "./wall.css";
import { boardNumber, nameOf, namesOf, stageText } from "./wording";

const BOARDS_A_PAGE = 20;
const STANDINGS_A_PAGE = 16;
const PAGE_MILLISECONDS = 12000;

/** What does not fit is shown in turn, in pages of about one size. */
function usePage<Item>(items: Item[], most: number): Item[] {
  const [turn, setTurn] = useState(0);
  const pages = Math.ceil(items.length / most) || 1;
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MILLISECONDS);
    return () => clearInterval(timer);
  }, [pages === 1]);
  const size = Math.ceil(items.length / pages);
  return items.slice((turn % pages) * size).slice(0, size);
}

function boardsOnShow(event: TournamentState): TournamentBoard[] {
  if (goesByRounds(event))
    return boardsOfRound(event, event.round).filter((board) => !isBye(board));
  return event.boards.filter(({ ranks }) => !ranks);
}

function WallBoard({ board, table }: { board: TournamentBoard; table?: PeekedTable }): JSX.Element {
  const { event, words } = useTournament();
  const info = useBackend().games.value.find(({ name }) => name === event.game);
  const number = boardNumber(event, board);
  const scores =
    info?.keepsScore && !board.ranks
      ? table?.seats.map(({ score }) => scoreText(score))
      : undefined;
  return (
    <li class="wall-board" data-playing={!board.ranks}>
      <span class="event-board-number">{number}</span>
      <Pairing board={board} scores={scores} />
      {board.table ? (
        <a class="wall-position" href={`t/${board.table}`} aria-label={words("watch", { number })}>
          {table?.status === "countdown" && t("status.countdown")}
          {table && <Miniature table={table} names={namesOf(event, board.numbers)} />}
        </a>
      ) : (
        <small>{boardNote(event, board, words)}</small>
      )}
    </li>
  );
}

function WallBoards(): JSX.Element {
  const { event, words } = useTournament();
  const boards = usePage(boardsOnShow(event), BOARDS_A_PAGE);
  const ids = boards.flatMap(({ table }) => table ?? []);
  const tables = useTables(ids);
  const byes = goesByRounds(event) ? boardsOfRound(event, event.round).filter(isBye) : [];
  // A position wants a square, and two names a wide strip.
  const rows = Math.round(Math.sqrt(boards.length * (ids.length ? 0.7 : 2)));
  const columns = Math.ceil(boards.length / rows);
  if (!boards.length) return <p class="event-empty">{words("desk.idle")}</p>;
  return (
    <div class="wall-round">
      <ul class="wall-boards" data-real={!ids.length} style={{ "--columns": columns }}>
        {boards.map((board) => (
          <WallBoard key={board.board} board={board} table={tables.get(board.table ?? "")} />
        ))}
      </ul>
      {byes.length > 0 && (
        <p>
          {words("bye")}:{" "}
          {namesOf(
            event,
            byes.flatMap(({ numbers }) => numbers),
          ).join(", ")}
        </p>
      )}
    </div>
  );
}

function Gathering({ url }: { url: string }): JSX.Element {
  const { event, words } = useTournament();
  return (
    <main class="wall-gathering">
      <div class="wall-code">
        <h2>{words("wall.scan")}</h2>
        <QrCode url={url} />
        <p>{url}</p>
      </div>
      <div>
        <h2>{words("playerCount", { count: event.standings.length })}</h2>
        <ul class="wall-names">
          {usePage(event.standings, 60).map(({ player }) => (
            <li key={player}>
              <bdi>{nameOf(event, player)}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}

export function Wall(): JSX.Element {
  const { event, words } = useTournament();
  const address = addressOf(event.tournament);
  const rows = usePage(event.standings, STANDINGS_A_PAGE);
  const over = isOver(event);
  useTitle(words("wall"), event.name);
  useWakeLock(true);
  const fill = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <div class="wall">
      <header>
        <Button quiet glyph="back" label={words("back")} href={address} />
        <h1>
          <bdi>{event.name}</bdi>
        </h1>
        <p class="wall-stage">
          {stageText(event, words)} {event.draft && <span class="badge">{words("draft")}</span>}{" "}
          <Timer {...{ event, words }} />
        </p>
        {document.fullscreenEnabled && (
          <Button quiet glyph="expand" label={words("wall.fill")} onClick={fill} />
        )}
      </header>
      {event.round || over ? (
        <main class="wall-play">
          {over ? <Podium /> : <WallBoards />}
          <aside>
            <StandingsTable rows={rows} />
            <QrCode url={urlOf(address)} />
          </aside>
        </main>
      ) : (
        <Gathering url={urlOf(address)} />
      )}
    </div>
  );
}
