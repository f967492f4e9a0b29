/**
 * "Match me": a rating for each game, which follows my results against bots. Only the results are
 * kept, so that two devices' lists can be joined and no game counts twice.
 */

import { recall, remember } from "./storage";

export const MATCH_KEY = "waggle.match.";
const FIRST_RATING = 500;
/** Older results would move the rating by less than a point. */
export const RESULTS_KEPT = 200;
/** The most that one game can move the rating: at first, and in the end. */
const STAKES = { first: 400, last: 40 };

interface Ladder {
  lowest: number;
  top: number;
}

export interface Result {
  table: string;
  /** When it ended. */
  at: number;
  /** Each bot's rating, and my score against it: 1, a half or 0. */
  rivals: [rating: number, score: number][];
}

function isResult(result: Result | null): boolean {
  return (
    typeof result?.table === "string" &&
    Number.isFinite(result.at) &&
    Array.isArray(result.rivals) &&
    result.rivals.length > 0 &&
    result.rivals.every((rival) => Number.isFinite(rival?.[0] + rival?.[1]))
  );
}

/** The latest results in some stored lists, each once, and the oldest first. */
export function joinResults(...lists: unknown[]): Result[] {
  const all = (lists.flat() as Result[]).filter(isResult);
  return [...new Map(all.map((result) => [result.table, result])).values()]
    .sort((one, other) => one.at - other.at || (one.table < other.table ? -1 : 1))
    .slice(-RESULTS_KEPT);
}

export function resultsIn(game: string): Result[] {
  return joinResults(recall(MATCH_KEY + game));
}

export function addResult(game: string, result: Result): void {
  remember(MATCH_KEY + game, joinResults(resultsIn(game), [result]));
}

export function onLadder(rating: number, { lowest, top }: Ladder): number {
  return Math.min(Math.max(rating, lowest), top);
}

/**
 * Elo's rule, with a stake that falls each time the results turn round. So a run of wins keeps its
 * long strides until it meets its match, and then the rating settles.
 */
export function ratingAfter(results: Result[], ladder: Ladder): number {
  const first = Math.min(STAKES.first, (ladder.top - ladder.lowest) / 3);
  let [rating, turns, last] = [FIRST_RATING, 0, 0];
  for (const { rivals } of results) {
    let surprise = 0;
    for (const [theirs, score] of rivals)
      surprise += (score - 1 / (1 + 10 ** ((theirs - rating) / 400))) / rivals.length;
    if (surprise * last < 0) turns++;
    last = surprise || last;
    const stake = Math.max(first / (1 + turns / 3), STAKES.last);
    rating = onLadder(rating + stake * surprise, ladder);
  }
  return Math.round(rating);
}

export function matchedRating(game: string, ladder: Ladder): number {
  return ratingAfter(resultsIn(game), ladder);
}
