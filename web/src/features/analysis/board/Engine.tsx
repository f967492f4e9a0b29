/** The engine's best moves, and its controls. */

import type { JSX } from "preact";
import { lineMove, moveLabel } from "../../../board/narration";
import type { RatedMove } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Name } from "../../../ui/Name";
import type { AnalysisContext } from "../context";
import { chancePercent } from "../words";
import { LINE_COUNTS, type Opinion, type Thinking } from "./useOpinion";

/** A proved end is given in the winner's moves, as `#2` or `#−1`. */
export function ratingOf({ chances, decided }: RatedMove, seat: number): string {
  if (!decided) return chancePercent(chances[seat] ?? 0);
  return `#${decided < 0 ? "−" : ""}${Math.ceil(Math.abs(decided) / 2)}`;
}

function Lines(props: {
  context: AnalysisContext;
  opinion: Opinion;
  play(seat: number, text: string): void;
  open(line: RatedMove, seat: number): void;
}): JSX.Element {
  const { context, opinion } = props;
  const { best, seat } = opinion;
  // A sentence tells the move in full, which its label may not.
  const told = ({ entries }: RatedMove): string =>
    context.game.module.readsNotation
      ? entries
          .slice(1)
          .map((entry) => lineMove(context, entry))
          .join(", ")
      : entries
          .map((entry, index) =>
            index ? lineMove(context, entry) : context.game.module.describe(entry, context.game.t),
          )
          .join(" · ");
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
            <strong>{moveLabel(context, rated.move)}</strong>
            <span>{told(rated)}</span>
          </button>
          <Button
            quiet
            glyph="eye"
            class="engine-preview"
            label={context.w("line.open", { number: rank + 1 })}
            onClick={() => props.open(rated, seat)}
          />
        </li>
      ))}
    </>
  );
}

function Controls(props: { context: AnalysisContext; thinking: Thinking }): JSX.Element {
  const { w } = props.context;
  const { opinion, lines, deeper, setLines, goDeeper, stop } = props.thinking;
  const settled = opinion?.settled && !deeper;
  return (
    <div class="engine-controls">
      <label>
        {w("lines")}
        <select value={lines} onChange={(event) => setLines(Number(event.currentTarget.value))}>
          {LINE_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      {settled ? (
        <small class="engine-note">{w("settled")}</small>
      ) : (
        <Button quiet glyph={deeper ? "pause" : "plus"} onClick={deeper ? stop : goDeeper}>
          {w(deeper ? "deeper.stop" : "deeper")}
        </Button>
      )}
      {opinion?.ended === "limit" && (
        <small class="engine-note" role="status">
          {w("deeper.limit")}
        </small>
      )}
    </div>
  );
}

export function Engine(props: {
  context: AnalysisContext;
  on: boolean;
  /** Why it does not think just now. */
  idle: string | null;
  thinking: Thinking;
  onSwitch(on: boolean): void;
  open(line: RatedMove, seat: number): void;
  play(seat: number, text: string): void;
}): JSX.Element {
  const { context, on, idle, thinking } = props;
  const { opinion } = thinking;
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
        {on && idle === null && (thinking.deeper || !opinion?.ended) && <span class="spinner" />}
      </div>
      {on && !idle && (
        <>
          <ol aria-label={w("bestMoves")} style={{ "--lines": thinking.lines }}>
            {opinion && <Lines {...props} opinion={opinion} />}
          </ol>
          <Controls context={context} thinking={thinking} />
        </>
      )}
    </section>
  );
}
