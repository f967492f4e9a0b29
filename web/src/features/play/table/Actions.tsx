/** What is done once or twice in a game, and so can be a press further away on a phone. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveRecord } from "../../../lib/download";
import { t } from "../../../lib/i18n/locale";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Glyph } from "../../../ui/Glyph";
import type { Table } from "./context";
import { ResignDialog } from "./dialogs";
import { WatchLink } from "./Invitation";

async function download({ state, send }: Table): Promise<void> {
  const answer = await send("record", {});
  if (answer) saveRecord(state.game, answer.record);
}

export function Actions({ table, onDone }: { table: Table; onDone(): void }): JSX.Element {
  const { state, info, mySeat } = table;
  const [dialog, setDialog] = useState<"resign" | "share" | null>(null);
  const over = state.status === "over";
  const seat = over || state.status === "waiting" ? undefined : mySeat;
  const allPeople = state.seats.every(({ players }) => players.length > 0);
  const close = (): void => {
    setDialog(null);
    onDone();
  };
  const offerDraw = (seat: number): void => {
    table.send("offer", { seat, kind: "draw" });
    onDone();
  };
  return (
    <div class="table-actions">
      {state.spectators > 0 && (
        <p class="spectators">
          <Glyph name="eye" />
          {t("spectators", { count: state.spectators })}
        </p>
      )}
      {seat !== undefined && !info.keepsScore && allPeople && (
        <Button quiet glyph="draw" onClick={() => offerDraw(seat)}>
          {t("offerDraw")}
        </Button>
      )}
      {seat !== undefined && !info.cooperative && (
        <Button quiet glyph="flag" onClick={() => setDialog("resign")}>
          {t("resign")}
        </Button>
      )}
      <Button quiet glyph="link" onClick={() => setDialog("share")}>
        {t("share")}
      </Button>
      {(over || !info.hasBag) && (
        <Button quiet glyph="download" onClick={() => download(table)}>
          {t("download")}
        </Button>
      )}
      {over && (
        <Button quiet glyph="plus" href={`new/${table.name}`}>
          {t("newGame")}
        </Button>
      )}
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
