import { useEffect, useState } from "preact/hooks";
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
 * kept until the player goes on; or briefly, for a spectator or against a clock.
 */
export function useRoundEnd({ log, live, viewer, table }: Props): RoundEnd | null {
  const end = log.map(({ roundOver }) => roundOver).lastIndexOf(true) + 1;
  const [seen, setSeen] = useState(end);
  const waiting = live && table.status === "playing" && end > seen;
  const brief = viewer === null || table.clock !== null;

  useEffect(() => {
    if (live && end < seen) setSeen(end);
    if (!waiting || !brief) return;
    const timer = setTimeout(() => setSeen(end), BRIEFLY);
    return () => clearTimeout(timer);
  }, [end, live, waiting, brief]);

  if (waiting) return { log: log.slice(0, end), dismiss: () => setSeen(end) };
  const stopped = !live || table.status !== "playing";
  return stopped && log.at(-1)?.roundOver ? { log } : null;
}
