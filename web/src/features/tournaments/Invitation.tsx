import type { JSX } from "preact";
import { isLoopback } from "../../lib/host";
import { t } from "../../lib/i18n/locale";
import { urlOf } from "../../lib/router";
import { LinkField } from "../../ui/CopyLink";
import { useTournament } from "./context";
import { addressOf } from "./model";

export function Invitation(): JSX.Element {
  const { event, words } = useTournament();
  return (
    <>
      <LinkField label={words("link")} url={urlOf(addressOf(event.tournament))} withCode />
      {isLoopback && <p class="listing-note">{t("invite.loopback")}</p>}
    </>
  );
}
