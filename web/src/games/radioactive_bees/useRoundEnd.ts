import { useEffect } from "preact/hooks";
import { useLapsing } from "../../lib/useLapsing";
import type { LogEntry } from "../../protocol";
import type { Props } from "./model";

const BRIEFLY = 5000;

export interface RoundEnd {
  /** The log up to the move that ended the round. */
  log: LogEntry[];
  /** Missing when there is nothing to go on to. */
  dismiss?(): void;
}

/**
 * The finished round that is on show, if any. The next opens at once, with no break, so this one is
 * kept until the player goes on; or briefly, for a spectator or against a clock. Away from a
 * table, it is kept only at its last move, and not after a jump to a position that can be played.
 */
export function useRoundEnd({
  log,
  live,
  canAct,
  viewer,
  table,
  browsing,
}: Props): RoundEnd | null {
  const end = log.map(({ roundOver }) => roundOver).lastIndexOf(true) + 1;
  const [seen, setSeen] = useLapsing(end, [browsing?.jumps]);
  const waiting =
    live && table.status === "playing" && end > seen && (!browsing || end === log.length);
  const brief = !browsing && (viewer === null || table.clock !== null);

  useEffect(() => {
    if (live && end < seen) setSeen(end);
    if (!waiting || !brief) return;
    const timer = setTimeout(() => setSeen(end), BRIEFLY);
    return () => clearTimeout(timer);
  }, [end, live, waiting, brief]);

  if (waiting && (canAct || !browsing))
    return { log: log.slice(0, end), dismiss: () => setSeen(end) };
  const stopped = !live || table.status !== "playing" || (browsing && !canAct);
  return stopped && log.at(-1)?.roundOver ? { log } : null;
}
