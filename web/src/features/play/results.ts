/** Counts my finished games against bots, for "Match me". */

import type { Backend } from "../../backend/backend";
import { addResult, RESULTS_KEPT, type Result, resultsIn } from "../../lib/matchMe";
import { secretsOf } from "../../lib/storage";
import type { TableSummary } from "../../protocol";

/** A whole game of one person against rated bots. With help, only the losses count. */
export function resultAt(summary: TableSummary): Result | undefined {
  const { table, seats, updated, fromPosition } = summary;
  const [me, ...others] = seats.filter(({ names }) => names.length);
  if (!me?.rank || me.names.length > 1 || others.length || fromPosition) return undefined;
  const rivals = seats.flatMap(({ names, botRating, rank }): Result["rivals"] => {
    const score = (Math.sign(rank - me.rank) + 1) / 2;
    return botRating && !names.length && !(me.helped && score) ? [[botRating, score]] : [];
  });
  return rivals.length ? { table, at: updated, rivals } : undefined;
}

function isNew(result: Result, known: Result[]): boolean {
  const tooOld = known.length === RESULTS_KEPT && result.at < (known[0]?.at ?? 0);
  return !tooOld && known.every(({ table }) => table !== result.table);
}

/** Any summaries may be given, as often as they are seen. What fails is counted the next time. */
export async function countGames(backend: Backend, summaries: TableSummary[]): Promise<void> {
  for (const summary of summaries) {
    const { table, game } = summary;
    const result = resultAt(summary);
    if (!result || !isNew(result, resultsIn(game))) continue;
    // A table's maker need not be the one who sits at it.
    const token = secretsOf(table)?.token;
    const seen = await backend.request("peek", { table, token }).catch(() => undefined);
    if (seen?.seats.length) addResult(game, result);
  }
}
