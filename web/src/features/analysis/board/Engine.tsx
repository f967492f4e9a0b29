/** The engine's opinion of the position on show. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Evaluation, Position, RatedMove } from "../../../protocol";
import { Name } from "../../../ui/Name";
import type { AnalysisContext } from "../context";
import { useTask, type Visit } from "../hooks";
import { engineHost } from "../mirror";
import { chancePercent, moveLabel } from "../words";

/** A position that is only passed through costs no request. */
const SETTLE = 200;

export interface Opinion extends Evaluation {
  settled: boolean;
}

function seatToRate({ viewer, turn, moves, over }: Position): number | undefined {
  if (over) return undefined;
  return viewer !== null && moves.length ? viewer : turn.must[0];
}

/** Null until there is one for this very position. */
export function useOpinion(
  { session }: AnalysisContext,
  visit: Visit | null,
  on: boolean,
): Opinion | null {
  const opinions = useMemo(() => new Map<string, Opinion>(), []);
  const [, redraw] = useState({});
  const node = visit?.step.end ?? "";
  const seat = visit ? seatToRate(visit.position) : undefined;
  const key = `${seat} ${node}`;
  const keep = (evaluation: Evaluation, settled: boolean): void => {
    const old = opinions.get(key);
    // A search that starts again should not make a deeper opinion shallow.
    opinions.set(key, { ...(old && old.depth > evaluation.depth ? old : evaluation), settled });
    redraw({});
  };
  async function evaluate(signal: AbortSignal): Promise<void> {
    const onProgress = (news: Evaluation): void => keep(news, false);
    keep(await session.ask("evaluate", { node, seat }, { signal, onProgress }), true);
  }
  const wanted = on && seat !== undefined && !opinions.get(key)?.settled;
  useTask(wanted ? evaluate : null, [key, engineHost.value], { delay: SETTLE });
  return (on && opinions.get(key)) || null;
}

/** A proved end is given in the winner's moves, as `#2` or `#−1`. */
export function ratingOf({ chances, decided }: RatedMove, seat: number): string {
  if (!decided) return chancePercent(chances[seat] ?? 0);
  return `#${decided < 0 ? "−" : ""}${Math.ceil(Math.abs(decided) / 2)}`;
}

function Lines(props: {
  context: AnalysisContext;
  opinion: Opinion;
  play(seat: number, text: string): void;
}): JSX.Element {
  const { context, opinion } = props;
  const { best, seat } = opinion;
  const moves = best.map(({ move }) => move);
  const meaning = ({ decided }: RatedMove): string =>
    decided
      ? context.w(decided > 0 ? "winsIn" : "losesIn", { count: Math.ceil(Math.abs(decided) / 2) })
      : context.w("chanceOf", { name: context.names[seat] ?? "" });
  return (
    <>
      {best.map((rated, rank) => (
        <li key={rank}>
          <button
            type="button"
            class="engine-line"
            title={meaning(rated)}
            onClick={() => props.play(seat, rated.move.text)}
          >
            <b>{ratingOf(rated, seat)}</b>
            <strong>{moveLabel(context, rated.move, moves)}</strong>
            <span>{rated.line.join(", ")}</span>
          </button>
        </li>
      ))}
    </>
  );
}

export function Engine(props: {
  context: AnalysisContext;
  on: boolean;
  /** Why it does not think just now. */
  idle: string | null;
  opinion: Opinion | null;
  onSwitch(on: boolean): void;
  play(seat: number, text: string): void;
}): JSX.Element {
  const { context, on, idle, opinion } = props;
  const { w } = context;
  const told = opinion && (
    <>
      <Name names={context.names} seat={opinion.seat} />
      <span class="engine-depth">
        {" "}
        · {opinion.wait ? w("waitIsBest") : w("depth", { depth: opinion.depth })}
      </span>
    </>
  );
  return (
    <section class="engine" aria-label={w("engine")}>
      <div class="engine-head">
        <label class="switch">
          <input
            type="checkbox"
            checked={on}
            onChange={(event) => props.onSwitch(event.currentTarget.checked)}
          />
          {w("engine")}
        </label>
        <small>{idle || (on && told)}</small>
        {on && idle === null && !opinion?.settled && <span class="spinner" />}
      </div>
      {on && !idle && (
        <ol aria-label={w("bestMoves")}>{opinion && <Lines {...props} opinion={opinion} />}</ol>
      )}
    </section>
  );
}
