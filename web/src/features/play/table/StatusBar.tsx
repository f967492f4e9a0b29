/** One line that says what the table waits for, with the buttons that answer it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { about } from "../../../lib/names";
import { useCountdown } from "../../../lib/useCountdown";
import { FeaturePart } from "../../../shared/FeaturePart";
import { Button } from "../../../ui/Button";
import { Clock, clockText, isByDays } from "./Clock";
import { isMyTurn, namesOf, passesDevice, type Table } from "./context";
import { ClaimDialog, ReplaceDialog } from "./dialogs";
import { EndSheet } from "./EndSheet";
import { OfferAnswers } from "./Offers";
import type { Review } from "./useReview";
import { headline, progress } from "./wording";

/** The seats that were left, where those still here can do something about it. */
function leftSeats({ state }: Table): number[] {
  const { status, you, seats } = state;
  if (status === "waiting" || !you.seats.length) return [];
  return seats.flatMap(({ replaceable, bot, players }, seat) => {
    const away = !bot && !players.some(({ connected }) => connected);
    return replaceable || (away && you.canClaimWin) ? [seat] : [];
  });
}

function AbsenceButtons({ table }: { table: Table }): JSX.Element {
  const { seats, you } = table.state;
  const [asking, ask] = useState<"bot" | "claim" | null>(null);
  const onClose = (): void => ask(null);
  const left = leftSeats(table);
  const seat = left.find((each) => seats[each]?.replaceable);
  const staying = seats.filter(({ forfeit }, each) => !forfeit && !left.includes(each));
  const label = t(staying.length > 1 ? "claimWin.goOn" : "claimWin");
  return (
    <>
      {seat !== undefined && (
        <Button
          primary={!you.canClaimWin}
          glyph="bot"
          label={t("replace", { name: table.names[seat] ?? "" })}
          onClick={() => ask("bot")}
        />
      )}
      {you.canClaimWin && (
        <Button primary onClick={() => ask("claim")}>
          {label}
        </Button>
      )}
      {asking === "bot" && seat !== undefined && <ReplaceDialog {...{ table, seat, onClose }} />}
      {asking === "claim" && you.canClaimWin && <ClaimDialog {...{ table, label, onClose }} />}
    </>
  );
}

function TurnButton({ table }: { table: Table }): JSX.Element | null {
  const { status, you, seats } = table.state;
  if (status === "break" && you.seats.length > 0) {
    const ready = you.seats.every((seat) => seats[seat]?.ready);
    return (
      <Button primary disabled={ready} onClick={() => table.send("ready", {})}>
        {t("ready")}
      </Button>
    );
  }
  if (status !== "playing" || !passesDevice(table) || you.viewer === null) return null;
  const hide = () => table.send("view", { seat: null });
  return <Button glyph="hide" label={t("hideTiles")} onClick={hide} />;
}

/** What the table will do by itself, and how soon. */
function countdownOf({ state }: Table) {
  if (state.resumeLeft !== null) return ["resumesIn", state.resumeLeft] as const;
  if (state.firstMoveLeft !== null)
    return [state.tournament ? "lostIn" : "calledOffIn", state.firstMoveLeft] as const;
  return ["nextRoundIn", state.status === "break" ? state.timeLeft : null] as const;
}

function Detail({ table }: { table: Table }): JSX.Element {
  const { you, offer, clock } = table.state;
  const [key, time] = countdownOf(table);
  const left = useCountdown(time, table.receivedAt);
  const absent = namesOf(table, leftSeats(table));
  let text = you.seats.length ? "" : t(you.host ? "hosting" : "watching");
  if (!text && table.info.interrupts && isByDays(clock)) text = t("days.steal");
  if (offer) text = progress(table);
  if (absent.length) text = about("hasLeft", absent);
  if (left) text = t(key, { time: clockText(left, clock) });
  return <small>{text}</small>;
}

function isIdle(table: Table): boolean {
  const { status, you, offer } = table.state;
  return status === "playing" && you.seats.length > 0 && !offer && !isMyTurn(table);
}

export function StatusBar({ table, review }: { table: Table; review: Review }): JSX.Element {
  const { state, log } = table;
  // An offer must be answerable even by someone who is looking back at what it is about.
  if (review.past && !state.offer)
    return (
      <div class="status-bar" data-tone="past">
        <p>
          <strong>{t("reviewing", { number: review.past.count, total: log.length })}</strong>
          <small>{headline(table)}</small>
        </p>
        <Button primary onClick={() => review.go(log.length)}>
          {t("backToGame")}
        </Button>
      </div>
    );
  if (state.status === "over") return <EndSheet table={table} />;
  return (
    <div class="status-bar" data-tone={(isMyTurn(table) || state.offer !== null) && "urgent"}>
      <p>
        <strong>{headline(table)}</strong>
        <Detail table={table} />
      </p>
      <AbsenceButtons table={table} />
      {state.status === "playing" && state.timeLeft !== null && (
        <Clock time={state.timeLeft} running={state.resumeLeft === null} table={table} />
      )}
      <TurnButton table={table} />
      {isByDays(state.clock) && isIdle(table) && (
        <FeaturePart part="social/NextGame" table={state.table} />
      )}
      {state.offer && <OfferAnswers key={state.offer.kind} table={table} offer={state.offer} />}
    </div>
  );
}
