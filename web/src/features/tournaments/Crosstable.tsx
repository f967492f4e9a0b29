/** Every result in one table: by rival in a round robin, by round in a Swiss, and in order in an arena. */

import type { JSX } from "preact";
import { listOf } from "../../lib/i18n/locale";
import type { Standing, TournamentBoard } from "../../protocol";
import { useTournament } from "./context";
import { Scroller, useHead } from "./controls";
import { isBye, isDraft, type TournamentState } from "./model";
import { StandingsTable } from "./Standings";
import { namesOf, pointsText } from "./wording";

const countTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

function boardsByPlayer(event: TournamentState): Map<number, TournamentBoard[]> {
  const found = new Map(event.standings.map(({ player }) => [player, [] as TournamentBoard[]]));
  for (const board of event.boards.filter((each) => !isDraft(event, each)))
    for (const player of board.numbers) found.get(player)?.push(board);
  return found;
}

function outcomeOf({ ranks }: TournamentBoard, seat: number): string | undefined {
  const rank = ranks?.[seat];
  if (!ranks || ranks.every((other) => other === rank)) return undefined;
  return rank === 1 ? "won" : !rank || rank === Math.max(...ranks) ? "lost" : undefined;
}

function Result({ board, player }: { board: TournamentBoard; player: number }): JSX.Element {
  const { event, words } = useTournament();
  const seat = board.numbers.indexOf(player);
  const others = board.numbers.filter((other) => other !== player);
  const rivals = isBye(board) ? [words("bye")] : namesOf(event, others);
  const points = board.points ? pointsText(board.points[seat] ?? 0) : "…";
  const content = (
    <>
      <b>{points}</b>
      {rivals.map((rival, index) => (
        <small key={index} class={event.format === "swiss" ? undefined : "visually-hidden"}>
          {rival}
        </small>
      ))}
    </>
  );
  const looks = {
    class: "event-result",
    title: listOf(rivals),
    "data-outcome": outcomeOf(board, seat),
  };
  return board.table ? (
    <a {...looks} href={`t/${board.table}`}>
      {content}
    </a>
  ) : (
    <span {...looks}>{content}</span>
  );
}

export function Crosstable(): JSX.Element {
  const { event, words } = useTournament();
  const [rows, more] = useHead(event.standings, 40);
  const played = boardsByPlayer(event);
  const byRival = event.format === "round-robin";
  const longest = Math.max(0, ...rows.map(({ player }) => played.get(player)?.length ?? 0));
  const columns = byRival
    ? event.standings.map(({ player }) => player)
    : countTo(event.format === "swiss" ? event.round - Number(event.draft) : longest);
  function boardsAt(player: number, column: number): TournamentBoard[] {
    const boards = played.get(player) ?? [];
    if (event.format === "arena") return boards.slice(column - 1, column);
    return boards.filter(({ numbers, round }) =>
      byRival ? column !== player && numbers.includes(column) : round === column,
    );
  }
  const heads = columns.map((column) => (
    <th scope="col" key={column} class={byRival ? "event-rival" : undefined}>
      {byRival ? <bdi>{namesOf(event, [column])}</bdi> : column}
    </th>
  ));
  const cells = ({ player }: Standing) =>
    columns.map((column) => (
      <td key={column} class="event-cell" data-self={byRival && column === player}>
        {boardsAt(player, column).map((board) => (
          <Result key={board.board} {...{ board, player }} />
        ))}
      </td>
    ));
  return (
    <>
      <Scroller label={words("tab.crosstable")}>
        <StandingsTable {...{ rows, heads, cells }} />
      </Scroller>
      {more}
      <p class="listing-note">{words(`crosstable.${event.format}`)}</p>
    </>
  );
}
