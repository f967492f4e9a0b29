/** What a seek and a challenge both ask. */

import type { JSX } from "preact";
import { t } from "../../lib/i18n/locale";
import type { Clock } from "../../protocol";
import { Check } from "../../ui/Field";
import type { Words } from "./context";

const timed = (minutes: number, seconds: number): Clock => ({
  initial: minutes * 60000,
  increment: seconds * 1000,
});

const FOR_NOW = [timed(1, 2), timed(3, 3), timed(5, 4), timed(10, 10), timed(20, 20)];

/** Few, so that people meet. */
export const QUICK_CLOCKS = [...FOR_NOW, { days: 3 }];
export const CHALLENGE_CLOCKS = [...FOR_NOW, ...[1, 3, 7, 14].map((days) => ({ days }))];

export function RatedField(props: {
  member: boolean;
  rated: boolean;
  onChange(rated: boolean): void;
  words: Words;
}): JSX.Element {
  if (props.member)
    return <Check label={t("rated")} checked={props.rated} onChange={props.onChange} />;
  return (
    <p class="listing-note">
      {props.words("guestNote")} <a href="account/register">{props.words("register")}</a>
    </p>
  );
}
