/** A tournament as the pages hold it, and the questions that they ask of it. */

import type { Entrant, Pushes, Tournament, TournamentBoard } from "../../protocol";

export type TournamentState = Omit<Tournament, "rounds"> & {
  /** In the order of their numbers. */
  boards: TournamentBoard[];
  /** The `performance.now()` at which the server's time was `now`. */
  receivedAt: number;
};

export const addressOf = (tournament: string): string => `tournaments/${tournament}`;

export function stateOf({ rounds, ...rest }: Tournament): TournamentState {
  return { ...rest, boards: rounds.flat(), receivedAt: performance.now() };
}

export function withChange(
  old: TournamentState,
  change: Pushes["tournamentChanged"],
): TournamentState {
  const byNumber = new Map([...old.boards, ...change.boards].map((each) => [each.board, each]));
  const boards = [...byNumber.values()].filter(({ players }) => players.length);
  boards.sort((one, other) => one.board - other.board);
  return { ...change, boards, receivedAt: performance.now() };
}

export function entrantOf(event: TournamentState, player: number | null): Entrant | undefined {
  return event.players.find((each) => each.player === player);
}

export const isBye = (board: TournamentBoard): boolean => board.numbers.length === 1;

export function isDraft(event: TournamentState, board: TournamentBoard): boolean {
  return event.draft && board.round === event.round;
}

export function isInPlay(event: TournamentState, board: TournamentBoard): boolean {
  return !board.ranks && !isBye(board) && !isDraft(event, board);
}

/** An arena and a league have no rounds that a player need know of. */
export function goesByRounds({ format, league }: TournamentState): boolean {
  return format !== "arena" && !league;
}

/** One that was finished early may still have games under way. */
export function isOver({ status, unfinished }: TournamentState): boolean {
  return status === "finished" && !unfinished;
}

export function isByDays({ clock }: TournamentState): boolean {
  return clock !== null && "days" in clock;
}

/** By their labels, and the byes last. */
export function boardsOfRound(event: TournamentState, round: number): TournamentBoard[] {
  return event.boards
    .filter((board) => board.round === round)
    .sort((one, other) => Number(isBye(one)) - Number(isBye(other)) || one.label - other.label);
}

export function myBoards(event: TournamentState): TournamentBoard[] {
  return event.boards.filter(({ board }) => event.you.boards.includes(board));
}

/** The players who could take a seat in the latest round. */
export function unseated(event: TournamentState): Entrant[] {
  const seated = boardsOfRound(event, event.round).flatMap((board) =>
    isBye(board) ? [] : board.numbers,
  );
  return event.players.filter(
    ({ player, status }) => status === "active" && !seated.includes(player),
  );
}
