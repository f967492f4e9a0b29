/** Who won and why, the score, and what to do next. It stands beside the last position, not over it. */

import type { JSX } from "preact";
import { signed, t } from "../../../lib/i18n/locale";
import { remarksOn } from "../../../lib/names";
import { useLoaded } from "../../../lib/useLoaded";
import type { SeatResult } from "../../../protocol";
import { FeaturePart } from "../../../shared/FeaturePart";
import { profileOf } from "../../../shared/ratings";
import { Button } from "../../../ui/Button";
import { Score } from "../../../ui/Score";
import { goOnAt, isOpen, type Table } from "./context";
import { ReviewButton } from "./ReviewButton";
import { ending, headline } from "./wording";

function MatchNote({ table }: { table: Table }): JSX.Element | null {
  const loaded = useLoaded(() => import("./MatchNote"), []);
  return typeof loaded === "string" ? null : <loaded.default table={table} />;
}

async function goToRematch(table: Table): Promise<void> {
  const next = table.state.rematch ?? (await table.send("rematch", {}))?.table;
  if (next) goOnAt(table, next);
}

function rematchLabel({ state, info }: Table): string {
  if (!state.you.seats.length) return t("watchRematch");
  if (state.rematch) return t("joinRematch");
  return t(info.cooperative ? "playAgain" : "rematch");
}

function PlayerName({ table, seat }: { table: Table; seat: number }): JSX.Element {
  const [player] = table.state.seats[seat]?.players ?? [];
  const name = <bdi>{table.names[seat]}</bdi>;
  const known = player?.account === "member" || player?.account === "bot";
  return known ? <a href={profileOf(player.name)}>{name}</a> : name;
}

function RatingChange({ player }: { player?: SeatResult }): JSX.Element | null {
  if (!player || player.rating === null || player.change === null) return null;
  return (
    <span class="rating-change" data-falls={player.change < 0}>
      <small>{player.rating + player.change}</small> {signed(player.change)}
    </span>
  );
}

function Standings({ table }: { table: Table }): JSX.Element {
  const { state, info } = table;
  const ranked = [...state.seats.entries()].sort(([, one], [, other]) => one.rank - other.rank);
  return (
    <ol class="standings">
      {ranked.map(([index, seat]) => (
        <li key={index} data-seat={index}>
          {!info.cooperative && <span class="standing-rank">{seat.rank}</span>}
          <span>
            <PlayerName table={table} seat={index} /> <small>{remarksOn(seat).join(", ")}</small>
          </span>
          <RatingChange player={table.ratings[index]} />
          {info.keepsScore && !info.cooperative && <Score score={seat.score} />}
        </li>
      ))}
    </ol>
  );
}

export function EndSheet({ table }: { table: Table }): JSX.Element {
  const { you, rematch, seats, tournament } = table.state;
  const begun = !seats.some(isOpen);
  return (
    <section class="status-bar end-sheet" data-tone="over" aria-labelledby="result">
      <h2 id="result">{headline(table)}</h2>
      <p class="sentence">{ending(table)}</p>
      {table.state.ending !== "aborted" && <Standings table={table} />}
      {you.seats.length === 1 && seats.some(({ botRating }) => botRating) && (
        <MatchNote table={table} />
      )}
      <div class="end-buttons">
        {tournament && (
          <FeaturePart
            part="tournaments/AfterGame"
            tournament={tournament}
            table={table.state.table}
          />
        )}
        {begun && !tournament && (you.seats.length > 0 || rematch) && (
          <Button primary onClick={() => goToRematch(table)}>
            {rematchLabel(table)}
          </Button>
        )}
        {table.log.length > 0 && <ReviewButton table={table} />}
        {!tournament && (
          <Button href={table.state.rated ? "lobby" : `new/${table.name}`}>{t("newGame")}</Button>
        )}
      </div>
    </section>
  );
}
