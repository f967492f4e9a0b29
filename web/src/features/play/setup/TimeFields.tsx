import type { JSX } from "preact";
import { hasServer } from "../../../lib/host";
import { t } from "../../../lib/i18n/locale";
import { Choice, Entry } from "../../../ui/Field";
import type { Timing } from "./plan";

/** Minutes each, and seconds added after a move. */
const PRESETS = ["3+2", "5+3", "10+5", "20+10"];
const DAYS = [1, 2, 3, 5, 7, 14];
const PAUSES = [0, 1, 2, 3, 5, 10];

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

export function PauseField(props: { pause: number; onChange(pause: number): void }): JSX.Element {
  return (
    <Choice
      legend={t("pause")}
      value={props.pause}
      choices={PAUSES.map((seconds) => [seconds * 1000, t("seconds", { seconds })])}
      help={t("pause.help")}
      onChange={props.onChange}
    />
  );
}
