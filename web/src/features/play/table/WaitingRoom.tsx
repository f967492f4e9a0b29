/** A table that waits for its players: the links to send, and the ways to start without them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isLoopback } from "../../../lib/host";
import { t } from "../../../lib/i18n/locale";
import { urlOf } from "../../../lib/router";
import { secretsOf } from "../../../lib/storage";
import { Button } from "../../../ui/Button";
import { LinkField } from "../../../ui/CopyLink";
import { Choice } from "../../../ui/Field";
import { isOpen, type Table } from "./context";
import { AbortDialog, CloseDialog, ReplaceDialog } from "./dialogs";
import { Terms } from "./Terms";
import { placeName } from "./wording";

const tableUrl = ({ state }: Table): string => urlOf(`t/${state.table}`);

export function WatchLink(props: { table: Table; withCode?: boolean }): JSX.Element {
  return <LinkField label={t("watchLink")} url={tableUrl(props.table)} withCode={props.withCode} />;
}

/** Each invitation that is still good, and what it is for. */
function openInvites(table: Table): [invite: string, label: string][] {
  const { seats } = table.state;
  const { invite = "", invites = [] } = secretsOf(table.state.table) ?? {};
  const places = seats.flatMap((seat, index) => {
    const own = invites.filter((each) => each.seat === index);
    const open = own.filter((_, place) => (own[1] ? seat.players[place]?.open : isOpen(seat)));
    return open.map((each, place): [string, string] => [
      each.invite,
      placeName(table, index) + (open[1] ? ` (${place + 1})` : ""),
    ]);
  });
  const any: [string, string] = [invite, t("invite.any")];
  if (!invite) return places;
  if (!places[1]) return places[0] ? places : [any];
  // A teammate sees the hand, so the link that lets a guest choose is not the first on offer.
  return seats.some(({ players }) => players[1]) ? [...places, any] : [any, ...places];
}

function InviteLinks({ table }: { table: Table }): JSX.Element | null {
  const [wanted, want] = useState("");
  const invites = openInvites(table);
  const [invite] = invites.find(([each]) => each === wanted) ?? invites[0] ?? [];
  if (!invite) return null;
  return (
    <>
      {invites.length > 1 && (
        <Choice<string> legend={t("invite.for")} value={invite} choices={invites} onChange={want} />
      )}
      <LinkField label={t("inviteLink")} url={`${tableUrl(table)}#${invite}`} withCode />
      {isLoopback && <small>{t("invite.loopback")}</small>}
    </>
  );
}

export function WaitingRoom({ table }: { table: Table }): JSX.Element {
  const { seats, you } = table.state;
  const [asking, ask] = useState<"bot" | "cancel" | number | null>(null);
  const onClose = (): void => ask(null);
  const mayArrange = you.host || you.seats.length > 0;
  const vacant = seats.findIndex((seat) => seat.replaceable && isOpen(seat));
  const halfTeams = seats.flatMap((seat, index) =>
    isOpen(seat) && seat.players.some(({ open }) => !open) ? [index] : [],
  );
  const open = seats.flatMap((seat) => seat.players).filter((player) => player.open);
  return (
    <div class="lobby">
      <section class="lobby-card">
        <h2>{t(openInvites(table).length ? "invite.title" : "status.waiting")}</h2>
        <p>{t("invite.open", { count: open.length })}</p>
        <InviteLinks table={table} />
        <Terms table={table} />
        <WatchLink table={table} />
        {mayArrange && (
          <div class="lobby-actions">
            {halfTeams.map((seat) => (
              <Button quiet key={seat} glyph="person" onClick={() => ask(seat)}>
                {t("invite.alone", { name: table.names[seat] ?? "" })}
              </Button>
            ))}
            {vacant >= 0 && (
              <Button quiet glyph="bot" onClick={() => ask("bot")}>
                {t("invite.bot")}
              </Button>
            )}
            {you.canAbort && (
              <Button quiet glyph="close" onClick={() => ask("cancel")}>
                {t("cancelTable")}
              </Button>
            )}
          </div>
        )}
      </section>
      {asking === "bot" && vacant >= 0 && <ReplaceDialog {...{ table, onClose }} seat={vacant} />}
      {asking === "cancel" && <AbortDialog {...{ table, onClose }} />}
      {typeof asking === "number" && halfTeams.includes(asking) && (
        <CloseDialog {...{ table, onClose }} seat={asking} />
      )}
    </div>
  );
}
