/** People and games as the lobby and the profiles list them. */

import type { JSX } from "preact";
import { useBackend } from "../backend/context";
import { type GameName, isGame } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import type { Clock, GameInfo, Player } from "../protocol";
import "./players.css";
import { profileOf, ratingText } from "./ratings";

export function useGamesWithRivals(): (GameInfo & { name: GameName })[] {
  return useBackend().games.value.flatMap(({ name, ...info }) =>
    isGame(name) && !info.cooperative ? [{ name, ...info }] : [],
  );
}

export function gameTitle(game: string): string {
  return isGame(game) ? t(`game.${game}`) : game;
}

export function clockName(clock: Clock): string {
  const { language } = locale.value;
  const number = (value: number) => value.toLocaleString(language, { maximumFractionDigits: 2 });
  if (!("days" in clock))
    return `${number(clock.initial / 60000)}+${number(clock.increment / 1000)}`;
  return clock.days.toLocaleString(language, { style: "unit", unit: "day", unitDisplay: "long" });
}

export function termsText(terms: { game: string; clock: Clock | null; rated: boolean }): string {
  const { game, clock, rated } = terms;
  return [gameTitle(game), clock && clockName(clock), t(rated ? "rated" : "unrated")]
    .filter(Boolean)
    .join(" · ");
}

type Named = Pick<Player, "name" | "account"> & Partial<Player>;

/** A guest may type any name, so theirs is marked, and leads nowhere. */
export function PlayerName({ player }: { player: Named }): JSX.Element {
  const { name, account } = player;
  if (account === "erased") return <span class="player">{t("formerPlayer")}</span>;
  return (
    <span class="player">
      {account === "guest" ? (
        <bdi>{name}</bdi>
      ) : (
        <a href={profileOf(name)}>
          <bdi>{name}</bdi>
        </a>
      )}
      {account !== "member" && <span class="badge">{t(`mark.${account}`)}</span>}
      {typeof player.rating === "number" && <small>{ratingText(player)}</small>}
    </span>
  );
}
