/** /account is one's own page, /account/register opens it at that form, and /account/link#SECRET signs in. */

import type { JSX } from "preact";
import { hasServer } from "../../lib/host";
import { t } from "../../lib/i18n/locale";
import { me } from "../../lib/me";
import { FeaturePart } from "../../shared/FeaturePart";
import type { SectionProps } from "../../shared/section";
import { Loading, Page, Problem } from "../../ui/Page";
import "./account.css";
import { Arrival, Devices } from "./Devices";
import { Entrance } from "./Entrance";
import type { Words } from "./Form";
import type english from "./messages/en";
import { SecretsSheet, secrets } from "./Secrets";
import { Data, Membership } from "./Settings";

function Sheets({ words, part }: { words: Words; part?: string }): JSX.Element {
  const identity = me.value;
  if (secrets.value) return <SecretsSheet words={words} shown={secrets.value} />;
  if (part === "link") return <Arrival words={words} />;
  if (!identity) return <Loading />;
  if (!identity.user) return <p class="sheet">{words.t("noCookies")}</p>;
  const props = { words, identity };
  return (
    <>
      {identity.banned && <p class="sheet account account-refusal">{t("refusal.banned")}</p>}
      {identity.name ? <Membership {...props} /> : <Entrance {...props} wanted={part} />}
      <Devices {...props} />
      <FeaturePart part="social/Preferences" />
      <Data {...props} />
    </>
  );
}

export default function Section({ path, ...words }: SectionProps<typeof english>): JSX.Element {
  if (!hasServer) return <Problem text={t("noSuchPage")} />;
  const name = me.value?.name;
  const own = !path.includes("link") && me.value;
  return (
    <Page title={words.t("title")}>
      <div class="column">
        <div class="hero">
          <h1 class="account-name">{(own && name) || words.t("title")}</h1>
          {own && <p>{words.t(`standing.${own.account}`)}</p>}
        </div>
        <Sheets words={words} part={path[0]} />
      </div>
    </Page>
  );
}
