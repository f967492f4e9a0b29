/** A game without turns: its replay, beside the best that the solver makes of the same tiles. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../../shell/connection";
import { Loading } from "../../shell/Frame";
import { GlyphButton } from "../../shell/Glyph";
import { PositionBoard } from "../../shell/PositionBoard";
import type { Desk } from "../desk";
import { useTask, useVisit } from "../hooks";
import type { StudyRequests } from "../protocol";
import type { Step } from "../tree";
import { Actions } from "./Actions";
import { MoveTree } from "./MoveTree";
import { Players } from "./Players";
import { Caption, Stage } from "./Stage";
import { TreeSteps } from "./TreeSteps";

const MOVE_TIME = 500;

type Solution = StudyRequests["solve"][1];

function endOfRound(step: Step): Step {
  let end = step;
  while (!end.head.entry?.roundOver && end.children[0]) end = end.children[0];
  return end;
}

function useSolution({ analysis, step }: Desk, seat: number): Solution | "failed" | undefined {
  const [solutions, setSolutions] = useState<Record<string, Solution | "failed">>({});
  const node = endOfRound(step).end;
  const key = `${seat} ${node}`;
  const keep = (found: Solution | "failed"): void =>
    setSolutions((old) => ({ ...old, [key]: found }));
  const solve = (signal: AbortSignal) =>
    ask("solve", { analysis: analysis.analysis, node, seat }, { signal }).then(keep);
  useTask(solutions[key] ? null : solve, [key], { delay: 200, onRefusal: () => keep("failed") });
  return solutions[key];
}

function Best({ desk, seat }: { desk: Desk; seat: number }): JSX.Element | null {
  const { game, names, w } = desk;
  const solution = useSolution(desk, seat);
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
            near={seat}
          />
        ) : (
          <Loading />
        )}
      </div>
    </section>
  );
}

function PlayButton({ desk }: { desk: Desk }): JSX.Element {
  const { step, tree, w } = desk;
  const [playing, setPlaying] = useState(false);
  const [next] = step.children;
  useEffect(() => {
    if (!playing) return;
    if (!next) return setPlaying(false);
    const timer = setTimeout(
      () => desk.go(next),
      step.head.entry?.roundOver ? 4 * MOVE_TIME : MOVE_TIME,
    );
    return () => clearTimeout(timer);
  }, [playing, step]);
  const toggle = (): void => {
    if (!playing && !next) desk.go(tree.root);
    setPlaying(!playing);
  };
  return (
    <GlyphButton
      class="primary"
      glyph={playing ? "pause" : "play"}
      label={w(playing ? "pause" : "playBack")}
      onClick={toggle}
    />
  );
}

export function Replay({ desk }: { desk: Desk }): JSX.Element {
  const { analysis, step, tree, info, names, w } = desk;
  const [seat, setSeat] = useState(desk.seatAtTable ?? 0);
  const visit = useVisit(analysis.analysis, step, seat);
  const apart = !info.cooperative && names.length > 1;
  const place = useMemo(() => tree.mainLine.indexOf(step), [tree, step]);
  const total = tree.mainLine.at(-1)?.number ?? 0;
  const where = w("moveOf", { number: step.number, total });
  return (
    <main class="replay-grid">
      <Players desk={desk} position={visit?.position} onPick={apart ? setSeat : undefined} />
      <section class="replay-half replay-played" aria-label={w("asPlayed")}>
        <Caption headline={w("asPlayed")} detail={apart ? `${names[seat]} · ${where}` : where} />
        <Stage desk={desk} visit={visit} near={seat} />
      </section>
      <div class="table-toolbar">
        <PlayButton desk={desk} />
        <TreeSteps desk={desk} />
        <input
          type="range"
          aria-label={w("position")}
          aria-valuetext={where}
          max={tree.mainLine.length - 1}
          value={Math.max(0, place)}
          onInput={(event) => desk.go(tree.mainLine[event.currentTarget.valueAsNumber] ?? step)}
        />
      </div>
      <Best desk={desk} seat={seat} />
      <div class="study-moves">
        <MoveTree desk={desk} />
        <Actions desk={desk} />
      </div>
    </main>
  );
}
