import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import type { GameName } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import { OptionFields } from "../../shared/OptionFields";
import { clockName, useGamesWithRivals } from "../../shared/players";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Dialog } from "../../ui/Dialog";
import { Choice, Field } from "../../ui/Field";
import type { Words } from "./context";
import { CHALLENGE_CLOCKS, RatedField } from "./fields";
import { challenge } from "./waiting";

const USUAL_CLOCK = 3;

export function ChallengeForm(props: {
  rival: string;
  member: boolean;
  words: Words;
  onClose(): void;
}): JSX.Element | null {
  const { member, words } = props;
  const backend = useBackend();
  const games = useGamesWithRivals();
  const [rival, setRival] = useState(props.rival);
  const [chosen, setChosen] = useState<GameName>();
  const [options, setOptions] = useState<Record<string, string>>({});
  const [seats, setSeats] = useState(2);
  const [clock, setClock] = useState(USUAL_CLOCK);
  const [wantsRated, setRated] = useState(true);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const info = games.find(({ name }) => name === chosen) ?? games[0];
  if (!info) return null;
  const to = rival.trim() || undefined;
  const mostSeats = to ? 2 : info.maxSeats;
  const rated = member && wantsRated;
  const terms = {
    game: info.name,
    options,
    clock: info.simultaneous ? null : (CHALLENGE_CLOCKS[clock] ?? null),
    rated,
    seats: Math.min(seats, mostSeats),
    to,
  };
  function submit(event: Event): void {
    event.preventDefault();
    setSending(true);
    challenge(backend, terms).then(props.onClose, (why) => {
      setRefusal(why);
      setSending(false);
    });
  }
  return (
    <Dialog title={words("newChallenge")} onClose={props.onClose}>
      <form class="listing" onSubmit={submit}>
        <Field label={words("rival")} help={words("rivalHelp")}>
          <input
            type="text"
            autocapitalize="none"
            value={rival}
            onInput={(event) => setRival(event.currentTarget.value)}
          />
        </Field>
        <Choice
          legend={words("game")}
          value={info.name}
          choices={games.map(({ name }) => [name, t(`game.${name}`)])}
          onChange={(name) => {
            setChosen(name);
            setOptions({});
          }}
        />
        {mostSeats > 2 && (
          <Choice<number>
            legend={t("players")}
            value={terms.seats}
            choices={[2, 3, 4].slice(0, mostSeats - 1).map((count) => [count, String(count)])}
            onChange={setSeats}
          />
        )}
        {!info.simultaneous && (
          <Choice<number>
            legend={t("clock")}
            value={clock}
            choices={CHALLENGE_CLOCKS.map((each, index) => [index, clockName(each)])}
            help={
              info.interrupts && terms.clock && "days" in terms.clock ? t("days.steal") : undefined
            }
            onChange={setClock}
          />
        )}
        <RatedField member={member} rated={wantsRated} onChange={setRated} words={words} />
        <details class="challenge-options">
          <summary>{t("options")}</summary>
          <div class="listing">
            <OptionFields
              name={info.name}
              options={info.options}
              values={options}
              onChange={(key, value) => setOptions({ ...options, [key]: value })}
            />
          </div>
        </details>
        {refusal && (
          <p class="form-error sentence" role="alert">
            {inWords("refusal", refusal)}
          </p>
        )}
        <div class="dialog-buttons">
          <Button onClick={props.onClose}>{t("cancel")}</Button>
          <Button primary type="submit" disabled={sending}>
            {words("send")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
