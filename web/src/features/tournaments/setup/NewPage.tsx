import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { type GameName, loadCatalog } from "../../../games/registry";
import { locale, t } from "../../../lib/i18n/locale";
import { preferences } from "../../../lib/preferences";
import { replaceAddress } from "../../../lib/router";
import type { GameInfo, TournamentSettings } from "../../../protocol";
import { ClockField } from "../../../shared/ClockField";
import { OptionFields } from "../../../shared/OptionFields";
import { useGamesWithRivals } from "../../../shared/players";
import { Button } from "../../../ui/Button";
import { Check, Choice, MyName } from "../../../ui/Field";
import { Loading, Page } from "../../../ui/Page";
import { showRefusal } from "../../../ui/Toast";
import type { Language, Words } from "../context";
import { Form } from "../controls";
import { addressOf } from "../model";
import {
  creationOf,
  hasClock,
  keepPlan,
  keptPlan,
  mayBeLeague,
  mostSeats,
  optionsOf,
  type Plan,
} from "./plan";
import { EntryFields, LengthField, NameField, TilesField, TimerFields } from "./SettingsFields";

const FORMATS = ["swiss", "round-robin", "arena"] as const;

interface PlanProps {
  plan: Plan;
  info: GameInfo & { name: GameName };
  words: Words;
  change(part: Partial<Plan>): void;
}

function FormatFields({ plan, info, words, change }: PlanProps): JSX.Element {
  const most = mostSeats(plan, info);
  return (
    <>
      <Choice
        legend={words("setup.format")}
        value={plan.format}
        choices={FORMATS.map((format) => [format, words(`format.${format}`)])}
        help={words(`about.${plan.format}`)}
        onChange={(format) => change({ format })}
      />
      {most > 2 && (
        <Choice<number>
          legend={words("setup.seats")}
          value={Math.min(plan.seats, most)}
          choices={[2, 3, 4].slice(0, most - 1).map((count) => [count, String(count)])}
          onChange={(seats) => change({ seats })}
        />
      )}
      {plan.format === "round-robin" && (
        <Check
          label={words("twice")}
          checked={plan.twice}
          onChange={(twice) => change({ twice })}
        />
      )}
    </>
  );
}

function PaceFields({ plan, info, words, change }: PlanProps): JSX.Element {
  return (
    <>
      {hasClock(plan, info) && (
        <ClockField
          timing={plan.timing}
          steals={info.interrupts}
          onChange={(timing) => change({ timing, league: timing.choice === "days" })}
        />
      )}
      {mayBeLeague(plan, info) && (
        <Check
          label={words("setup.league")}
          checked={plan.league}
          onChange={(league) => change({ league })}
        />
      )}
    </>
  );
}

function GameOptions({ plan, info, change }: PlanProps): JSX.Element {
  return (
    <OptionFields
      name={info.name}
      options={info.options}
      values={optionsOf(plan, info)}
      onChange={(key, value) => change({ options: { ...plan.options, [key]: value } })}
    />
  );
}

function NewForm({ words, catalog }: Language): JSX.Element {
  const backend = useBackend();
  const games = useGamesWithRivals();
  const [plan, setPlan] = useState(() => keptPlan(words("setup.usualName")));
  const info = games.find(({ name }) => name === plan.game) ?? games[0];
  if (!info) return <Loading />;
  const change = (part: Partial<Plan>): void => setPlan((old) => ({ ...old, ...part }));
  const planProps = { plan, info, words, change };
  const league = plan.league && mayBeLeague(plan, info);
  const settingsProps = {
    settings: plan.settings,
    kind: { format: plan.format, league, status: "open" } as const,
    words,
    change: (part: Partial<TournamentSettings>) =>
      change({ settings: { ...plan.settings, ...part } }),
  };
  const refused = async (why: Refusal): Promise<void> => {
    const games = await loadCatalog(info.name, locale.value.language).catch(() => undefined);
    showRefusal(why, { catalog: { ...games, ...catalog } });
  };
  const create = async (): Promise<void> => {
    const { tournament } = await backend.request("createTournament", creationOf(plan, info));
    keepPlan(plan);
    const name = preferences.value.name.trim();
    if (plan.playing) await backend.request("joinTournament", { tournament, name }).catch(refused);
    replaceAddress(addressOf(tournament));
    scrollTo(0, 0);
  };
  return (
    <Form class="setup" onSubmit={() => create().catch(refused)}>
      <section class="sheet">
        <NameField {...settingsProps} />
        <Choice
          legend={words("setup.game")}
          value={info.name}
          choices={games.map(({ name }) => [name, t(`game.${name}`)])}
          onChange={(game) => change({ game, options: {} })}
        />
        <FormatFields {...planProps} />
        <LengthField {...settingsProps} />
      </section>
      <section class="sheet">
        <TilesField {...settingsProps} />
        <PaceFields {...planProps} />
        <Check
          label={words("setup.playing")}
          checked={plan.playing}
          onChange={(playing) => change({ playing })}
        />
        {plan.playing && <MyName required />}
        <details class="event-details">
          <summary>{words("setup.options")}</summary>
          <div class="listing">
            <GameOptions {...planProps} />
          </div>
        </details>
        <details class="event-details">
          <summary>{words("setup.more")}</summary>
          <div class="listing">
            <TimerFields {...settingsProps} />
            <EntryFields {...settingsProps} game={info.name} />
          </div>
        </details>
      </section>
      <div class="setup-start">
        <Button primary type="submit">
          {t("createAndInvite")}
        </Button>
      </div>
    </Form>
  );
}

export function NewPage(props: Language): JSX.Element {
  return (
    <Page title={props.words("new")}>
      <div class="column wide listing">
        <h1>{props.words("new")}</h1>
        <NewForm {...props} />
      </div>
    </Page>
  );
}
