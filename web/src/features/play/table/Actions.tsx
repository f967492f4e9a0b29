/** What is done once or twice in a game, and so can be a press further away on a phone. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { Dialog } from "../../../ui/Dialog";
import { Glyph, type GlyphName } from "../../../ui/Glyph";
import type { Table } from "./context";
import { ResignDialog } from "./dialogs";
import { WatchLink } from "./Invitation";

export function saveRecord(game: string, record: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([record], { type: "application/x-chess-pgn" }));
  link.download = `${game}-${new Date().toISOString().slice(0, 10)}.pgn`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function download({ state, send }: Table): Promise<void> {
  const answer = await send("record", {});
  if (answer) saveRecord(state.game, answer.record);
}

export function Action(props: { glyph: GlyphName; label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button quiet" onClick={props.onClick}>
      <Glyph name={props.glyph} />
      {props.label}
    </button>
  );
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
        <Action glyph="draw" label={t("offerDraw")} onClick={() => offerDraw(seat)} />
      )}
      {seat !== undefined && !info.cooperative && (
        <Action glyph="flag" label={t("resign")} onClick={() => setDialog("resign")} />
      )}
      <Action glyph="link" label={t("share")} onClick={() => setDialog("share")} />
      {(over || !info.hasBag) && (
        <Action glyph="download" label={t("download")} onClick={() => download(table)} />
      )}
      {over && (
        <a class="button quiet" href={`/new/${table.name}`}>
          <Glyph name="plus" />
          {t("newGame")}
        </a>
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
