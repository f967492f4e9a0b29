/** What is done once or twice in a game, and so can be a press further away on a phone. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveRecord } from "../../../lib/download";
import { t } from "../../../lib/i18n/locale";
import { isLocal } from "../../../lib/localIds";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Glyph } from "../../../ui/Glyph";
import { lazy } from "../../../ui/lazy";
import { isStrict, type Table } from "./context";
import { AbortDialog, DrawDialog, ResignDialog } from "./dialogs";

const WatchLink = lazy(async () => (await import("./WaitingRoom")).WatchLink);

async function download({ state, send }: Table): Promise<void> {
  const answer = await send("record", {});
  if (answer) saveRecord(state.game, answer.record);
}

export function Actions({ table, onDone }: { table: Table; onDone(): void }): JSX.Element {
  const { state, info, mySeat } = table;
  const { you, seats, status, offers } = state;
  const [dialog, setDialog] = useState<"resign" | "draw" | "abort" | "share" | null>(null);
  const over = status === "over";
  const underWay = !over && status !== "waiting";
  const seat = underWay && !seats[mySeat ?? -1]?.forfeit ? mySeat : undefined;
  const close = (): void => {
    setDialog(null);
    onDone();
  };
  async function offerDraw(seat: number): Promise<void> {
    if (you.seats.length === seats.length) return setDialog("draw");
    onDone();
    await table.send("offer", { seat, kind: "draw" });
  }
  return (
    <div class="table-actions">
      {state.spectators > 0 && (
        <p class="spectators">
          <Glyph name="eye" />
          {t("spectators", { count: state.spectators })}
        </p>
      )}
      {seat !== undefined && you.canOfferDraw && (
        <Button
          quiet
          glyph="draw"
          disabled={offers.some(({ kind }) => kind === "draw")}
          onClick={() => offerDraw(seat)}
        >
          {t("offerDraw")}
        </Button>
      )}
      {seat !== undefined && !info.cooperative && (
        <Button quiet glyph="flag" onClick={() => setDialog("resign")}>
          {t("resign")}
        </Button>
      )}
      {underWay && you.canAbort && (
        <Button quiet glyph="close" onClick={() => setDialog("abort")}>
          {t("callOff")}
        </Button>
      )}
      {!isLocal(state.table) && (
        <Button quiet glyph="link" onClick={() => setDialog("share")}>
          {t("share")}
        </Button>
      )}
      {(over || !(info.hasBag || isStrict(table))) && (
        <Button quiet glyph="download" onClick={() => download(table)}>
          {t("download")}
        </Button>
      )}
      {dialog === "draw" && seat !== undefined && (
        <DrawDialog table={table} seat={seat} onClose={close} />
      )}
      {dialog === "abort" && you.canAbort && <AbortDialog table={table} onClose={close} />}
      {dialog === "resign" && seat !== undefined && (
        <ResignDialog table={table} seat={seat} onClose={close} />
      )}
      {dialog === "share" && (
        <Dialog title={t("share")} onClose={close}>
          <WatchLink table={table} withCode />
        </Dialog>
      )}
    </div>
  );
}
