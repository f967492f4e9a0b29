import { useMemo, useState } from "preact/hooks";
import type { ReviewedPly } from "../../../protocol";
import type { AnalysisContext } from "../context";
import { useTask } from "../hooks";
import { engineHost } from "../mirror";
import type { Words } from "../words";

interface Progress {
  plies: ReviewedPly[];
  total: number;
  /** Its place, while it waits for others. */
  queue?: number;
}

export interface Reviewing {
  /** Those judged so far. */
  plies: ReviewedPly[];
  /** The same, by node. */
  verdicts: Map<string, ReviewedPly>;
  /** Null unless a review is running. */
  progress: Progress | null;
  start(): void;
  cancel(): void;
}

const NONE: ReviewedPly[] = [];

export function progressInWords({ plies, total, queue }: Progress, w: Words): string {
  return queue ? w("queued", { place: queue }) : w("reviewed", { done: plies.length, total });
}

/**
 * A review that is running starts again if the main line changes, or the connection is lost. One by
 * an older engine is made afresh.
 */
export function useReviewing({ analysis, session, tree, seatAtTable }: AnalysisContext): Reviewing {
  const last = tree.mainLine.at(-1);
  const begun = { plies: NONE, total: last?.number ?? 0 };
  const [progress, setProgress] = useState<Progress | null>(() =>
    (analysis.review ? analysis.reviewOutdated : seatAtTable !== undefined) && begun.total
      ? begun
      : null,
  );
  const cancel = (): void => setProgress(null);
  async function review(signal: AbortSignal): Promise<void> {
    const onProgress = ({ plies, done, total, queue }: Progress & { done: number }): void =>
      setProgress(
        (old) =>
          old && { plies: [...old.plies.slice(0, done - plies.length), ...plies], total, queue },
      );
    setProgress((old) => old && begun);
    await session.review({ signal, onProgress });
    cancel();
  }
  useTask(progress && review, [last?.end, engineHost.value], { onRefusal: cancel });
  const plies = progress?.plies ?? analysis.review?.plies ?? NONE;
  const verdicts = useMemo(() => new Map(plies.map((ply) => [ply.node, ply])), [plies]);
  return { plies, verdicts, progress, start: () => setProgress(begun), cancel };
}
