/** How strong a bot is: a slider of ratings, or the five levels in a game that has no ladder. */

import type { JSX } from "preact";
import { t } from "../lib/i18n/locale";
import { matchedRating } from "../lib/matchMe";
import { levelName, levels } from "../lib/names";
import { remembered } from "../lib/storage";
import type { GameInfo, Ladder } from "../protocol";
import { Check, Choice } from "../ui/Field";
import { ratingOf, USUAL_LEVEL } from "./strength";

interface Props {
  info: GameInfo;
  /** Undefined for the bot that matches me. */
  value: number | undefined;
  onChange(strength: number): void;
  /** Offers "Match me". */
  onMatch?(): void;
  /** Says whose it is, where there may be several. */
  of?: string;
  help?: string;
}

/** Round ratings, and the levels' own in place of those beside them. */
function stopsOf(ladder: Ladder): number[] {
  const step = ladder.luck ? 20 : 50;
  const stops = [...ladder.levels];
  for (let rating = ladder.lowest; rating < ladder.top; rating += step)
    if (ladder.levels.every((level) => Math.abs(level - rating) >= step / 2)) stops.push(rating);
  return stops.sort((one, other) => one - other);
}

function nearest(ratings: number[], rating: number): number {
  const gaps = ratings.map((each) => Math.abs(each - rating));
  return gaps.indexOf(Math.min(...gaps));
}

function Slider(props: Props & { ladder: Ladder }): JSX.Element {
  const { info, ladder, value, onChange, onMatch, of } = props;
  // Results may arrive from the account while this is on show.
  remembered.value;
  const rating = value ? ratingOf(value, ladder) : matchedRating(info.name, ladder);
  const stops = stopsOf(ladder);
  const pick = (stop = rating): void => onChange(ladder.levels.indexOf(stop) + 1 || stop);
  const level = ladder.levels.indexOf(rating) + 1;
  const text = level ? `${rating} · ${levelName(level)}` : `${rating}`;
  const help = [
    t("strength.scale", { lowest: ladder.lowest, top: ladder.top }),
    ladder.luck && t("strength.luck"),
    !value && t("match.help"),
    props.help,
  ];
  return (
    <div class="field strength">
      {onMatch && (
        <Check label={t("match")} checked={!value} onChange={(on) => (on ? onMatch() : pick())} />
      )}
      <span>
        {t("strength")} <output aria-live="off">{text}</output>
      </span>
      <input
        type="range"
        aria-label={of ? `${t("strength")}: ${of}` : t("strength")}
        aria-valuetext={text}
        max={stops.length - 1}
        value={nearest(stops, rating)}
        onInput={(event) => pick(stops[event.currentTarget.valueAsNumber])}
      />
      <div class="strength-marks" aria-hidden="true">
        {ladder.levels.map((mark, index) => (
          <span key={mark} style={{ left: `${(100 * stops.indexOf(mark)) / (stops.length - 1)}%` }}>
            {index + 1}
          </span>
        ))}
      </div>
      <small>{help.filter(Boolean).join(" ")}</small>
    </div>
  );
}

export function StrengthField(props: Props): JSX.Element {
  const { ladder } = props.info;
  if (ladder) return <Slider {...props} ladder={ladder} />;
  const choices = levels.map((level) => [level, `${level} · ${levelName(level)}`] as const);
  return (
    <Choice {...props} legend={t("level")} choices={choices} value={props.value ?? USUAL_LEVEL} />
  );
}
