/** The puzzle: everyone builds one comb. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../../board/contract";
import { useOnce } from "../../board/once";
import { ActionButton } from "./controls";
import type { Details, English, Props, PuzzleView } from "./model";
import { PuzzleRules } from "./rules";
import { describeTiles, explainPuzzle } from "./summary";
import { Workbench } from "./Workbench";
import { describe, label } from "./words";

const BEST_KEY = "waggle.honeycombs.best";

/** The best score that this browser has had a hand in. Without storage, it lasts as long as the page. */
function useBest(score: number): number {
  const [best, setBest] = useState(0);
  useEffect(() => {
    let stored = 0;
    try {
      stored = Number(localStorage.getItem(BEST_KEY)) || 0;
      if (score > stored) localStorage.setItem(BEST_KEY, String(score));
    } catch {
      // Private browsing may forbid storage.
    }
    setBest((old) => Math.max(old, stored, score));
  }, [score]);
  return Math.max(best, score);
}

function Progress({ view, viewer, browsing, t }: Props<PuzzleView>): JSX.Element {
  // Away from a table, the comb may be anyone's, or the solver's.
  const best = useBest(viewer === null || browsing ? 0 : view.score);
  const share = (points: number): string => `${(100 * points) / view.perfect}%`;
  return (
    <div class="hc-progress">
      <strong>{t("puzzle.score", { score: view.score, perfect: view.perfect })}</strong>
      {!browsing && <span>{t("puzzle.best", { best })}</span>}
      <div class="hc-meter" aria-hidden="true">
        {!browsing && <div class="hc-meter-best" style={{ width: share(best) }} />}
        <div style={{ width: share(view.score) }} />
      </div>
    </div>
  );
}

function Board(props: Props<PuzzleView>): JSX.Element {
  const { view, viewer, names, t } = props;
  const once = useOnce(props);
  const done = viewer !== null && view.done.includes(viewer);
  const finished = view.done.map((seat) => names[seat]).join(", ");
  const status = `${t("matches", { count: view.matches })}, ${t("cores", { count: view.cores })}`;
  return (
    <Workbench
      board={props}
      bench={view.bench}
      tiles={view.tiles}
      last={props.log.filter((entry) => entry.at).at(-1)}
      header={<Progress {...props} />}
      corner={finished && t("puzzle.done", { names: finished })}
      status={status}
      action={
        <ActionButton
          name="done"
          urged={!view.bench.hand.length}
          hinted={props.hint?.text === "done"}
          disabled={!props.canAct || done}
          onClick={() => once.play("done")}
        >
          {t("move.done")}
        </ActionButton>
      }
    />
  );
}

const puzzle: GameModule<PuzzleView, Details, English> = {
  Board,
  Rules: PuzzleRules,
  describeOptions: describeTiles,
  explainResult: explainPuzzle,
  describe,
  label,
};
export default puzzle;
