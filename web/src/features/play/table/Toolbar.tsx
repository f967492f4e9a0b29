import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { FeaturePart } from "../../../shared/FeaturePart";
import { Button } from "../../../ui/Button";
import { Steps } from "../../../ui/Steps";
import { goOnAt, isStrict, type Table } from "./context";
import type { Review } from "./useReview";

function Help(props: { table: Table; live: boolean; askHint(): Promise<void> }): JSX.Element {
  const { state, info, mySeat, send } = props.table;
  const [thinking, setThinking] = useState(false);
  const alone = state.seats.every((seat, index) => seat.bot || state.you.seats.includes(index));
  async function hint(): Promise<void> {
    setThinking(true);
    await props.askHint();
    setThinking(false);
  }
  async function takeBack(): Promise<void> {
    const seat = lastMover(props.table) ?? mySeat ?? 0;
    const next = (await send("offer", { seat, kind: "takeback" }))?.table;
    if (next) goOnAt(props.table, next);
  }
  return (
    <>
      {(alone || state.you.canHint) && (
        <Button
          quiet
          class={thinking ? "thinking" : undefined}
          glyph="hint"
          label={t("hint")}
          disabled={!props.live || !state.you.canHint || !state.you.canAct}
          onClick={hint}
        />
      )}
      {!info.simultaneous && (
        <Button
          quiet
          glyph="undo"
          label={t(alone ? "undo" : "takeBack")}
          disabled={!state.you.canTakeBack || state.offers.some(({ kind }) => kind === "takeback")}
          onClick={takeBack}
        />
      )}
    </>
  );
}

/** On a shared device, the move to take back is the last made on it, whoever is looking now. */
function lastMover({ log, state }: Table): number | null | undefined {
  return log.filter(({ actor }) => actor !== null && state.you.seats.includes(actor)).at(-1)?.actor;
}

function hasCompany({ state: { seats, you } }: Table): boolean {
  return seats.some(({ players }, seat) => players.length > 0 && !you.seats.includes(seat));
}

export function Toolbar(props: {
  table: Table;
  review: Review;
  askHint(): Promise<void>;
  panelOpen: boolean;
  togglePanel(): void;
}): JSX.Element {
  const { table } = props;
  const { count, go, past } = props.review;
  const total = table.log.length;
  const back = Math.max(0, count - 1);
  const next = Math.min(total, count + 1);
  return (
    <div class="table-toolbar">
      {table.mySeat !== undefined && !isStrict(table) && (
        <Help table={table} live={!past} askHint={props.askHint} />
      )}
      <Steps here={count} to={{ first: 0, back, next, last: total }} go={go} />
      {hasCompany(table) && (
        <FeaturePart part="social/Chat" state={table.state} names={table.names} />
      )}
      <Button
        quiet
        class="panel-toggle"
        glyph={props.panelOpen ? "close" : "menu"}
        label={t("movesAndMore")}
        aria-expanded={props.panelOpen}
        onClick={props.togglePanel}
      />
    </div>
  );
}
