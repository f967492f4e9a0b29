/** A seat's mistakes, one at a time, to find a better move for each. Nothing on show gives it away. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import { moveLabel } from "../../../board/narration";
import { playSound } from "../../../lib/sound";
import { useLapsing } from "../../../lib/useLapsing";
import type { Requests, Review, ReviewedPly } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { stepLabel } from "../board/MoveTree";
import { Caption, Stage } from "../board/Stage";
import type { AnalysisContext } from "../context";
import { useVisit } from "../hooks";
import { chancePercent, MARKS } from "../words";

type Tried = Requests["judge"][1];
type Attempt =
  { phase: "asking" | "judging" | "answer" } | { phase: "right" | "wrong"; tried: Tried };

const ASKING: Attempt = { phase: "asking" };

/** Where it was best to wait, there is no move to find. */
export function faultsOf({ plies }: Review, seat: number): ReviewedPly[] {
  return plies.filter((ply) => ply.seat === seat && MARKS[ply.verdict] && !ply.wait);
}

/** A second search may differ a little, and must not contradict the review on the moves that it named. */
function squared(tried: Tried, fault: ReviewedPly, played?: string): Tried {
  const { text } = tried.entry;
  if (text === fault.best.text) return { ...tried, verdict: "best", chance: fault.bestChance };
  return text === played ? { ...tried, verdict: fault.verdict, chance: fault.chance } : tried;
}

function useAttempt(context: AnalysisContext, fault: ReviewedPly, node: string) {
  const [attempt, setAttempt] = useLapsing<Attempt>(ASKING, [fault]);
  const latest = useRef(attempt);
  latest.current = attempt;
  async function play(move: string): Promise<boolean> {
    const judging: Attempt = { phase: "judging" };
    setAttempt(judging);
    try {
      const judged = await context.session.ask("judge", { node, seat: fault.seat, move });
      const tried = squared(judged, fault, context.tree.steps.get(fault.node)?.head.entry?.text);
      if (latest.current !== judging) return false;
      setAttempt({ phase: MARKS[tried.verdict] ? "wrong" : "right", tried });
      playSound(MARKS[tried.verdict] ? "refusal" : "score");
      return true;
    } catch (refusal) {
      context.refuse(refusal as Refusal);
      if (latest.current === judging) setAttempt(ASKING);
      return false;
    }
  }
  return { attempt, setAttempt, play };
}

function sentences(
  context: AnalysisContext,
  fault: ReviewedPly,
  attempt: Attempt,
): [string, string] {
  const { names, tree, w } = context;
  const step = tree.steps.get(fault.node) ?? tree.root;
  const best = moveLabel(context, fault.best, step.head.entry ? [step.head.entry] : []);
  if (attempt.phase === "judging") return [w("retry.judging"), ""];
  if (attempt.phase === "answer")
    return [
      w("retry.answer", { move: best }),
      w("retry.chance", { chance: chancePercent(fault.bestChance) }),
    ];
  if (!("tried" in attempt))
    return [
      w("retry.find", { name: names[fault.seat] ?? "" }),
      w(`judged.${fault.verdict}`, { move: `${step.number}. ${stepLabel(context, step)}` }),
    ];
  const { verdict, entry, chance } = attempt.tried;
  const judged = w(`judged.${verdict}`, { move: moveLabel(context, entry) });
  return [
    w(`retry.${attempt.phase}`),
    `${judged} · ${w("retry.chance", { chance: chancePercent(chance) })}`,
  ];
}

export function Retry(props: {
  context: AnalysisContext;
  review: Review;
  seat: number;
  onClose(): void;
}): JSX.Element {
  const { context, seat, onClose } = props;
  const { w } = context;
  const faults = faultsOf(props.review, seat);
  const [index, setIndex] = useState(0);
  const fault = faults[index] as ReviewedPly;
  const before = context.tree.steps.get(fault.node)?.parent ?? context.tree.root;
  const visit = useVisit(context.session, before, seat);
  const { attempt, setAttempt, play } = useAttempt(context, fault, before.end);
  const { phase } = attempt;
  const tried = "tried" in attempt ? attempt.tried : undefined;
  const settled = phase === "right" || phase === "answer";
  const last = index === faults.length - 1;
  const [headline, detail] = sentences(context, fault, attempt);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => context.go(before), [before]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => {
    if (phase !== "judging") panel.current?.focus({ preventScroll: true });
  }, [phase, index]);

  const button = (label: string, onClick: () => void, primary = false): JSX.Element => (
    <Button {...{ onClick, primary }}>{label}</Button>
  );
  return (
    <main class="retry-grid">
      <section
        class="retry"
        aria-label={w("retry", { name: context.names[seat] ?? "" })}
        tabIndex={-1}
        ref={panel}
      >
        <h2>{w("retry.progress", { number: index + 1, total: faults.length })}</h2>
        <Caption headline={headline} detail={detail} verdict={tried?.verdict} />
        <div class="retry-buttons">
          {phase === "wrong" && button(w("retry.again"), () => setAttempt(ASKING), true)}
          {!settled && button(w("retry.show"), () => setAttempt({ phase: "answer" }))}
          {!last &&
            button(w(settled ? "retry.next" : "retry.skip"), () => setIndex(index + 1), settled)}
          {button(w(last && settled ? "retry.finish" : "retry.leave"), onClose, last && settled)}
        </div>
      </section>
      <Stage
        context={context}
        visit={tried ? { step: before, position: tried.position } : visit}
        tried={tried?.entry}
        near={seat}
        suggestions={
          phase === "answer"
            ? [{ move: fault.best, label: chancePercent(fault.bestChance) }]
            : undefined
        }
        play={visit?.step === before && !tried ? play : undefined}
      />
    </main>
  );
}
