/** Changes to the move on show: its sign, its comment, and its place in the tree. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import type { AnalysisContext } from "../context";
import { sizeOf } from "../tree";
import { GLYPHS } from "../words";
import { proseOf, withProse } from "./comments";

const COMMENT_LENGTH = 5000;

function CommentField({ context }: { context: AnalysisContext }): JSX.Element {
  const { session, step, w } = context;
  const { id, comment } = step.head;
  // The server tidies a comment, which must not happen under the typist's hands.
  const [typed, setTyped] = useState<{ id: string; text: string; before: string } | null>(null);
  const latest = session.drafts.value[id] ?? comment;
  const { text, before } = typed?.id === id ? typed : { text: proseOf(latest), before: latest };
  const label = w(step.parent ? "comment" : "commentOnGame");
  const type = (prose: string): void => {
    setTyped({ id, text: prose, before });
    session.comment(id, withProse(before, prose));
  };
  return (
    <textarea
      rows={2}
      aria-label={label}
      placeholder={label}
      maxLength={COMMENT_LENGTH}
      value={text}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={() => setTyped(null)}
    />
  );
}

/** From the best to the worst, by PGN's numbers. */
const SIGNS = [3, 1, 5, 6, 2, 4] as const;

function Signs({ context }: { context: AnalysisContext }): JSX.Element {
  const { session, step, w } = context;
  const { id, glyph, entry } = step.head;
  return (
    <div class="study-signs" role="group" aria-label={w("signs")}>
      {SIGNS.map((sign) => (
        <Button
          quiet
          key={sign}
          label={`${GLYPHS[sign]} ${w(`sign.${sign}`)}`}
          aria-pressed={sign === glyph}
          disabled={!entry}
          onClick={() => session.setGlyph(id, sign === glyph ? 0 : sign)}
        >
          {GLYPHS[sign]}
        </Button>
      ))}
    </div>
  );
}

export function CommentForm({ context }: { context: AnalysisContext }): JSX.Element {
  const { session, step, w } = context;
  const [asking, setAsking] = useState(false);
  const prune = (): void => {
    if (step.parent) context.go(step.parent);
    session.reshape("prune", step.head.id);
  };
  const slight = !step.main && !step.children.length && !step.head.comment;
  return (
    <div class="study-editor">
      <Signs context={context} />
      <CommentField context={context} />
      <Button
        quiet
        glyph="up"
        label={w("promote")}
        disabled={step.main}
        onClick={() => session.reshape("promote", step.head.id)}
      />
      <Button
        quiet
        glyph="trash"
        label={w("prune")}
        disabled={!step.parent}
        onClick={slight ? prune : () => setAsking(true)}
      />
      {asking && (
        <Dialog title={w("prune")} onClose={() => setAsking(false)}>
          <p>{w("pruneQuestion", { count: sizeOf(step) })}</p>
          <Confirm label={w("delete")} action={prune} onClose={() => setAsking(false)} />
        </Dialog>
      )}
    </div>
  );
}
