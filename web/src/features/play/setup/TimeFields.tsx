import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import type { Clock } from "../../../protocol";
import { Choice, Entry } from "../../../ui/Field";

/** Minutes each, and seconds added after a move. */
const PRESETS = ["3+2", "5+3", "10+5", "20+10"];
const PAUSES = [0, 1, 2, 3, 5, 10];

export function ClockField({ onChange }: { onChange(clock: Clock | null): void }): JSX.Element {
  const [choice, setChoice] = useState("none");
  const [[minutes = "", seconds = ""], setTimes] = useState<string[]>(["15", "10"]);
  const change = (chosen: string, times: string[]): void => {
    setChoice(chosen);
    setTimes(times);
    const clock = { initial: Number(times[0]) * 60000, increment: Number(times[1]) * 1000 };
    onChange(chosen === "none" ? null : clock);
  };
  return (
    <>
      <Choice
        legend={t("clock")}
        value={choice}
        choices={[
          ["none", t("clock.none")],
          ...PRESETS.map((preset) => [preset, preset] as const),
          ["custom", t("clock.custom")],
        ]}
        help={choice === "none" ? undefined : t("clock.help", { minutes, seconds })}
        onChange={(chosen) =>
          change(chosen, PRESETS.includes(chosen) ? chosen.split("+") : [minutes, seconds])
        }
      />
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
