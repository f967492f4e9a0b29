/** The questions that come before whatever cannot be undone. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { StrengthField } from "../../../shared/StrengthField";
import { botFor } from "../../../shared/strength";
import { Confirm, Dialog, Question } from "../../../ui/Dialog";
import type { Table } from "./context";

interface Props {
  table: Table;
  onClose(): void;
}

type SeatProps = Props & { seat: number };

export function ResignDialog({ table, seat, onClose }: SeatProps): JSX.Element {
  const staying = table.state.seats.filter(({ forfeit }) => !forfeit).length;
  return (
    <Question
      title={t("resign.question")}
      text={t(staying > 2 ? "resign.botPlaysOn" : "resign.loses", {
        name: table.names[seat] ?? "",
      })}
      label={t("resign")}
      action={() => table.send("resign", { seat })}
      onClose={onClose}
    />
  );
}

/** With every seat on this device, an offer has nobody to wait for. */
export function DrawDialog({ table, seat, onClose }: SeatProps): JSX.Element {
  return (
    <Question
      title={t("draw.question")}
      text={t("draw.ends")}
      label={t("draw.agree")}
      action={() => table.send("offer", { seat, kind: "draw" })}
      onClose={onClose}
    />
  );
}

export function AbortDialog({ table, onClose }: Props): JSX.Element {
  const waiting = table.state.status === "waiting";
  const label = t(waiting ? "cancelTable" : "callOff");
  return (
    <Question
      title={label}
      text={t(waiting ? "cancelTable.help" : "callOff.help")}
      label={label}
      action={() => table.send("abort", {})}
      onClose={onClose}
    />
  );
}

export function ClaimDialog(props: Props & { label: string }): JSX.Element {
  const { table, label, onClose } = props;
  return (
    <Question
      title={label}
      text={t("claimWin.help")}
      label={label}
      action={() => table.send("claimWin", {})}
      onClose={onClose}
    />
  );
}

export function CloseDialog({ table, seat, onClose }: SeatProps): JSX.Element {
  return (
    <Question
      title={t("invite.alone", { name: table.names[seat] ?? "" })}
      text={t("invite.aloneHelp")}
      label={t("invite.aloneConfirm")}
      action={() => table.send("close", { seat })}
      onClose={onClose}
    />
  );
}

export function ReplaceDialog({ table, seat, onClose }: SeatProps): JSX.Element {
  const [strength, setStrength] = useState(3);
  return (
    <Dialog title={t("replace", { name: table.names[seat] ?? "" })} onClose={onClose}>
      <StrengthField
        info={table.info}
        value={strength}
        onChange={setStrength}
        help={table.state.status === "waiting" ? undefined : t("replace.help")}
      />
      <Confirm
        label={t("replace.confirm")}
        action={() => table.send("replace", { seat, ...botFor(table.info, strength) })}
        onClose={onClose}
      />
    </Dialog>
  );
}
