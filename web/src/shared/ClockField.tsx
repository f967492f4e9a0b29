import type { JSX } from "preact";
import { hasServer } from "../lib/host";
import { t } from "../lib/i18n/locale";
import type { Clock } from "../protocol";
import { Choice, Entry } from "../ui/Field";

/** The clock as it was typed. `choice` is "none", "custom", "days" or a preset. */
export interface Timing {
  choice: string;
  minutes: string;
  seconds: string;
  days: number;
}

/** Minutes each, and seconds added after a move. */
const PRESETS = ["3+2", "5+3", "10+5", "20+10"];
const DAYS = [1, 2, 3, 5, 7, 14];

export function clockOf({ choice, minutes, seconds, days }: Timing): Clock | undefined {
  if (choice === "none") return undefined;
  if (choice === "days") return { days };
  return { initial: Number(minutes) * 60000, increment: Number(seconds) * 1000 };
}

export function ClockField(props: {
  timing: Timing;
  steals: boolean;
  onChange(timing: Timing): void;
}): JSX.Element {
  const { choice, minutes, seconds, days } = props.timing;
  const change = (choice: string, [minutes = "", seconds = ""]: string[]): void =>
    props.onChange({ choice, minutes, seconds, days });
  return (
    <>
      <Choice
        legend={t("clock")}
        value={choice}
        choices={[
          ["none", t("clock.none")],
          ...PRESETS.map((preset) => [preset, preset] as const),
          ["custom", t("clock.custom")],
          ...(hasServer ? [["days", t("clock.byDays")] as const] : []),
        ]}
        help={
          choice === "none" || choice === "days" ? undefined : t("clock.help", { minutes, seconds })
        }
        onChange={(chosen) =>
          change(chosen, PRESETS.includes(chosen) ? chosen.split("+") : [minutes, seconds])
        }
      />
      {choice === "days" && (
        <Choice
          legend={t("clock.days")}
          value={days}
          choices={DAYS.map((count) => [count, String(count)])}
          help={[t("days.help"), props.steals ? t("days.steal") : ""].join(" ")}
          onChange={(count) => props.onChange({ ...props.timing, days: count })}
        />
      )}
      {choice === "custom" && (
        <div class="field-pair">
          <Entry
            label={t("clock.minutes")}
            range={{ min: 1, max: 180 }}
            value={minutes}
            onChange={(value) => change(choice, [value, seconds])}
          />
          <Entry
            label={t("clock.increment")}
            range={{ min: 0, max: 180 }}
            value={seconds}
            onChange={(value) => change(choice, [minutes, value])}
          />
        </div>
      )}
    </>
  );
}
