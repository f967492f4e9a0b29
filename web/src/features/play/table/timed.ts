/** What a page does for someone whose time is running. */

import { useEffect, useRef } from "preact/hooks";
import { playSound } from "../../../lib/sound";
import { useWakeLock } from "../../../lib/useWakeLock";
import { lowTime } from "./Clock";
import type { Table } from "./context";

export function useStayingAwake({ state }: Table): void {
  const { status, you, clock, timeLeft } = state;
  const timed = (clock !== null && "initial" in clock) || timeLeft !== null;
  useWakeLock(timed && you.seats.length > 0 && status !== "over" && status !== "waiting");
}

/** Sounds once as this device's time gets low, and again only if it has since been well above that. */
export function useLowTimeWarning({ state, receivedAt }: Table): void {
  const warned = useRef(new Set<number | null>());
  useEffect(() => {
    const { status, you, running, seats, timeLeft, clock, resumeLeft } = state;
    if (status !== "playing" || resumeLeft !== null || !you.seats.length) return;
    const mine = running !== null && you.seats.includes(running);
    const left = mine ? (seats[running]?.clock ?? null) : timeLeft;
    if (left === null) return;
    const low = lowTime(clock);
    if (left > 1.5 * low) warned.current.delete(running);
    if (warned.current.has(running)) return;
    const warn = (): void => {
      warned.current.add(running);
      playSound("lowTime");
    };
    const timer = setTimeout(warn, left - low - (performance.now() - receivedAt));
    return () => clearTimeout(timer);
  }, [state]);
}
