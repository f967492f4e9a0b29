/** Telling a move from a jump, on a board where any position may follow any other. */

import { useRef } from "preact/hooks";
import type { LogEntry, Position } from "../protocol";

export interface Browsing {
  /** How often the board has jumped. What the player had in the making lapses at each. */
  jumps: number;
  /** The length of the log at the last jump. Those entries get no fanfare. */
  seen: number;
}

interface Visit {
  scene: string;
  position: Position;
  log: LogEntry[];
}

/** A move and its reply may come together. */
const LONGEST_STEP = 2;

function follows(old: Visit, next: Visit): boolean {
  const step = next.log.length - old.log.length;
  if (old.scene !== next.scene || step < 0 || step > LONGEST_STEP) return false;
  if (old.log.some(({ text }, index) => text !== next.log[index]?.text)) return false;
  const [from, to] = [old.position, next.position];
  if (from.ply !== to.ply) return from.ply < to.ply;
  // The log leaves out the draws, so two lines can share one.
  return from === to || JSON.stringify(from.view) === JSON.stringify(to.view);
}

export function useBrowsing({ scene, position, log }: Visit): Browsing {
  const visit = { scene, position, log };
  const last = useRef({ visit, jumps: 0, seen: log.length }).current;
  if (!follows(last.visit, visit)) Object.assign(last, { jumps: last.jumps + 1, seen: log.length });
  last.visit = visit;
  return { jumps: last.jumps, seen: last.seen };
}

interface Shown<Details> {
  log: LogEntry<Details>[];
  browsing?: Browsing;
}

/** Whether an entry of the log was played in sight, and not jumped to. */
export function isNews({ log, browsing }: Shown<unknown>, entry: LogEntry | undefined): boolean {
  return !!entry && entry.ply > (log[(browsing?.seen ?? 0) - 1]?.ply ?? -1);
}

/** The entries whose points rise. A quick reply does not cut short those of the move before. */
export function useNews<Details>(board: Shown<Details> & { live: boolean }): LogEntry<Details>[] {
  const { log, live, browsing } = board;
  const atFirst = useRef(log.length - 1).current;
  return log.slice(live ? Math.max(browsing?.seen ?? atFirst, log.length - 3) : -1);
}
