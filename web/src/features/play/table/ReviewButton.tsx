import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { t } from "../../../lib/i18n/locale";
import { navigate } from "../../../lib/router";
import { makeAnalysis, reviewWanted } from "../../../shared/analyses";
import { Button } from "../../../ui/Button";
import { showRefusal } from "../../../ui/Toast";
import type { Table } from "./context";

/** Names the game, so that it is made into an analysis only once. */
function sourceOf({ state, log }: Table): string {
  return [state.table, state.ply, ...log.slice(-4).map(({ text }) => text)].join(" ");
}

/** Leads from a finished game to its review, or where moves cannot be judged, to its replay. */
export function ReviewButton({ table }: { table: Table }): JSX.Element {
  const backend = useBackend();
  const [opening, setOpening] = useState(false);
  async function open(): Promise<void> {
    setOpening(true);
    const origin = { table: table.state.table };
    try {
      const analysis = await makeAnalysis(backend, origin, sourceOf(table));
      reviewWanted.value = { analysis, seats: table.state.you.seats };
      navigate(`analysis/${analysis}`);
    } catch (refusal) {
      showRefusal(refusal as Refusal);
      setOpening(false);
    }
  }
  return (
    <Button disabled={opening} onClick={open}>
      {t(table.info.analysed ? "review" : "replay")}
    </Button>
  );
}
