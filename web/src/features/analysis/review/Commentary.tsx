/** The move on show, in a sentence: what it was, and what the review makes of it. */

import type { JSX } from "preact";
import { moveLabel, spoken } from "../../../board/narration";
import { listOf, t } from "../../../lib/i18n/locale";
import { resultOf } from "../../../lib/names";
import type { ReviewedPly } from "../../../protocol";
import { outcomeOf, percent } from "../../../shared/headers";
import { Button } from "../../../ui/Button";
import { stepLabel } from "../board/MoveTree";
import { Caption } from "../board/Stage";
import type { AnalysisContext } from "../context";
import type { Visit } from "../hooks";
import { chancePercent, MARKS } from "../words";

/** Less luck than this is not worth a word. */
const NOTABLE = 0.02;

function stateOfPlay(context: AnalysisContext, visit: Visit | null): string {
  const { analysis, names, step, tree, w } = context;
  if (step === tree.mainLine.at(-1) && analysis.winners.length)
    return outcomeOf(analysis, names, w, [context.info]);
  if (!visit) return "";
  const { over, ranks, turn } = visit.position;
  if (over)
    return resultOf(
      ranks.map((rank) => ({ rank, score: 0 })),
      names,
      false,
    );
  return turn.must.length
    ? t("turnOf", { name: listOf(turn.must.map((seat) => names[seat] ?? "")) })
    : "";
}

function advice(context: AnalysisContext, { best, bestChance, chance, wait }: ReviewedPly): string {
  const { entry } = context.step.head;
  const chances = { best: chancePercent(bestChance), played: chancePercent(chance) };
  if (wait) return context.w("waitWasBest", chances);
  const move = moveLabel(context, best, entry ? [entry] : []);
  // Only a proof has a chance of 1, and a move with one is a fault only beside a win in one.
  if (chance === 1) return context.w("winsAtOnce", { move });
  return context.w(bestChance === 1 ? "winsByForce" : "betterWas", { ...chances, move });
}

function luckInWords({ names, w }: AnalysisContext, { luck }: ReviewedPly): string {
  const most = Math.max(...luck);
  const name = names[luck.indexOf(most)] ?? "";
  return most >= NOTABLE ? w("luckOfDraw", { name, luck: percent(most, "exceptZero") }) : "";
}

export function Commentary(props: {
  context: AnalysisContext;
  visit: Visit | null;
  judged?: ReviewedPly;
  /** The better move is on the board, in place of this one. */
  better: boolean;
  showBetter(wanted: boolean): void;
}): JSX.Element {
  const { context, judged, better } = props;
  const { step, w } = context;
  const { entry } = step.head;
  const move = `${entry ? `${step.number}. ` : ""}${stepLabel(context, step)}`;
  const faulty = judged && MARKS[judged.verdict];
  const details = [
    faulty ? advice(context, judged) : stateOfPlay(context, props.visit),
    judged && luckInWords(context, judged),
  ];
  const headline = (
    <>
      {judged ? w(`judged.${judged.forced ? "forced" : judged.verdict}`, { move }) : move}
      {entry && <span class="visually-hidden">. {spoken(context, entry)}.</span>}
    </>
  );
  return (
    <Caption
      headline={headline}
      detail={details.filter(Boolean).join(" · ")}
      verdict={judged?.verdict}
    >
      {faulty && !judged.wait && (
        <Button onClick={() => props.showBetter(!better)}>
          {w(better ? "showPlayed" : "showBetter")}
        </Button>
      )}
    </Caption>
  );
}
