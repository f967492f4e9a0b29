/** What the reader must not miss, above the board. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { localBackend } from "../../../backend/local";
import { t } from "../../../lib/i18n/locale";
import { navigate } from "../../../lib/router";
import { rememberingFails } from "../../../lib/storage";
import { Button } from "../../../ui/Button";
import { inWords } from "../../../ui/coded";
import { Glyph } from "../../../ui/Glyph";
import { showRefusal } from "../../../ui/Toast";
import type { AnalysisContext } from "../context";
import { store, stored } from "../stored";
import { warningText } from "../words";

function Notice(props: { lines: string[]; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="study-notice">
      <Glyph name="warning" />
      <div role="alert">
        {props.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {props.children}
    </div>
  );
}

function Warnings({ context }: { context: AnalysisContext }): JSX.Element | null {
  const { analysis, w, catalog } = context;
  const [, redraw] = useState({});
  const warnings = stored("warnings", analysis.analysis);
  if (!warnings) return null;
  const dismiss = (): void => {
    store("warnings", analysis.analysis, null);
    redraw({});
  };
  return (
    <Notice lines={warnings.map((warning) => warningText(warning, w, catalog))}>
      <Button quiet glyph="close" label={t("close")} onClick={dismiss} />
    </Notice>
  );
}

function Refused({ context }: { context: AnalysisContext }): JSX.Element | null {
  const { session, w, catalog } = context;
  const { outbox } = session;
  const refusal = outbox.refusal.value;
  // A phone has scrolled the notice out of sight by the time it reaches the comment's field.
  useEffect(() => {
    if (refusal && scrollY) showRefusal(refusal);
  }, [refusal]);
  if (!refusal) return null;
  const discard = (): void => {
    outbox.clear();
    session.catchUp();
  };
  const why = inWords("refusal", refusal, { catalog: { ...catalog, ...context.game.catalog } });
  return (
    <Notice lines={[w("refused", { count: outbox.waiting.value }), why]}>
      {session.mirror.value && (
        <Button primary onClick={() => navigate(`analysis/${session.detach()}`)}>
          {w("refused.keep")}
        </Button>
      )}
      <Button onClick={session.catchUp}>{w("retry.again")}</Button>
      <Button onClick={discard}>{w("refused.discard")}</Button>
    </Notice>
  );
}

function Offline({ context }: { context: AnalysisContext }): JSX.Element | null {
  const { session, w } = context;
  const backend = useBackend();
  if (backend.link.value !== "offline" || backend === localBackend()) return null;
  const kept = session.mirror.value && !rememberingFails.value;
  return <Notice lines={[w(kept ? "offline.kept" : "offline.fragile")]} />;
}

export function Notices({ context }: { context: AnalysisContext }): JSX.Element {
  return (
    <>
      <Warnings context={context} />
      <Refused context={context} />
      <Offline context={context} />
    </>
  );
}
