import type { JSX } from "preact";
import { HOUR, minutesText, spanText } from "../../../lib/span";
import { useCountdown } from "../../../lib/useCountdown";
import type { TableState } from "../../../protocol";
import type { Table } from "./context";

export function isByDays(clock: TableState["clock"]): boolean {
  return clock !== null && "days" in clock;
}

/** The time under which a clock is low: 20 seconds, or a third of a very short one. */
export function lowTime(clock: TableState["clock"]): number {
  return Math.min(20000, clock && "initial" in clock ? clock.initial / 3 : Infinity);
}

export function clockText(milliseconds: number, clock: TableState["clock"] = null): string {
  if (isByDays(clock) && milliseconds > HOUR) return spanText(milliseconds);
  return minutesText(milliseconds);
}

/** `time` is what was left when the table's state came. */
export function Clock(props: { time: number; running: boolean; table: Table }): JSX.Element {
  const counted = useCountdown(props.running ? props.time : null, props.table.receivedAt);
  const left = props.running ? counted : props.time;
  return (
    <span
      class="seat-clock"
      role="timer"
      data-running={props.running}
      data-low={left < lowTime(props.table.state.clock)}
    >
      {clockText(left, props.table.state.clock)}
    </span>
  );
}
