/** What a collection says of one player. */

import type { ExploredMove } from "../../protocol";
import { type Filter, type Outcome, outcomeFor } from "./filter";
import type { GameType, Shelf } from "./shelf";

/** From the player's side. */
export type Score = Record<Outcome, number>;

export interface Opening {
  plies: string[];
  score: Score;
  /** How most of those games went on. */
  sequel: string[];
}

/** The player's games in one seat. */
export interface SeatProfile {
  seat: number;
  score: Score;
  /** Each ends with their first move. */
  usual: Opening[];
  /** The lines that have cost them the most, against their own average. */
  weak: Opening[];
}

const LINES_LISTED = 5;
const PLIES_MAX = 10;
const LOOKUPS_MAX = 300;
/** Fewer finished games than this show no weakness. */
const EVIDENCE = 3;

const finished = ({ win, draw, loss }: Score): number => win + draw + loss;
export const gamesIn = (score: Score): number => finished(score) + score.unfinished;

/** From 0 to 1, with half for a draw; NaN while no game is finished. */
export const shareOf = (score: Score): number => (score.win + score.draw / 2) / finished(score);

function scoreOf({ games, wins, draws: draw }: ExploredMove, seat: number): Score {
  const [win = 0, loss = 0] = seat ? [...wins].reverse() : wins;
  return { win, draw, loss, unfinished: games - win - draw - loss };
}

type Replies = (plies: string[]) => Opening[];

/** The lines of more than one game, the commonest first. */
function commonLines(replies: Replies): Opening[] {
  const found: Opening[] = [];
  const open = replies([]);
  while (found.length < LOOKUPS_MAX) {
    const line = open.sort((one, other) => gamesIn(one.score) - gamesIn(other.score)).pop();
    if (!line || gamesIn(line.score) < 2) break;
    found.push(line);
    if (line.plies.length < PLIES_MAX) open.push(...replies(line.plies));
  }
  return found;
}

function withSequel(line: Opening, replies: Replies): Opening {
  let end = line;
  while (end.plies.length < PLIES_MAX) {
    const [next] = replies(end.plies);
    if (!next || gamesIn(next.score) < Math.max(2, gamesIn(end.score) / 2)) break;
    end = next;
  }
  return { ...line, sequel: end.plies.slice(line.plies.length) };
}

function usualOpenings(replies: Replies, seat: number): Opening[] {
  const firsts = seat ? replies([]).flatMap(({ plies }) => replies(plies)) : replies([]);
  return firsts
    .sort((one, other) => gamesIn(other.score) - gamesIn(one.score))
    .slice(0, LINES_LISTED)
    .map((line) => withSequel(line, replies));
}

const follows = (line: Opening, start: Opening): boolean =>
  start.plies.every((ply, at) => line.plies[at] === ply);

function weakLines(replies: Replies, average: number): Opening[] {
  const cost = ({ score }: Opening): number => (average - shareOf(score)) * finished(score);
  const weak: Opening[] = [];
  const lines = commonLines(replies).filter(
    (line) => finished(line.score) >= EVIDENCE && shareOf(line.score) < 0.5 && cost(line) > 0,
  );
  for (const line of lines.sort((one, other) => cost(other) - cost(one)))
    if (!weak.some((other) => follows(line, other) || follows(other, line))) weak.push(line);
  return weak.slice(0, LINES_LISTED);
}

/** A game with no explorer has scores, but no lines. */
export function profileOf(shelf: Shelf, player: string, kind: GameType): SeatProfile[] {
  const { key, game, type, seats } = kind;
  return Array.from({ length: seats }, (_, seat) => {
    const filter: Filter = { player, seat, type: key };
    const score: Score = { win: 0, draw: 0, loss: 0, unfinished: 0 };
    for (const entry of shelf.find(filter)) score[outcomeFor(entry, seat)]++;
    if (!shelf.explores(game)) return { seat, score, usual: [], weak: [] };
    const replies: Replies = (plies) =>
      shelf
        .explore({ game, seats, options: type, plies, examples: 0 }, filter)
        .moves.map((row) => ({
          plies: [...plies, row.move.text],
          score: scoreOf(row, seat),
          sequel: [],
        }));
    const usual = usualOpenings(replies, seat);
    return { seat, score, usual, weak: weakLines(replies, shareOf(score)) };
  });
}
