/** A record's game, players and result, in words. */

import { games, isGame } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import type records from "../lib/i18n/records/en";
import type { Translate } from "../lib/i18n/translate";
import { resultOf, seatNames } from "../lib/names";
import type { GameHeader, GameInfo } from "../protocol";

/** A section that lists records has these in its catalog. */
export type RecordWords = Translate<typeof records>;

export function titleOf(game: string): string {
  return isGame(game) ? t(`game.${game}`) : game;
}

export function sideOf(game: string, seat: number): "White" | "Black" | undefined {
  return isGame(game) ? games[game].sides?.[seat] : undefined;
}

/** A record calls our bots `bot:1` to `bot:5`, or `rated:N`. */
export function playersOf({ game, players }: Pick<GameHeader, "game" | "players">): string[] {
  return seatNames(
    players.map((name, seat) => {
      const level = Number(/^bot:([1-5])$/.exec(name)?.[1]);
      if (level) return { names: [], bot: level };
      const rating = /^rated:(\d+)$/.exec(name)?.[1];
      if (rating) return { names: [t("botRated", { rating })], bot: 0 };
      const side = sideOf(game, seat);
      return { names: [name || (side ? t(`word.${side}`) : "")], bot: 0 };
    }),
  );
}

export function outcomeOf(
  header: Pick<GameHeader, "game" | "winners">,
  names: string[],
  w: RecordWords,
  infos: GameInfo[],
): string {
  const { game, winners } = header;
  if (!winners.length) return w("unfinished");
  if (infos.find(({ name }) => name === game)?.cooperative) return w("finished");
  const seats = names.map((_, seat) => ({ rank: winners.includes(seat) ? 1 : 2, score: 0 }));
  return resultOf(seats, names, false);
}

export function percent(share: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  return share.toLocaleString(locale.value.language, { style: "percent", signDisplay });
}

/** A result of two seats, as chess writes it. */
export function scoreLine({ players, winners }: Pick<GameHeader, "players" | "winners">): string {
  if (players.length !== 2 || !winners.length) return "";
  return winners.length === 2 ? "1/2-1/2" : winners[0] === 0 ? "1-0" : "0-1";
}
