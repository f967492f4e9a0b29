/** Both ends of an invitation: the links to send, and the form that they lead to. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf, t } from "../../../lib/i18n/locale";
import { preferences } from "../../../lib/preferences";
import { dropHash, urlOf } from "../../../lib/router";
import { secretsOf } from "../../../lib/storage";
import { Button } from "../../../ui/Button";
import { LinkField } from "../../../ui/CopyLink";
import { MyName } from "../../../ui/Field";
import { isOpen, type Table } from "./context";
import { ReplaceDialog } from "./dialogs";

const tableUrl = ({ state }: Table): string => urlOf(`t/${state.table}`);

export function WatchLink(props: { table: Table; withCode?: boolean }): JSX.Element {
  return <LinkField label={t("watchLink")} url={tableUrl(props.table)} withCode={props.withCode} />;
}

export function WaitingRoom({ table }: { table: Table }): JSX.Element {
  const invite = secretsOf(table.state.table)?.invite;
  const { seats, you } = table.state;
  const [replacing, setReplacing] = useState(false);
  const vacant = seats.findIndex((seat) => seat.replaceable && isOpen(seat));
  const open = seats.flatMap((seat) => seat.players).filter((player) => player.open);
  const loopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <div class="lobby">
      <section class="lobby-card">
        <h2>{t(invite ? "invite.title" : "status.waiting")}</h2>
        <p>{t("invite.open", { count: open.length })}</p>
        {invite && (
          <LinkField label={t("inviteLink")} url={`${tableUrl(table)}#${invite}`} withCode />
        )}
        <WatchLink table={table} />
        {vacant >= 0 && you.seats.length > 0 && (
          <Button quiet glyph="bot" onClick={() => setReplacing(true)}>
            {t("invite.bot")}
          </Button>
        )}
        {invite && loopback && <small>{t("invite.loopback")}</small>}
      </section>
      {replacing && vacant >= 0 && (
        <ReplaceDialog table={table} seat={vacant} onClose={() => setReplacing(false)} />
      )}
    </div>
  );
}

export function Invitation({ table, invite }: { table: Table; invite: string }): JSX.Element {
  const [sitting, setSitting] = useState(false);
  const hosts = table.state.seats.flatMap((seat) => seat.players.map((player) => player.name));
  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    setSitting(true);
    const seated = await table.sit(invite, preferences.value.name.trim());
    setSitting(false);
    if (seated) dropHash();
  }
  return (
    <div class="lobby">
      <form class="lobby-card" onSubmit={sit}>
        <h2>{t("invited.title")}</h2>
        {hosts.some(Boolean) && (
          <p>{t("invited.with", { names: listOf(hosts.filter(Boolean)) })}</p>
        )}
        <MyName />
        <Button primary type="submit" disabled={sitting}>
          {t("invited.sit")}
        </Button>
        <Button quiet onClick={dropHash}>
          {t("invited.watch")}
        </Button>
      </form>
    </div>
  );
}
