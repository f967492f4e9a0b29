/** Stands where the hand would be while a device passes from one person to the next. */

import type { JSX } from "preact";
import { t } from "../../../lib/i18n/locale";
import { Button } from "../../../ui/Button";
import { passesDevice, type Table } from "./context";

/** It is drawn from public facts alone, so it cannot tell who holds a tile to claim with. */
function SeatButtons(props: { table: Table; seat: number; due: boolean }): JSX.Element {
  const { table, seat, due } = props;
  const { turn, claim } = table.state;
  const name = table.names[seat] ?? "";
  const look = () => table.send("view", { seat });
  return (
    <div class="curtain-seat">
      <Button primary={due} glyph="eye" onClick={look}>
        <span>{t("curtain.look", { name })}</span>
      </Button>
      {table.info.interrupts && (
        <Button
          aria-label={`${t("curtain.claim")} ${name}`}
          disabled={claim !== null || !turn.may.includes(seat)}
          onClick={async () => (await table.send("claim", { seat })) && look()}
        >
          {t("curtain.claim")}
        </Button>
      )}
    </div>
  );
}

export function Curtain({ table }: { table: Table }): JSX.Element | null {
  const { you, turn, claim, status } = table.state;
  if (!passesDevice(table) || you.viewer !== null || status !== "playing") return null;
  const due = you.seats.find((seat) => (claim ? [claim.seat] : turn.must).includes(seat));
  const seats = table.info.interrupts || due === undefined ? you.seats : [due];
  return (
    <section class="curtain" aria-labelledby="curtain-title">
      <h2 id="curtain-title">
        {due === undefined
          ? t("curtain.hidden")
          : t("curtain.pass", { name: table.names[due] ?? "" })}
      </h2>
      {seats.map((seat) => (
        <SeatButtons key={seat} table={table} seat={seat} due={seat === due} />
      ))}
    </section>
  );
}
