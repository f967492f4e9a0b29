import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { LevelChoice } from "../../../shared/LevelChoice";
import { Confirm, Dialog } from "../../../ui/Dialog";
import type { Table } from "./context";

interface Props {
  table: Table;
  seat: number;
  onClose(): void;
}

export function ResignDialog({ table, seat, onClose }: Props): JSX.Element {
  const outcome = table.state.seats.length > 2 ? "resign.botPlaysOn" : "resign.loses";
  return (
    <Dialog title={t("resign.question")} onClose={onClose}>
      <p>{t(outcome, { name: table.names[seat] ?? "" })}</p>
      <Confirm
        label={t("resign")}
        action={() => table.send("resign", { seat })}
        onClose={onClose}
      />
    </Dialog>
  );
}

export function ReplaceDialog({ table, seat, onClose }: Props): JSX.Element {
  const [level, setLevel] = useState(3);
  return (
    <Dialog title={t("replace", { name: table.names[seat] ?? "" })} onClose={onClose}>
      <LevelChoice
        value={level}
        onChange={setLevel}
        help={table.state.status === "waiting" ? undefined : t("replace.help")}
      />
      <Confirm
        label={t("replace.confirm")}
        action={() => table.send("replace", { seat, level })}
        onClose={onClose}
      />
    </Dialog>
  );
}
