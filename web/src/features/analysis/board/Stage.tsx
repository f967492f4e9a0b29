/** The board, the bar of chances beside it, and the line under it. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Suggestion } from "../../../board/contract";
import { PositionBoard } from "../../../board/PositionBoard";
import { Overlay } from "../../../board/Viewport";
import type { LogEntry } from "../../../protocol";
import { percent, sideOf } from "../../../shared/headers";
import type { AnalysisContext } from "../context";
import type { Visit } from "../hooks";
import { wholePercents } from "../percents";
import { logUpTo, type Step } from "../tree";
import { type Pen, Sketchpad } from "./Sketchpad";

/** The attributes by which the styles give something its seat's colour. */
export function paint(
  { name }: AnalysisContext,
  seat: number,
): Record<string, string | number | undefined> {
  return { "data-paint": seat, "data-side": sideOf(name, seat) };
}

export function chancesInWords({ names }: AnalysisContext, chances: number[]): string {
  return wholePercents(chances)
    .map((share, seat) => `${names[seat]} ${percent(share / 100)}`)
    .join(", ");
}

export function ChanceBar(props: {
  context: AnalysisContext;
  chances: number[] | null;
  flipped: boolean;
}): JSX.Element {
  const { context, chances } = props;
  if (!chances) return <div class="chance-bar" />;
  return (
    <div
      class="chance-bar"
      role="img"
      aria-label={`${context.w("chances")}: ${chancesInWords(context, chances)}`}
      data-flipped={props.flipped}
    >
      {wholePercents(chances).map((share, seat) => (
        <span key={seat} {...paint(context, seat)} style={{ flexGrow: chances[seat] }}>
          {share >= 10 && share}
        </span>
      ))}
    </div>
  );
}

export function Stage(props: {
  context: AnalysisContext;
  visit: Visit | null;
  near: number;
  /** The moves that led on from the visit's step to its position, and are not in the tree. */
  tried?: LogEntry | LogEntry[];
  pen?: Pen;
  /** The step that is meant to be on show, where that is not the reader's own. */
  instead?: Step;
  suggestions?: Suggestion[];
  play?(text: string): Promise<boolean>;
}): JSX.Element {
  const { context, visit, tried, pen, instead = context.step, ...rest } = props;
  const log = useMemo(
    () => (visit ? logUpTo(visit.step).concat(tried ?? []) : []),
    [visit?.step.end, tried],
  );
  return (
    <div class="table-stage" data-node={visit?.step.head.id} aria-busy={visit?.step !== instead}>
      {visit && (
        <Overlay.Provider value={pen ? (grid) => <Sketchpad grid={grid} pen={pen} /> : null}>
          <PositionBoard
            {...rest}
            game={context.game}
            names={context.names}
            scene="analysis"
            position={visit.position}
            log={log}
          />
        </Overlay.Provider>
      )}
    </div>
  );
}

export function Caption(props: {
  headline: ComponentChildren;
  detail?: ComponentChildren;
  verdict?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="status-bar study-caption" data-verdict={props.verdict}>
      <p role="status">
        <strong>{props.headline}</strong> <small>{props.detail}</small>
      </p>
      {props.children}
    </div>
  );
}
