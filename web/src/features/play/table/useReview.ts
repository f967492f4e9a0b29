/** Stepping through the moves that have been made. */

import { useEffect, useState } from "preact/hooks";
import type { LogEntry } from "../../../protocol";
import type { Table } from "./context";

/** A position after `count` entries of the log. */
interface Place {
  count: number;
  /** The entry that follows it, by which we know that it has not been taken back. */
  next: LogEntry;
  viewer: number | null;
}

export interface Review {
  /** How many of the log's entries lead to the position that was asked for. */
  count: number;
  /** Null while the present is on show. */
  past: { count: number; view: unknown; scores: number[] } | null;
  go(count: number): void;
}

/** The log skips the bag. Draws belong to the move before them, but a new deal does not. */
function plyAt(log: LogEntry[], { count, next }: Place): number {
  const last = log[count - 1];
  return last?.roundOver ? last.ply : next.ply - 1;
}

export function useReview({ log, state, send }: Table): Review {
  const { viewer } = state.you;
  const [asked, setAsked] = useState<Place | null>(null);
  const [found, setFound] = useState<(Place & { view: unknown; scores: number[] }) | null>(null);
  // A past view holds its viewer's hand, so it must go when the device changes hands.
  const holds = (place: Place | null): place is Place =>
    place?.viewer === viewer && log[place.count]?.ply === place.next.ply;
  const stale = asked !== null && !holds(asked);
  useEffect(() => {
    if (stale) setAsked(null);
  }, [stale]);

  useEffect(() => {
    if (!asked) return setFound(null);
    let wanted = true;
    // The wait lets a held key skip positions, rather than run into the server's rate limit.
    const timer = setTimeout(async () => {
      const look = await send("look", { ply: plyAt(log, asked) });
      if (!wanted) return;
      if (look) setFound({ ...asked, view: look.view, scores: look.scores });
      else setAsked(null);
    }, 40);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  return {
    count: holds(asked) ? asked.count : log.length,
    past: holds(asked) && holds(found) ? found : null,
    go(wish) {
      const count = Math.max(0, wish);
      const next = log[count];
      setAsked(next ? { count, next, viewer } : null);
    },
  };
}
