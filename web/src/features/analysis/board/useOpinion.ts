/** The engine's opinion of the position on show, and how long and how widely it thinks. */

import { useMemo, useState } from "preact/hooks";
import { recall, remember } from "../../../lib/storage";
import { useLapsing } from "../../../lib/useLapsing";
import { ENGINE_LINES, type Evaluation, type Position } from "../../../protocol";
import type { AnalysisContext } from "../context";
import { useTask, type Visit } from "../hooks";
import { engineHost } from "../mirror";

/** A position that is only passed through costs no request. */
const SETTLE = 200;
const LINES_KEY = "waggle.engineLines";

export const LINE_COUNTS = Array.from({ length: ENGINE_LINES }, (_, index) => index + 1);

export interface Opinion extends Evaluation {
  /** Its search is over; with `limit`, because a server allows no longer. */
  ended: boolean | "limit";
}

export interface Thinking {
  /** Null until there is one for this very position. */
  opinion: Opinion | null;
  lines: number;
  setLines(lines: number): void;
  /** It goes on until it is stopped, or the reader leaves the position. */
  deeper: boolean;
  goDeeper(): void;
  stop(): void;
}

function seatToRate({ viewer, turn, moves, over }: Position): number | undefined {
  if (over) return undefined;
  return viewer !== null && moves.length ? viewer : turn.must[0];
}

export function useOpinion(
  { session }: AnalysisContext,
  visit: Visit | null,
  on: boolean,
): Thinking {
  const opinions = useMemo(() => new Map<string, Opinion>(), []);
  const [, redraw] = useState({});
  const [lines, setLines] = useState(LINE_COUNTS.find((each) => each === recall(LINES_KEY)) ?? 3);
  const node = visit?.step.end ?? "";
  const seat = visit ? seatToRate(visit.position) : undefined;
  const [deeper, setDeeper] = useLapsing(false, [seat, node]);
  const key = `${lines} ${seat} ${node}`;
  const opinion = opinions.get(key);
  const keep = (evaluation: Evaluation, ended: Opinion["ended"]): void => {
    const old = opinions.get(key);
    // A search that starts again should not make a deeper opinion shallow.
    const kept = old && old.depth > evaluation.depth ? old : evaluation;
    opinions.set(key, { ...kept, settled: evaluation.settled, ended });
    redraw({});
  };
  async function evaluate(signal: AbortSignal): Promise<void> {
    const options = { signal, onProgress: (news: Evaluation) => keep(news, false) };
    const last = await session.ask("evaluate", { node, seat, lines, deeper }, options);
    keep(last, deeper && !last.settled ? "limit" : true);
    setDeeper(false);
  }
  const wanted = on && seat !== undefined && (deeper || !opinion?.ended);
  useTask(wanted ? evaluate : null, [key, deeper, engineHost.value], { delay: SETTLE });
  return {
    opinion: (on && opinion) || null,
    lines,
    setLines(count) {
      remember(LINES_KEY, count);
      setLines(count);
    },
    deeper,
    goDeeper: () => setDeeper(true),
    stop() {
      if (opinion) keep(opinion, true);
      setDeeper(false);
    },
  };
}
