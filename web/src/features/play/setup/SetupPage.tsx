import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask, gameInfos, type Refusal } from "../../../backend/connection";
import { type GameName, loadCatalog } from "../../../games/registry";
import { locale, t } from "../../../lib/i18n/locale";
import { preferences } from "../../../lib/preferences";
import { navigate } from "../../../lib/router";
import { keepSecrets } from "../../../lib/storage";
import { useStore } from "../../../lib/store";
import type { GameInfo, TableSetup } from "../../../protocol";
import { GameHeading } from "../../../shared/GamePicture";
import { OptionField } from "../../../shared/OptionFields";
import { Check, MyName } from "../../../ui/Field";
import { Glyph } from "../../../ui/Glyph";
import { Loading, Page } from "../../../ui/Page";
import { showRefusal } from "../../../ui/Toast";
import { firstPlan, type Plan, setupOf } from "./plan";
import { SeatFields } from "./SeatFields";
import { ClockField, PauseField } from "./TimeFields";

export async function createTable(name: GameName, setup: TableSetup): Promise<void> {
  try {
    const made = await ask("create", setup);
    keepSecrets(made.table, made);
    navigate(`/t/${made.table}`);
  } catch (refusal) {
    const catalog = await loadCatalog(name, locale.value.language).catch(() => undefined);
    showRefusal(refusal as Refusal, { catalog });
  }
}

function SetupForm({ name, info }: { name: GameName; info: GameInfo }): JSX.Element {
  const [plan, setPlan] = useState(() => firstPlan(info));
  const [sending, setSending] = useState(false);
  const change = (part: Partial<Plan>): void => setPlan((old) => ({ ...old, ...part }));
  const invites = plan.seats.flat().some(({ kind }) => kind === "friend");
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setSending(true);
    await createTable(name, setupOf(plan, info, preferences.value.name));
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
      </section>
      <section class="sheet">
        <h2>{t("options")}</h2>
        {info.options.map((option) => (
          <OptionField
            key={option.key}
            {...{ name, option }}
            value={plan.options[option.key] ?? option.default}
            onChange={(value) => change({ options: { ...plan.options, [option.key]: value } })}
          />
        ))}
        {info.interrupts && (
          <PauseField pause={plan.pause} onChange={(pause) => change({ pause })} />
        )}
        {!info.simultaneous && <ClockField onChange={(clock) => change({ clock })} />}
      </section>
      <div class="setup-start">
        <button type="submit" class="button primary" disabled={sending}>
          {t(invites ? "createAndInvite" : "play")}
        </button>
      </div>
    </form>
  );
}

export function SetupPage({ name }: { name: GameName }): JSX.Element {
  const info = useStore(gameInfos).find((each) => each.name === name);
  return (
    <Page title={t(`game.${name}`)}>
      <div class="column wide">
        <GameHeading name={name}>
          <a class="button" href={`/rules/${name}`}>
            <Glyph name="book" />
            {t("rules")}
          </a>
        </GameHeading>
        {info ? <SetupForm name={name} info={info} /> : <Loading />}
      </div>
    </Page>
  );
}
