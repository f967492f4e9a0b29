/** A tournament's facts, in words. */

import { games, isGame } from "../../games/registry";
import { listOf, locale, t } from "../../lib/i18n/locale";
import { about, levelName, levels } from "../../lib/names";
import type { Entrant, TournamentAct, TournamentBoard } from "../../protocol";
import type { Words } from "./context";
import { boardsOfRound, entrantOf, goesByRounds, isBye, type TournamentState } from "./model";

/** By twelfths. */
const FRACTIONS: Record<number, string> = { 3: "¼", 4: "⅓", 6: "½", 8: "⅔", 9: "¾" };

export function botName(strength: number): string {
  if (strength > levels.length) return t("botRated", { rating: strength });
  return t("botName", { level: levelName(strength) });
}

/** `player` is as in a board's `numbers`. */
export function nameOf(event: TournamentState, player: number): string {
  if (player < 0) return botName(-player);
  const entrant = entrantOf(event, player);
  return entrant && entrant.account !== "erased" ? entrant.name : t("formerPlayer");
}

export function namesOf(event: TournamentState, players: number[]): string[] {
  return players.map((player) => nameOf(event, player));
}

/** For a list to pick from, in the order of the alphabet. */
export function choicesOf(event: TournamentState, players: number[]): [number, string][] {
  return players
    .map((player): [number, string] => [player, nameOf(event, player)])
    .sort(([, one], [, other]) => one.localeCompare(other));
}

export function sideName({ game }: TournamentState, seat: number): string {
  const side = isGame(game) && games[game].sides?.[seat];
  return side ? t(`word.${side}`) : t("player", { number: seat + 1 });
}

export function numberText(value: number): string {
  return value.toLocaleString(locale.value.language, {
    maximumFractionDigits: 2,
    useGrouping: false,
  });
}

export function pointsText(points: number): string {
  const fraction = FRACTIONS[Math.round((points % 1) * 12)];
  return fraction ? `${Math.floor(points) || ""}${fraction}` : numberText(points);
}

export function dateText(time: number): string {
  const options = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(time).toLocaleString(locale.value.language, options);
}

export function resultText(names: string[], ranks: number[], words: Words): string {
  const best = Math.min(...ranks.filter(Boolean));
  if (best === Infinity) return words("result.void");
  if (ranks.every((rank) => rank === best)) return words("result.draw");
  if (ranks.length === 2) return about("result.winner", [names[ranks.indexOf(best)] ?? ""]);
  return [...ranks.entries()]
    .filter(([, rank]) => rank)
    .sort(([, one], [, other]) => one - other)
    .map(([seat, rank]) => `${rank}. ${names[seat]}`)
    .join(", ");
}

/** Where labels start afresh with each pairing, only a board's number tells it apart. */
export function boardNumber(event: TournamentState, at: { board: number; label: number }): number {
  return goesByRounds(event) ? at.label : at.board;
}

export function boardTitle(
  event: TournamentState,
  at: Pick<TournamentBoard, "board" | "label" | "round">,
  words: Words,
): string {
  const board = words("board", { number: boardNumber(event, at) });
  return goesByRounds(event) ? `${words("round", { round: at.round })} · ${board}` : board;
}

export function stageText(event: TournamentState, words: Words): string {
  const { status, round, plannedRounds } = event;
  if (status === "finished" && event.unfinished) return words("timer.ended");
  if (status !== "running" || !goesByRounds(event)) return words(`status.${status}`);
  return words("roundOf", { round, rounds: Math.max(round, plannedRounds ?? 0) });
}

export function standingText(event: TournamentState, words: Words): string {
  const mine = event.standings.find(({ player }) => player === event.you.player);
  if (!mine || event.status === "open") return "";
  const values = { rank: mine.rank, count: event.standings.length };
  return words("you.standing", { ...values, points: pointsText(mine.points) });
}

export function actText(event: TournamentState, act: TournamentAct, words: Words): string {
  const { code, round, amount } = act;
  const names = namesOf(event, act.players);
  if (code === "started" && !goesByRounds(event)) return words("log.began");
  const unit = amount % 3600 ? (amount % 60 ? "second" : "minute") : "hour";
  const time = amount / { second: 1, minute: 60, hour: 3600 }[unit];
  return words(`log.${code}`, {
    name: names[0] ?? "",
    other: names[1] ?? "",
    names: listOf(names),
    round,
    count: amount,
    bot: botName(amount),
    time: time.toLocaleString(locale.value.language, { style: "unit", unit }),
    result: resultText(names, act.ranks, words),
    before: resultText(names, act.before, words),
  });
}

/** What a player with no board waits for. */
export function waitText(event: TournamentState, self: Entrant, words: Words): string {
  if (event.status === "finished") return words("you.finished");
  if (self.status !== "active") return words(`you.${self.status}`);
  if (event.status === "open") return words("you.waitStart");
  if (event.format === "arena") return words("you.waitRival");
  if (self.bye) return words("you.byeNext");
  const mine = boardsOfRound(event, event.round).find(({ numbers }) =>
    numbers.includes(self.player),
  );
  if (goesByRounds(event) && mine && isBye(mine)) return words("you.bye");
  return event.unfinished && !event.draft
    ? words("unfinished", { count: event.unfinished })
    : words("you.waitRound");
}
