/** Asks a source about a position, and gives the answers of all sources one form. */

import type { Backend } from "../../backend/backend";
import { library } from "../../backend/library/client";
import type { Question } from "../../backend/library/module";
import { withRetries } from "../../backend/retry";
import type { Requests } from "../../protocol";
import { openEntry, openTable } from "./analyses";
import { dateText, type ExplorerChoice, RATED_GAMES, timeText } from "./context";

export interface Example {
  players: string[];
  winners: number[];
  date: string;
  move: string | null;
  /** Shows the game at that position. */
  open(): Promise<void>;
}

export type Exploration = Omit<Requests["explore"][1], "examples"> & { examples: Example[] };

export async function explore(
  server: Backend | undefined,
  { source, player, seat }: ExplorerChoice,
  question: Question,
  options: { signal: AbortSignal; onProgress(news: { fraction: number }): void },
): Promise<Exploration> {
  const filter = player.trim() ? { player: player.trim(), seat } : {};
  if (source === RATED_GAMES && server) {
    const ask = () => server.request("explore", { ...question, ...filter }, options);
    const answer = await withRetries(server, ask, options.signal, false);
    const examples = answer.examples.map((game) => ({
      ...game,
      date: timeText(game.ended),
      open: () => openTable(server, game.table, game.ply),
    }));
    return { ...answer, examples };
  }
  const answer = await library.explore(source, question, filter);
  const examples = answer.examples.map(({ game, winners, move, ply }) => ({
    ...{ winners, move },
    players: game.players,
    date: dateText(game.date),
    open: () => openEntry(source, game, ply),
  }));
  return { ...answer, examples };
}
