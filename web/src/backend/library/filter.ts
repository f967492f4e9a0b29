/** Choosing among a collection's games. */

import type { Header } from "./store";

export type Outcome = "win" | "draw" | "loss" | "unfinished";

/** What is left out, or empty, takes any game. */
export interface Filter {
  player?: string;
  /** The player's. */
  seat?: number;
  /** As `typeKey` gives it. */
  type?: string;
  /** How it went for the player; or the seat that won alone. */
  result?: Outcome | number;
  /** As a header's date. Both days are included. */
  from?: number;
  to?: number;
}

/** A game of an open collection. */
export interface Entry extends Header {
  /** Its place in the collection. */
  block: number;
  at: number;
  /** The players, as `nameKey` gives them. */
  keys: string[];
}

/** The same whatever a name's case or Unicode form. */
export const nameKey = (name: string): string => name.trim().normalize("NFKC").toLowerCase();

export const typeKey = ({ game, type }: Pick<Header, "game" | "type">): string =>
  [game, ...Object.values(type)].join(" ");

/** A win is first place alone, and a draw shares it. With no seat, it is the winner's outcome. */
export function outcomeFor({ winners }: Header, seat?: number): Outcome {
  if (!winners.length) return "unfinished";
  if (seat !== undefined && !winners.includes(seat)) return "loss";
  return winners.length > 1 ? "draw" : "win";
}

export function matcher(filter: Filter): (entry: Entry) => boolean {
  const { seat, type, result, from, to } = filter;
  const player = nameKey(filter.player ?? "");
  const cameOut = (entry: Entry, own?: number): boolean =>
    typeof result === "number"
      ? outcomeFor(entry, result) === "win"
      : !result || outcomeFor(entry, own) === result;
  return (entry) =>
    (player
      ? entry.keys.some((key, at) => key === player && (seat ?? at) === at && cameOut(entry, at))
      : cameOut(entry)) &&
    (!type || typeKey(entry) === type) &&
    (!from || entry.date >= from) &&
    (!to || (entry.date > 0 && entry.date <= to));
}
