/** What the reader must not miss, above the board. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { Button } from "../../../ui/Button";
import { Glyph } from "../../../ui/Glyph";
import type { AnalysisContext } from "../context";
import { keepWarnings, warningsOf, warningText } from "../warnings";

export function Notice(props: { lines: string[]; children?: ComponentChildren }): JSX.Element {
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

export function Warnings({ context }: { context: AnalysisContext }): JSX.Element | null {
  const { analysis, w, catalog } = context;
  const [, redraw] = useState({});
  const warnings = warningsOf(analysis.analysis);
  if (!warnings.length) return null;
  const dismiss = (): void => {
    keepWarnings(analysis.analysis);
    redraw({});
  };
  return (
    <Notice lines={warnings.map((warning) => warningText(warning, w, catalog))}>
      <Button quiet glyph="close" label={t("close")} onClick={dismiss} />
    </Notice>
  );
}
