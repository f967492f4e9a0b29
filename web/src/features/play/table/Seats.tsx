import type { JSX } from "preact";
import { games } from "../../../games/registry";
import { t } from "../../../lib/i18n/locale";
import { levelName } from "../../../lib/names";
import type { Seat } from "../../../protocol";
import { ratingText } from "../../../shared/ratings";
import { Glyph } from "../../../ui/Glyph";
import { Name } from "../../../ui/Name";
import { Score } from "../../../ui/Score";
import { Clock } from "./Clock";
import { isOpen, type Table } from "./context";

type Presence = "open" | "bot" | "here" | "connected" | "away";

function presenceOf(seat: Seat, mine: boolean): Presence {
  if (isOpen(seat)) return "open";
  if (seat.bot) return "bot";
  if (mine) return "here";
  return seat.players.some((player) => player.connected) ? "connected" : "away";
}

/** A guest may type any name, a member's too, so other devices are told. */
function hasGuest({ players }: Seat, presence: Presence): boolean {
  const isRemote = presence === "connected" || presence === "away";
  return isRemote && players.some(({ account }) => !account);
}

function caption(
  { state, name, ratings }: Table,
  seat: Seat,
  index: number,
  presence: Presence,
): string {
  const side = games[name].sides?.[index];
  const standIn = seat.bot > 0 && seat.players.some((player) => player.name);
  const shared = presence === "here" && state.you.seats.length > 1;
  let who = t(shared ? "presence.device" : `presence.${presence}`, { level: seat.bot });
  const rating = seat.botRating;
  if (rating) who = t("presence.rated", { rating });
  if (standIn) who = t("botName", { level: levelName(seat.bot) });
  if (state.status === "break" && seat.ready && !seat.bot) who = t("presence.ready");
  if (seat.forfeit) who = t(`forfeit.${seat.forfeit}`);
  const standing = hasGuest(seat, presence) ? t("mark.guest") : ratingText(ratings[index] ?? {});
  return [standing, side && t(`word.${side}`), who].filter(Boolean).join(" · ");
}

function SeatCard(props: { table: Table; seat: Seat; index: number; score: number }): JSX.Element {
  const { table, seat, index } = props;
  const { state, info } = table;
  const name = table.names[index] ?? "";
  const mine = state.you.seats.includes(index);
  const presence = presenceOf(seat, mine);
  const playing = state.status === "playing" && !info.simultaneous;
  const onTurn = playing && (state.claim ? [state.claim.seat] : state.turn.must).includes(index);
  const won = seat.rank === 1 && state.seats.some((other) => other.rank > 1);
  const isProgram = seat.bot > 0 || seat.players.some(({ account }) => account === "bot");
  const switchable = mine && info.simultaneous && state.you.seats.length > 1;
  return (
    <li class="seat" data-seat={index} data-turn={onTurn} data-presence={presence}>
      <span class="seat-mark" data-side={games[table.name].sides?.[index]}>
        <Glyph name={won ? "crown" : isProgram ? "bot" : "person"} />
      </span>
      <span class="seat-name" title={name}>
        <Name names={table.names} seat={index} />
      </span>
      <span class="seat-caption" data-guest={hasGuest(seat, presence)}>
        {caption(table, seat, index, presence)}
      </span>
      {onTurn && <span class="visually-hidden">{t("onTurn")}</span>}
      {seat.rank > 0 && <span class="visually-hidden">{t("rank", { rank: seat.rank })}</span>}
      {info.keepsScore && state.status !== "waiting" && <Score score={props.score} />}
      {seat.clock !== null && (
        <Clock time={seat.clock} running={state.running === index} table={table} />
      )}
      {switchable && (
        <button
          type="button"
          class="seat-switch"
          aria-label={t("playAs", { name })}
          aria-pressed={state.you.viewer === index}
          onClick={() => table.send("view", { seat: index })}
        />
      )}
    </li>
  );
}

/** `scores` are those of a past position, while one is on show. */
export function Seats({ table, scores }: { table: Table; scores?: number[] }): JSX.Element {
  const { seats } = table.state;
  return (
    <ul class="seats" aria-label={t("players")} data-count={seats.length}>
      {seats.map((seat, index) => (
        <SeatCard
          key={index}
          table={table}
          seat={seat}
          index={index}
          score={scores?.[index] ?? seat.score}
        />
      ))}
    </ul>
  );
}
