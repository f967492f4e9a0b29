/** The controls that the forms share. */

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { me } from "../lib/me";
import { prefer, preferences } from "../lib/preferences";

export const NAME_LENGTH = 24;

/** A control with its label; or with `group`, several under one legend. */
export function Field(props: {
  label: string;
  group?: boolean;
  help?: string;
  houseRule?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [Box, Label] = props.group
    ? (["fieldset", "legend"] as const)
    : (["label", "span"] as const);
  return (
    <Box class="field">
      <Label>
        {props.label} {props.houseRule && <span class="badge">{t("houseRule")}</span>}
      </Label>
      {props.children}
      {props.help && <small>{props.help}</small>}
    </Box>
  );
}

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
    <Field group label={props.legend} help={props.help} houseRule={props.houseRule}>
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
    </Field>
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
    <Field label={props.label} help={props.help} houseRule={props.houseRule}>
      <input
        {...(props.range ? { type: "number", ...props.range } : { type: "text" })}
        required
        pattern={props.pattern}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function MyName({ required }: { required?: boolean }): JSX.Element {
  const account = me.value?.name;
  const name = account || preferences.value.name;
  return (
    <Field label={t("yourName")}>
      <input
        type="text"
        autocomplete="nickname"
        required={required}
        maxLength={NAME_LENGTH}
        readOnly={Boolean(account)}
        value={name}
        onInput={(event) => prefer({ name: event.currentTarget.value })}
      />
    </Field>
  );
}
