import { useEffect, useState } from "preact/hooks";

/** What is left of a time that the server gave at `receivedAt`. It draws again until that is 0. */
export function useCountdown(milliseconds: number | null, receivedAt: number): number {
  const [, redraw] = useState(0);
  const left = Math.max(0, (milliseconds ?? 0) - (performance.now() - receivedAt));
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw(performance.now()), Math.min(left, 200));
    return () => clearTimeout(timer);
  });
  return left;
}
