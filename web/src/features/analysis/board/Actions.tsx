/** What can be done with an analysis as a whole. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { localBackend } from "../../../backend/local";
import { saveRecord } from "../../../lib/download";
import { t } from "../../../lib/i18n/locale";
import { isLocal } from "../../../lib/localIds";
import { preferences } from "../../../lib/preferences";
import { navigate } from "../../../lib/router";
import type { PlayerSetup } from "../../../protocol";
import { createTable } from "../../../shared/createTable";
import { sideOf } from "../../../shared/headers";
import { editorAddress } from "../../../shared/positions";
import { StrengthField } from "../../../shared/StrengthField";
import { botFor } from "../../../shared/strength";
import { Button } from "../../../ui/Button";
import { CopyLinkButton } from "../../../ui/CopyLink";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/Field";
import { showToast } from "../../../ui/Toast";
import type { AnalysisContext } from "../context";
import type { Fields } from "../copies";
import { linkTo, type Visit } from "../hooks";
import { chooseEngineHost, engineHost, type Host } from "../mirror";
import { NameDialog } from "../NameDialog";

function PlayOnDialog(props: {
  context: AnalysisContext;
  visit: Visit;
  onClose(): void;
}): JSX.Element {
  const { context, visit, onClose } = props;
  const { names, name, info, w } = context;
  const backend = useBackend();
  const [mine, setMine] = useState(visit.position.viewer ?? 0);
  const [strength, setStrength] = useState(3);
  const player = (seat: number): PlayerSetup =>
    seat === mine
      ? { kind: "here", name: preferences.value.name.trim() }
      : { kind: "bot", ...botFor(info, strength) };
  const start = async () =>
    createTable(backend, name, {
      game: name,
      seats: names.map((_, seat) => [player(seat)]),
      from: { analysis: await context.session.latest(), node: visit.step.end },
    });
  return (
    <Dialog title={w("playOn")} onClose={onClose}>
      <Choice<number>
        legend={w("mySeat")}
        value={mine}
        choices={names.map((each, seat) => [seat, each])}
        onChange={setMine}
      />
      <StrengthField info={info} value={strength} onChange={setStrength} />
      <Confirm label={t("play")} action={start} onClose={onClose} />
    </Dialog>
  );
}

function SaveState({ context }: { context: AnalysisContext }): JSX.Element {
  const { session, analysis, w } = context;
  const backend = useBackend();
  const online = backend.link.value === "online";
  const pending = session.pending.value;
  const count = session.outbox.waiting.value;
  const refused = !!session.outbox.refusal.value;
  const drafts = Object.keys(session.drafts.value).length;
  const unsaved = session.stuck.value && !pending ? "unsaved" : "saving";
  const atRest = count ? "unsent" : analysis.editable ? "saved" : "visiting";
  const state = pending + drafts || (count && online && !refused) ? unsaved : atRest;
  return (
    <p class="spectators" data-state={state}>
      {w(state === "saved" && backend === localBackend() ? "onDevice" : state, { count })}
    </p>
  );
}

function HostChoice({ context }: { context: AnalysisContext }): JSX.Element | null {
  const { session, w } = context;
  if (useBackend() === localBackend()) return null;
  if (session.mirror.value === null) return <p class="spectators">{w("host.unable")}</p>;
  return (
    <Choice<Host>
      legend={w("engineHost")}
      value={engineHost.value}
      choices={(["device", "server"] as const).map((host) => [host, w(`host.${host}`)])}
      onChange={chooseEngineHost}
    />
  );
}

function NameButton({ context }: { context: AnalysisContext }): JSX.Element {
  const { analysis, session, w } = context;
  const [open, setOpen] = useState(false);
  const remove = () => session.remove().then(() => navigate("analysis"));
  return (
    <>
      <Button quiet glyph="folder" onClick={() => setOpen(true)}>
        {w("naming")}
      </Button>
      {open && (
        <NameDialog
          of={analysis}
          w={w}
          onSave={session.rename}
          onDelete={analysis.editable ? remove : undefined}
          onClose={() => setOpen(false)}
        />
      )}
    </>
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
  const [playingOn, setPlayingOn] = useState(false);
  const link = linkTo(analysis.analysis, context.step);
  const save = (form: Fields<"export">) => () =>
    context.session.record(form).then(({ record, looseOpening }) => {
      saveRecord(context.name, record);
      if (looseOpening) showToast(w("looseOpening"), true);
      if (form.mainLine && analysis.options.position) showToast(w("fromPosition"), true);
    }, context.refuse);
  return (
    <div class="table-actions study-actions">
      {props.children}
      {visit && !visit.position.over && (
        <Button quiet glyph="bot" onClick={() => setPlayingOn(true)}>
          {w("playOn")}
        </Button>
      )}
      {visit?.position.notation && (
        <Button quiet glyph="edit" href={editorAddress(context.name, visit.position.notation)}>
          {t("editPosition")}
        </Button>
      )}
      <NameButton context={context} />
      {!isLocal(analysis.analysis) && (
        <CopyLinkButton label={w("copyLink")} name={w("link")} url={link} />
      )}
      <Button quiet glyph="download" onClick={save({})}>
        {w("export")}
      </Button>
      {analysis.review && (
        <Button quiet glyph="download" onClick={save({ annotated: true })}>
          {w("exportReviewed")}
        </Button>
      )}
      {sideOf(context.name, 0) && (
        <Button quiet glyph="download" onClick={save({ mainLine: true })}>
          {w("exportMainLine")}
        </Button>
      )}
      {context.info.analysed && <HostChoice context={context} />}
      {context.info.analysed && <SaveState context={context} />}
      {playingOn && visit && (
        <PlayOnDialog context={context} visit={visit} onClose={() => setPlayingOn(false)} />
      )}
    </div>
  );
}
