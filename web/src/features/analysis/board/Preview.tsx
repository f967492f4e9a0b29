/** One of the engine's lines: read whole, stepped through on the board, and added to the tree. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lineMove } from "../../../board/narration";
import { t } from "../../../lib/i18n/locale";
import { useLapsing } from "../../../lib/useLapsing";
import type { LogEntry, Position, RatedMove } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Steps, useKeys } from "../../../ui/Steps";
import type { AnalysisContext } from "../context";
import { useTask } from "../hooks";
import type { Step } from "../tree";
import { ratingOf } from "./Engine";
import { Caption } from "./Stage";

export interface Preview {
  /** As it was when it was opened, though the engine thinks on. */
  line: RatedMove;
  seat: number;
  from: Step;
  /** How many of its moves are wanted on the board; and what is there now. */
  moves: number;
  shown: { position: Position; played: LogEntry[] } | null;
  go(moves: number): void;
  close(): void;
}

/** Gives the line that is open, and the way to open one. It closes when the reader goes elsewhere. */
export function usePreview(
  { session, info }: AnalysisContext,
  from: Step,
  viewer: number | undefined,
): [Preview | null, (line: RatedMove, seat: number) => void] {
  const place = [from.end, viewer];
  const [open, set] = useLapsing<Pick<Preview, "line" | "seat" | "moves"> | null>(null, place);
  const [shown, show] = useLapsing<Preview["shown"]>(null, [open?.line]);
  async function visit(signal: AbortSignal): Promise<void> {
    if (!open) return;
    const { line, seat, moves } = open;
    const plies = [line.ply, ...line.line].slice(0, moves);
    const position = await session.visit(from.end, info.hidesHands ? seat : undefined, plies);
    if (!signal.aborted) show({ position, played: line.entries.slice(0, moves) });
  }
  useTask(open && visit, [open]);
  return [
    open && {
      ...open,
      from,
      shown,
      go: (moves) => set({ ...open, moves }),
      close: () => set(null),
    },
    (line, seat) => set({ line, seat, moves: 1 }),
  ];
}

interface Props {
  context: AnalysisContext;
  preview: Preview;
}

export function PreviewSteps({ preview }: Props): JSX.Element {
  const { line, moves, go, close } = preview;
  const last = line.entries.length;
  useKeys({ Escape: close });
  const to = { first: 0, back: Math.max(moves - 1, 0), next: Math.min(moves + 1, last), last };
  return <Steps here={moves} to={to} go={go} />;
}

export function PreviewCaption({ context, preview }: Props): JSX.Element {
  const { line, moves, from } = preview;
  const { session, w } = context;
  const entry = line.entries[moves - 1];
  const add = () =>
    session.addLine(from.end, line.entries).then((nodes) => {
      preview.close();
      context.goToNode(nodes[moves - 1] ?? from.head.id);
    }, context.refuse);
  return (
    <Caption
      headline={w("line.at", { number: moves, total: line.entries.length })}
      detail={entry && lineMove(context, entry)}
    >
      <Button glyph="plus" label={w("line.add")} onClick={add} />
      <Button quiet glyph="close" label={t("close")} onClick={preview.close} />
    </Caption>
  );
}

/** It stands in the engine's place. */
export function PreviewLine({ context, preview }: Props): JSX.Element {
  const { line, seat, from, moves } = preview;
  const panel = useRef<HTMLElement>(null);
  // The button that opened it has gone.
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  return (
    <section
      class="engine line-preview"
      aria-label={context.w("line.title")}
      data-words={!context.game.module.readsNotation}
      tabIndex={-1}
      ref={panel}
    >
      <b>{ratingOf(line, seat)}</b>
      {line.entries.map((entry, index) => (
        <button
          key={index}
          type="button"
          class="variation-move"
          aria-current={index === moves - 1}
          onClick={() => preview.go(index + 1)}
        >
          <span class="move-number">{from.number + index + 1}. </span>
          {lineMove(context, entry)}
        </button>
      ))}
    </section>
  );
}
