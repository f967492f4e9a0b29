/** One line that says what the table waits for, with the buttons that answer it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { navigate } from "../../../lib/router";
import { keepSecrets, secretsOf } from "../../../lib/storage";
import { useCountdown } from "../../../lib/useCountdown";
import { Button } from "../../../ui/Button";
import { Clock, clockText } from "./Clock";
import { isMyTurn, passesDevice, type Table } from "./context";
import { ReplaceDialog } from "./dialogs";
import { ReviewButton } from "./ReviewButton";
import type { Review } from "./useReview";
import { ending, headline } from "./wording";

async function goToRematch({ state, send }: Table): Promise<void> {
  const next = state.rematch ?? (await send("rematch", {}))?.table;
  if (!next) return;
  const secrets = secretsOf(state.table);
  if (secrets) keepSecrets(next, secrets);
  navigate(`t/${next}`);
}

function rematchLabel({ state, info }: Table): string {
  if (!state.you.seats.length) return t("watchRematch");
  if (info.cooperative) return t("playAgain");
  return t(state.rematch ? "joinRematch" : "rematch");
}

function OfferAnswers({ table }: { table: Table }): JSX.Element | null {
  const { offer, you } = table.state;
  const answer = (accept: boolean) => () => table.send("answer", { accept });
  if (offer?.waiting.some((seat) => you.seats.includes(seat)))
    return (
      <>
        <Button primary glyph="check" label={t("accept")} onClick={answer(true)} />
        <Button glyph="close" label={t("decline")} onClick={answer(false)} />
      </>
    );
  if (!offer || !you.seats.includes(offer.seat)) return null;
  return <Button glyph="close" label={t("withdraw")} onClick={answer(false)} />;
}

function Replace({ table, seat }: { table: Table; seat: number }): JSX.Element {
  const [open, setOpen] = useState(false);
  const label = t("replace", { name: table.names[seat] ?? "" });
  return (
    <>
      <Button primary glyph="bot" label={label} onClick={() => setOpen(true)} />
      {open && <ReplaceDialog table={table} seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A seat that was left, which those still here may give to a bot. */
function leftSeat({ state }: Table): number | undefined {
  const seat = state.seats.findIndex((each) => each.replaceable);
  const underWay = state.status !== "waiting" && state.status !== "over";
  return seat >= 0 && underWay && state.you.seats.length > 0 ? seat : undefined;
}

function Buttons({ table }: { table: Table }): JSX.Element | null {
  const { status, you, seats, rematch, offer } = table.state;
  const seated = you.seats.length > 0;
  if (offer) return <OfferAnswers table={table} />;
  if (status === "over" && (seated || rematch)) {
    return (
      <Button primary={!!rematch} onClick={() => goToRematch(table)}>
        {rematchLabel(table)}
      </Button>
    );
  }
  if (status === "break" && seated) {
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

function Detail({ table }: { table: Table }): JSX.Element {
  const { status, timeLeft, you } = table.state;
  const left = useCountdown(status === "break" ? timeLeft : null, table.receivedAt);
  const absent = leftSeat(table);
  let text = you.seats.length ? "" : t("watching");
  if (left) text = t("nextRoundIn", { time: clockText(left) });
  if (absent !== undefined) text = t("hasLeft", { name: table.names[absent] ?? "" });
  if (status === "over" && !table.state.offer) text = ending(table);
  return <small class="sentence">{text}</small>;
}

export function StatusBar({ table, review }: { table: Table; review: Review }): JSX.Element {
  const { state, log } = table;
  // An offer must be answerable even by someone who is looking back at what it is about.
  if (review.past && !state.offer)
    return (
      <div class="status-bar" data-tone="past">
        <p>
          <strong>{t("reviewing", { number: review.past.count, total: log.length })}</strong>
          <small>{state.status !== "over" && headline(table)}</small>
        </p>
        <Button primary onClick={() => review.go(log.length)}>
          {t("backToGame")}
        </Button>
      </div>
    );
  const absent = leftSeat(table);
  const urgent = isMyTurn(table) || state.offer !== null;
  return (
    <div class="status-bar" data-tone={state.status === "over" ? "over" : urgent && "urgent"}>
      <p>
        <strong>{headline(table)}</strong>
        <Detail table={table} />
      </p>
      {absent !== undefined && <Replace table={table} seat={absent} />}
      {state.status === "playing" && state.timeLeft !== null && (
        <Clock time={state.timeLeft} running receivedAt={table.receivedAt} />
      )}
      {state.status === "over" && <ReviewButton table={table} />}
      <Buttons table={table} />
    </div>
  );
}
