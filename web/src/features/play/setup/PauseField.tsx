import type { JSX } from "preact";
import { t } from "../../../lib/i18n/locale";
import { Choice } from "../../../ui/Field";

const PAUSES = [0, 1, 2, 3, 5, 10];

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
