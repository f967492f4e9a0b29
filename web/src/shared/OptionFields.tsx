/** A control for each option that the server lists. One that we do not know gets a text field. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { Check, Choice, Entry, Field } from "../ui/Field";
import { type OptionProps, TileFile } from "./TileFile";

function Expansions({ value, onChange }: OptionProps): JSX.Element {
  const bugs = ["M", "L", "P"] as const;
  const toggle = (bug: string): void => {
    const chosen = bugs.filter((each) => value.includes(each) !== (each === bug)).join("");
    onChange(chosen ? `Base+${chosen}` : "Base");
  };
  return (
    <Field group label={t("option.type")}>
      <div class="chips">
        {bugs.map((bug) => (
          <Check
            key={bug}
            label={t(`option.type.${bug}`)}
            checked={value.includes(bug)}
            onChange={() => toggle(bug)}
          />
        ))}
      </div>
    </Field>
  );
}

/** The field keeps the text as it was typed, since changing that would move the caret. */
function Values({ value, onChange }: OptionProps): JSX.Element {
  const [typed, setTyped] = useState(value);
  function type(text: string): void {
    setTyped(text);
    onChange(text.match(/[^\s,]+/g)?.join(",") ?? "");
  }
  return (
    <Entry
      label={t("option.values")}
      help={t("option.valuesHelp")}
      houseRule
      pattern="\s*\d+([\s,]+\d+){1,7}[\s,]*"
      value={typed}
      onChange={type}
    />
  );
}

type Control = (props: OptionProps) => JSX.Element;

function switched(key: "opening" | "repetition", on: string, off: string): Control {
  return ({ value, onChange }) => (
    <Check
      label={t(`option.${key}`)}
      checked={value === on}
      onChange={(checked) => onChange(checked ? on : off)}
    />
  );
}

/** The server gives a number's range in words, as "1 to 100". */
function counted(key: "target" | "rounds" | "minutes", houseRule = false): Control {
  return ({ option, value, onChange }) => {
    const [min, max] = option.values.match(/\d+/g) ?? [];
    return (
      <Entry label={t(`option.${key}`)} range={{ min, max }} {...{ value, onChange, houseRule }} />
    );
  };
}

const controls: Record<string, Control> = {
  type: Expansions,
  opening: switched("opening", "tournament", "free"),
  repetition: switched("repetition", "draw", "off"),
  target: counted("target"),
  rounds: counted("rounds"),
  minutes: counted("minutes", true),
  tiles: TileFile,
  rules: ({ value, onChange }) => (
    <Choice
      legend={t("rules")}
      choices={[
        ["classic", t("option.rules.classic")],
        ["european", t("option.rules.european")],
      ]}
      help={t(value === "european" ? "option.rules.europeanHelp" : "option.rules.classicHelp")}
      {...{ value, onChange }}
    />
  ),
  side: ({ value, onChange }) => (
    <Choice
      legend={t("option.side")}
      houseRule
      choices={["3", "4", "5"].map((side) => [side, side])}
      {...{ value, onChange }}
    />
  ),
  values: Values,
};

function OptionField(props: OptionProps): JSX.Element {
  const { option, value, onChange } = props;
  const Control = controls[option.key];
  if (Control) return <Control {...props} />;
  return <Entry label={option.key} help={option.values} {...{ value, onChange }} />;
}

interface OptionFieldsProps {
  name: OptionProps["name"];
  options: readonly OptionProps["option"][];
  /** An option that has none shows its default. */
  values: Readonly<Record<string, string>>;
  onChange(key: string, value: string): void;
}

export function OptionFields({ name, options, values, onChange }: OptionFieldsProps): JSX.Element {
  return (
    <>
      {options.map((option) => (
        <OptionField
          key={`${name} ${option.key}`}
          {...{ name, option }}
          value={values[option.key] ?? option.default}
          onChange={(value) => onChange(option.key, value)}
        />
      ))}
    </>
  );
}
