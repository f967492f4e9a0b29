import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { type GameName, games } from "../../../games/registry";
import { t } from "../../../lib/i18n/locale";
import { preferences } from "../../../lib/preferences";
import { useHash } from "../../../lib/router";
import type { GameInfo } from "../../../protocol";
import { ClockField } from "../../../shared/ClockField";
import { createTable } from "../../../shared/createTable";
import { GameHeading } from "../../../shared/GamePicture";
import { OfflineNote } from "../../../shared/OfflineNote";
import { OptionFields } from "../../../shared/OptionFields";
import { editorAddress, type Start, startIn } from "../../../shared/positions";
import { Button } from "../../../ui/Button";
import { Check, Field, MyName } from "../../../ui/Field";
import { Loading, Page } from "../../../ui/Page";
import { PauseField } from "./PauseField";
import {
  allowsStandIns,
  invitesFriends,
  keepPlan,
  keptPlan,
  type Plan,
  planFrom,
  setupOf,
} from "./plan";
import { SeatFields } from "./SeatFields";

function SetupForm(props: { name: GameName; info: GameInfo; start?: Start }): JSX.Element {
  const { name, info, start } = props;
  const settled = Object.keys((start && games[name].positions) ?? {});
  const backend = useBackend();
  const [plan, setPlan] = useState(() => (start ? planFrom(start, info, settled) : keptPlan(info)));
  useLayoutEffect(() => (start ? undefined : keepPlan(info, plan)), [plan]);
  const [sending, setSending] = useState(false);
  const change = (part: Partial<Plan>): void => setPlan((old) => ({ ...old, ...part }));
  const invites = invitesFriends(plan);
  const { tournament } = games[name];
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setSending(true);
    await createTable(backend, name, setupOf(plan, info, preferences.value.name));
    setSending(false);
  }
  return (
    <form class="setup" onSubmit={submit}>
      <section class="sheet">
        <h2>{t("players")}</h2>
        <MyName />
        <SeatFields
          {...{ name, info }}
          seats={plan.seats}
          onChange={(seats) => change({ seats })}
        />
        {!info.simultaneous && (
          <Check
            label={t("seat.shuffle")}
            checked={plan.shuffled}
            onChange={(shuffled) => change({ shuffled })}
          />
        )}
        {allowsStandIns(plan) && (
          <Check
            label={t("standIns")}
            checked={plan.standIns}
            onChange={(standIns) => change({ standIns })}
          />
        )}
      </section>
      <section class="sheet">
        <h2>{t("options")}</h2>
        {start && (
          <Field group label={t("terms.position")}>
            <code class="setup-position">{start.notation}</code>
            <a href={editorAddress(name, start.notation)}>{t("editPosition")}</a>
          </Field>
        )}
        {tournament && !start && (
          <Check
            label={t("option.tournament")}
            checked={info.options.every(
              (option) =>
                (plan.options[option.key] ?? option.default) ===
                (tournament[option.key] ?? option.default),
            )}
            onChange={(checked) => change({ options: checked ? tournament : {} })}
          />
        )}
        <OptionFields
          name={name}
          options={info.options.filter(({ key }) => !settled.includes(key))}
          values={plan.options}
          onChange={(key, value) =>
            setPlan((old) => ({ ...old, options: { ...old.options, [key]: value } }))
          }
        />
        {info.interrupts && (
          <PauseField pause={plan.pause} onChange={(pause) => change({ pause })} />
        )}
        {!info.simultaneous && (
          <ClockField
            timing={plan.timing}
            steals={info.interrupts}
            onChange={(timing) => change({ timing })}
          />
        )}
      </section>
      <div class="setup-start">
        <Button primary type="submit" disabled={sending}>
          {t(invites ? "createAndInvite" : "play")}
        </Button>
      </div>
    </form>
  );
}

export function SetupPage({ name }: { name: GameName }): JSX.Element {
  const info = useBackend().games.value.find((each) => each.name === name);
  const hash = useHash();
  return (
    <Page title={t(`game.${name}`)}>
      <div class="column wide">
        <GameHeading name={name}>
          <Button glyph="book" href={`rules/${name}`}>
            {t("rules")}
          </Button>
        </GameHeading>
        <OfflineNote />
        {info ? (
          <SetupForm key={hash} name={name} info={info} start={startIn(hash)} />
        ) : (
          <Loading />
        )}
      </div>
    </Page>
  );
}
