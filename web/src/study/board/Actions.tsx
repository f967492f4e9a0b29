/** What can be done with an analysis as a whole. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/locale";
import type { PlayerSetup } from "../../protocol";
import { Dialog } from "../../shell/Dialog";
import { Choice } from "../../shell/fields";
import { preferences } from "../../shell/preferences";
import { createTable } from "../../shell/setup/SetupPage";
import { useStore } from "../../shell/store";
import { showToast } from "../../shell/Toast";
import { Action, saveRecord } from "../../shell/table/Actions";
import { Confirm, LevelChoice } from "../../shell/table/dialogs";
import { Link } from "../../shell/table/Invitation";
import type { Desk } from "../desk";
import { linkTo, type Visit } from "../hooks";

function PlayOnDialog(props: { desk: Desk; visit: Visit; onClose(): void }): JSX.Element {
  const { desk, visit, onClose } = props;
  const { names, name, w } = desk;
  const [mine, setMine] = useState(visit.position.viewer ?? 0);
  const [level, setLevel] = useState(3);
  const player = (seat: number): PlayerSetup =>
    seat === mine ? { kind: "here", name: preferences.value.name.trim() } : { kind: "bot", level };
  const start = () =>
    createTable(name, {
      game: name,
      seats: names.map((_, seat) => [player(seat)]),
      from: { analysis: desk.analysis.analysis, node: visit.step.end },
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

function SaveState({ desk }: { desk: Desk }): JSX.Element {
  const { session, analysis, w } = desk;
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
  desk: Desk;
  visit?: Visit | null;
  children?: ComponentChildren;
}): JSX.Element {
  const { desk, visit } = props;
  const { analysis, w } = desk;
  const [dialog, setDialog] = useState<"play" | "link" | null>(null);
  const close = (): void => setDialog(null);
  const link = linkTo(analysis.analysis, desk.step);
  const save = (annotated: boolean) => () =>
    desk.session.record(annotated).then((record) => saveRecord(desk.name, record), desk.refuse);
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
      {desk.info.analysed && <SaveState desk={desk} />}
      {dialog === "play" && visit && <PlayOnDialog desk={desk} visit={visit} onClose={close} />}
      {dialog === "link" && (
        <Dialog title={t("share")} onClose={close}>
          <Link label={w("link")} url={link} withCode />
        </Dialog>
      )}
    </div>
  );
}
