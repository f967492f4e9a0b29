/** The lines of the lobby's lists. */

import type { ComponentChildren, JSX } from "preact";
import { useBackend } from "../../backend/context";
import { t } from "../../lib/i18n/locale";
import type { Challenge, Player } from "../../protocol";
import { PlayerName, termsText } from "../../shared/players";
import { Button } from "../../ui/Button";
import type { Words } from "./context";
import { accept, decline, type OwnChallenge, type Terms } from "./waiting";

/** In the words of the set-up form, where it has some. */
function optionText(key: string, value: string, words: Words): string {
  if (key === "type") return value.toUpperCase().replace("BASE", "");
  if (key === "rules") return t("option.rules.european");
  if (key === "opening" || key === "repetition" || key === "tiles") return words(`option.${key}`);
  const counted = (["target", "rounds", "minutes", "side", "values"] as const).find(
    (known) => known === key,
  );
  return `${counted ? t(`option.${counted}`) : key}: ${value}`;
}

export function describe(terms: Terms, words: Words): string {
  const options = Object.entries(terms.options).map(([key, value]) =>
    optionText(key, value, words),
  );
  return [termsText(terms), ...options].join(" · ");
}

export function Row(props: {
  title?: string;
  players?: Player[];
  detail: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <div class="row-text">
        {props.title && <strong>{props.title}</strong>}
        {props.players?.map((player, index) => (
          <PlayerName key={index} player={player} />
        ))}
        <small>{props.detail}</small>
      </div>
      {props.children}
    </li>
  );
}

export function describeChallenge(challenge: Challenge, words: Words): string {
  const { seats, players } = challenge;
  const filled = seats > 2 ? ` · ${words("filled", { taken: players.length, seats })}` : "";
  return describe(challenge, words) + filled;
}

export function OwnChallengeRow(props: { challenge: OwnChallenge; words: Words }): JSX.Element {
  const { challenge, words } = props;
  const backend = useBackend();
  const detail = describeChallenge(challenge, words);
  const leave = () => decline(backend, challenge.challenge);
  if (challenge.role === "received")
    return (
      <Row players={challenge.players} detail={`${words("challengesYou")} · ${detail}`}>
        <Button
          primary
          glyph="check"
          label={t("accept")}
          onClick={() => accept(backend, challenge)}
        />
        <Button glyph="close" label={t("decline")} onClick={leave} />
      </Row>
    );
  const title =
    challenge.to === null ? words("awaitsAnyone") : words("awaits", { name: challenge.to });
  return (
    <Row title={title} detail={detail}>
      <Button onClick={leave}>{t("cancel")}</Button>
    </Row>
  );
}
