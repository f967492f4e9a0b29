/** What can be done with an analysis as a whole. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { preferences } from "../../../lib/preferences";
import { useStore } from "../../../lib/store";
import type { PlayerSetup } from "../../../protocol";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/Field";
import { showToast } from "../../../ui/Toast";
import { createTable } from "../../play/setup/SetupPage";
import { Action, saveRecord } from "../../play/table/Actions";
import { Confirm, LevelChoice } from "../../play/table/dialogs";
import { Link } from "../../play/table/Invitation";
import type { AnalysisContext } from "../context";
import { linkTo, type Visit } from "../hooks";

function PlayOnDialog(props: {
  context: AnalysisContext;
  visit: Visit;
  onClose(): void;
}): JSX.Element {
  const { context, visit, onClose } = props;
  const { names, name, w } = context;
  const [mine, setMine] = useState(visit.position.viewer ?? 0);
  const [level, setLevel] = useState(3);
  const player = (seat: number): PlayerSetup =>
    seat === mine ? { kind: "here", name: preferences.value.name.trim() } : { kind: "bot", level };
  const start = () =>
    createTable(name, {
      game: name,
      seats: names.map((_, seat) => [player(seat)]),
      from: { analysis: context.analysis.analysis, node: visit.step.end },
    });
  return (
    <Dialog title={w("playOn")} onClose={onClose}>
      <Choice<number>
        legend={w("mySeat")}
        value={mine}
        choices={names.map((each, seat) => [seat, each])}
        onChange={setMine}
      />
      <LevelChoice value={level} onChange={setLevel} />
      <Confirm label={t("play")} action={start} onClose={onClose} />
    </Dialog>
  );
}

function SaveState({ context }: { context: AnalysisContext }): JSX.Element {
  const { session, analysis, w } = context;
  const pending = useStore(session.pending);
  const drafts = Object.keys(useStore(session.drafts)).length;
  const unsaved = useStore(session.stuck) && !pending ? "unsaved" : "saving";
  const state = pending + drafts ? unsaved : analysis.editable ? "saved" : "visiting";
  return (
    <p class="spectators" data-state={state}>
      {w(state)}
    </p>
  );
}

/** With a `visit`, a game can be played on from there. */
export function Actions(props: {
  context: AnalysisContext;
  visit?: Visit | null;
  children?: ComponentChildren;
}): JSX.Element {
  const { context, visit } = props;
  const { analysis, w } = context;
  const [dialog, setDialog] = useState<"play" | "link" | null>(null);
  const close = (): void => setDialog(null);
  const link = linkTo(analysis.analysis, context.step);
  const save = (annotated: boolean) => () =>
    context.session
      .record(annotated)
      .then((record) => saveRecord(context.name, record), context.refuse);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      showToast(t("copied"));
    } catch {
      setDialog("link");
    }
  }
  return (
    <div class="table-actions study-actions">
      {props.children}
      {visit && !visit.position.over && (
        <Action glyph="bot" label={w("playOn")} onClick={() => setDialog("play")} />
      )}
      <Action glyph="link" label={w("copyLink")} onClick={copy} />
      <Action glyph="download" label={w("export")} onClick={save(false)} />
      {analysis.review && (
        <Action glyph="download" label={w("exportReviewed")} onClick={save(true)} />
      )}
      {context.info.analysed && <SaveState context={context} />}
      {dialog === "play" && visit && (
        <PlayOnDialog context={context} visit={visit} onClose={close} />
      )}
      {dialog === "link" && (
        <Dialog title={t("share")} onClose={close}>
          <Link label={w("link")} url={link} withCode />
        </Dialog>
      )}
    </div>
  );
}
