/** Small parts that several of the library's pages have. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import type { Facets } from "../../backend/library/shelf";
import { t } from "../../lib/i18n/locale";
import { percent } from "../../shared/headers";
import { inWords } from "../../ui/coded";
import { Field } from "../../ui/Field";
import { numberText, seatText, type Wording } from "./context";

/** Stands for what has not come. */
export function Pending({ refusal, catalog }: Wording & { refusal?: Refusal }): JSX.Element {
  return (
    <p class="listing-note sentence" role="status">
      {refusal ? inWords("refusal", refusal, { catalog }) : t("loading")}
    </p>
  );
}

export function Select<Value extends string | number | undefined>(props: {
  label: string;
  value: Value;
  choices: (readonly [Value, string])[];
  disabled?: boolean;
  onChange(value: Value): void;
}): JSX.Element {
  const { choices } = props;
  return (
    <Field label={props.label}>
      <select
        disabled={props.disabled}
        value={Math.max(
          0,
          choices.findIndex(([value]) => value === props.value),
        )}
        onChange={(event) =>
          props.onChange(choices[event.currentTarget.selectedIndex]?.[0] as Value)
        }
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A player's name, with those that there are to choose from, and their side. */
export function PlayerFields(
  props: Pick<Wording, "w"> & {
    player?: string;
    seat?: number;
    game: string;
    seats: number;
    players?: Facets["players"];
    onChange(change: { player?: string; seat?: number }): void;
  },
): JSX.Element {
  const { w, player = "", game, onChange } = props;
  const list = useId();
  const sides = Array.from(
    { length: props.seats },
    (_, seat) => [seat, seatText(game, seat)] as const,
  );
  return (
    <>
      <Field label={w("player")}>
        <input
          type="text"
          list={list}
          maxLength={50}
          autocomplete="off"
          spellcheck={false}
          placeholder={w("anyone")}
          value={player}
          onInput={(event) => onChange({ player: event.currentTarget.value })}
        />
      </Field>
      <datalist id={list}>
        {props.players?.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Select
        label={w("side")}
        disabled={!player.trim()}
        value={player.trim() ? props.seat : undefined}
        choices={[[undefined, w("anySide")], ...sides]}
        onChange={(seat) => onChange({ seat })}
      />
    </>
  );
}

/** Three counts as shares of one bar. `tone` says whether they are of two seats, or of one player. */
export function ResultBar(props: {
  counts: number[];
  names: string[];
  tone: "seats" | "own";
}): JSX.Element {
  const { counts, names } = props;
  const total = counts.reduce((sum, count) => sum + count);
  const words = counts.map((count, at) => `${names[at]}: ${numberText(count)}`).join(", ");
  return (
    <span class="result-bar" data-tone={props.tone} role="img" aria-label={words} title={words}>
      {counts.map((count, at) => (
        <span key={at} style={{ flexGrow: count }}>
          {count / total >= 0.24 && percent(count / total)}
        </span>
      ))}
    </span>
  );
}
