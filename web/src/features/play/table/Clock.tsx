import type { JSX } from "preact";
import { useCountdown } from "../../../lib/useCountdown";

const LOW_TIME = 20000;

export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** `time` is what was left at `receivedAt`. */
export function Clock(props: { time: number; running: boolean; receivedAt: number }): JSX.Element {
  const counted = useCountdown(props.running ? props.time : null, props.receivedAt);
  const left = props.running ? counted : props.time;
  return (
    <span class="seat-clock" role="timer" data-running={props.running} data-low={left < LOW_TIME}>
      {clockText(left)}
    </span>
  );
}
