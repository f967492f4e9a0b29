/** The controls that the forms share. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { prefer, preferences } from "../lib/preferences";
import { useStore } from "../lib/store";

export const NAME_LENGTH = 24;

/** One of a few, as a row of radio buttons that look like chips. */
export function Choice<Value extends string | number>(props: {
  legend: string;
  value: Value;
  choices: (readonly [Value, string])[];
  onChange(value: Value): void;
  help?: string;
  houseRule?: boolean;
}): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>
        {props.legend} {props.houseRule && <HouseRule />}
      </legend>
      <div class="chips">
        {props.choices.map(([value, label]) => (
          <label class="chip" key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.help && <small>{props.help}</small>}
    </fieldset>
  );
}

export function Check(props: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): JSX.Element {
  return (
    <label class="chip">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A value that must be given: a whole number in `range`, or else text. */
export function Entry(props: {
  label: string;
  value: string;
  onChange(value: string): void;
  range?: { min?: number | string; max?: number | string };
  pattern?: string;
  help?: string;
  houseRule?: boolean;
}): JSX.Element {
  return (
    <label class="field">
      <span>
        {props.label} {props.houseRule && <HouseRule />}
      </span>
      <input
        {...(props.range ? { type: "number", ...props.range } : { type: "text" })}
        required
        pattern={props.pattern}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      {props.help && <small>{props.help}</small>}
    </label>
  );
}

export function HouseRule(): JSX.Element {
  return <span class="badge">{t("houseRule")}</span>;
}

export function MyName(): JSX.Element {
  const { name } = useStore(preferences);
  return (
    <label class="field">
      <span>{t("yourName")}</span>
      <input
        type="text"
        autocomplete="nickname"
        maxLength={NAME_LENGTH}
        value={name}
        onInput={(event) => prefer({ name: event.currentTarget.value })}
      />
    </label>
  );
}
