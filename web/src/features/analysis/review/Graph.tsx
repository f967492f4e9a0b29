/** Each seat's chance over the game, as bands one above another. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import type { ReviewedPly } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { chancesInWords, paint } from "../board/Stage";
import type { AnalysisContext } from "../context";
import type { Step } from "../tree";
import { MARKS } from "../words";
import { progressInWords, type Reviewing } from "./useReviewing";

const MARKS_THAT_FIT = 24;

/** How far down the top of a seat's band is, from 0 to 100. */
function topOf({ chances }: ReviewedPly, seat: number): number {
  return 100 * (1 - chances.slice(0, seat + 1).reduce((sum, chance) => sum + chance, 0));
}

function Plot({
  context,
  plies,
  total,
}: {
  context: AnalysisContext;
  plies: ReviewedPly[];
  total: number;
}): JSX.Element {
  const seats = context.names.map((_, seat) => seat);
  const crowded = plies.filter(({ verdict }) => MARKS[verdict]).length > MARKS_THAT_FIT;
  const band = (seat: number): string => {
    const tops = [...plies.slice(0, 1), ...plies].map(
      (ply, x) => `L${x} ${topOf(ply, seat).toFixed(1)}`,
    );
    return `M0 100${tops.join("")}V100Z`;
  };
  return (
    <div aria-hidden="true">
      <svg viewBox={`0 0 ${total} 100`} preserveAspectRatio="none" aria-hidden="true">
        {[...seats].reverse().map((seat) => (
          <path key={seat} {...paint(context, seat)} d={band(seat)} />
        ))}
        {seats.length === 2 && <path class="graph-middle" d={`M0 50H${total}`} />}
      </svg>
      {plies.map((ply, index) => {
        // Two seats share one line; with more, a mark goes in its seat's band.
        const inBand = topOf(ply, ply.seat) + 50 * (ply.chances[ply.seat] ?? 0);
        const edge = seats.length === 2 ? topOf(ply, 0) : inBand;
        const style = {
          left: `${(100 * (index + 1)) / total}%`,
          top: `${Math.min(90, Math.max(10, edge))}%`,
        };
        return (
          MARKS[ply.verdict] &&
          !(crowded && ply.verdict === "inaccuracy") && (
            <span key={ply.node} class="graph-mark" data-verdict={ply.verdict} style={style}>
              {MARKS[ply.verdict]}
            </span>
          )
        );
      })}
    </div>
  );
}

function lastOnMainLine(step: Step): Step {
  let at = step;
  while (!at.main && at.parent) at = at.parent;
  return at;
}

/** A slider lies over it unseen, and gives it the pointer's and the keyboard's ways. */
function Chart({
  context,
  reviewing,
}: {
  context: AnalysisContext;
  reviewing: Reviewing;
}): JSX.Element {
  const { tree, w } = context;
  const { plies, progress } = reviewing;
  const moves = useMemo(() => tree.mainLine.filter(({ head }) => head.entry), [tree]);
  const total = Math.max(1, progress?.total ?? plies.length);
  const plot = useMemo(() => <Plot {...{ context, plies, total }} />, [plies, total]);
  const { number } = lastOnMainLine(context.step);
  const ply = plies[number - 1];
  const told = [
    w("moveOf", { number, total }),
    ply && w(`verdict.${ply.verdict}`),
    ply && chancesInWords(context, ply.chances),
  ];
  return (
    <div class="graph">
      {plot}
      <span class="graph-cursor" style={{ left: `${(100 * number) / total}%` }} />
      <input
        type="range"
        aria-label={w("graph")}
        aria-valuetext={told.filter(Boolean).join(". ")}
        max={total}
        value={number}
        onInput={(event) => context.go(moves[event.currentTarget.valueAsNumber - 1] ?? tree.root)}
      />
    </div>
  );
}

/** The graph, or until there is one, the button that starts a review. */
export function Graph({
  context,
  reviewing,
}: {
  context: AnalysisContext;
  reviewing: Reviewing;
}): JSX.Element {
  const { progress } = reviewing;
  const { analysis, tree, w } = context;
  const told = progress && progressInWords(progress, w);
  return (
    <section class="study-graph" aria-label={t("review")}>
      {(progress || analysis.review) && <Chart context={context} reviewing={reviewing} />}
      {(progress || !analysis.review) && (
        <div class="review-start" data-running={!!progress}>
          {progress && (
            <label>
              {told}
              <progress value={progress.plies.length} max={progress.total} />
            </label>
          )}
          <Button
            primary={!progress}
            disabled={!tree.mainLine.at(-1)?.number}
            onClick={progress ? reviewing.cancel : reviewing.start}
          >
            {progress ? t("cancel") : w("startReview")}
          </Button>
        </div>
      )}
    </section>
  );
}
