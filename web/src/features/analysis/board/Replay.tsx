/** A game without turns: its replay, beside the best that the solver makes of the same tiles. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { PositionBoard } from "../../../board/PositionBoard";
import type { Requests } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Loading } from "../../../ui/Page";
import type { AnalysisContext } from "../context";
import { useTask, useVisit } from "../hooks";
import type { Step } from "../tree";
import { Actions } from "./Actions";
import { MoveTree } from "./MoveTree";
import { Players } from "./Players";
import { Caption, Stage } from "./Stage";
import { TreeSteps } from "./TreeSteps";

const MOVE_TIME = 500;

type Solution = Requests["solve"][1];

function endOfRound(step: Step): Step {
  let end = step;
  while (!end.head.entry?.roundOver && end.children[0]) end = end.children[0];
  return end;
}

function useSolution(
  { session, step }: AnalysisContext,
  seat: number,
): Solution | "failed" | undefined {
  const [solutions, setSolutions] = useState<Record<string, Solution | "failed">>({});
  const node = endOfRound(step).end;
  const key = `${seat} ${node}`;
  const keep = (found: Solution | "failed"): void =>
    setSolutions((old) => ({ ...old, [key]: found }));
  const solve = (signal: AbortSignal) =>
    session.ask("solve", { node, seat }, { signal }).then(keep);
  useTask(solutions[key] ? null : solve, [key], { delay: 200, onRefusal: () => keep("failed") });
  return solutions[key];
}

function Best({ context, seat }: { context: AnalysisContext; seat: number }): JSX.Element | null {
  const { game, names, w } = context;
  const solution = useSolution(context, seat);
  if (solution === "failed") return null;
  const detail =
    solution &&
    w(solution.proved ? "solved.proved" : "solved.found", {
      score: solution.score,
      played: solution.played,
    });
  return (
    <section class="replay-half replay-best" aria-label={w("bestComb")}>
      <Caption headline={w("bestComb")} detail={detail} />
      <div class="table-stage">
        {solution ? (
          <PositionBoard
            {...{ game, names }}
            scene={`best ${seat} ${solution.position.ply}`}
            position={solution.position}
            log={solution.log}
            solo
            near={seat}
          />
        ) : (
          <Loading />
        )}
      </div>
    </section>
  );
}

function PlayButton({ context }: { context: AnalysisContext }): JSX.Element {
  const { step, tree, w } = context;
  const [playing, setPlaying] = useState(false);
  const [next] = step.children;
  useEffect(() => {
    if (!playing) return;
    if (!next) return setPlaying(false);
    const timer = setTimeout(
      () => context.go(next),
      step.head.entry?.roundOver ? 4 * MOVE_TIME : MOVE_TIME,
    );
    return () => clearTimeout(timer);
  }, [playing, step]);
  const toggle = (): void => {
    if (!playing && !next) context.go(tree.root);
    setPlaying(!playing);
  };
  return (
    <Button
      primary
      glyph={playing ? "pause" : "play"}
      label={w(playing ? "pause" : "playBack")}
      onClick={toggle}
    />
  );
}

export function Replay({ context }: { context: AnalysisContext }): JSX.Element {
  const { session, step, tree, info, names, w } = context;
  const [seat, setSeat] = useState(context.seatAtTable ?? 0);
  const visit = useVisit(session, step, seat);
  const apart = !info.cooperative && names.length > 1;
  const place = useMemo(() => tree.mainLine.indexOf(step), [tree, step]);
  const total = tree.mainLine.at(-1)?.number ?? 0;
  const where = w("moveOf", { number: step.number, total });
  return (
    <main class="replay-grid">
      <Players context={context} position={visit?.position} onPick={apart ? setSeat : undefined} />
      <section class="replay-half replay-played" aria-label={w("asPlayed")}>
        <Caption headline={w("asPlayed")} detail={apart ? `${names[seat]} · ${where}` : where} />
        <Stage context={context} visit={visit} near={seat} />
      </section>
      <div class="table-toolbar">
        <PlayButton context={context} />
        <TreeSteps context={context} />
        <input
          type="range"
          aria-label={w("position")}
          aria-valuetext={where}
          max={tree.mainLine.length - 1}
          value={Math.max(0, place)}
          onInput={(event) => context.go(tree.mainLine[event.currentTarget.valueAsNumber] ?? step)}
        />
      </div>
      <Best context={context} seat={seat} />
      <div class="study-moves">
        <MoveTree context={context} />
        <Actions context={context} />
      </div>
    </main>
  );
}
