/** Both ends of an invitation: the links to send, and the form that they lead to. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { listOf, t } from "../../../lib/i18n/locale";
import { preferences } from "../../../lib/preferences";
import { dropHash } from "../../../lib/router";
import { secretsOf } from "../../../lib/storage";
import { MyName } from "../../../ui/Field";
import { Glyph, GlyphButton } from "../../../ui/Glyph";
import { showToast } from "../../../ui/Toast";
import { isOpen, type Table } from "./context";
import { ReplaceDialog } from "./dialogs";

function QrCode({ url }: { url: string }): JSX.Element {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(url, { border: 3 }).data),
      () => setRows([]),
    );
  }, [url]);
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("qrCode")}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** Plain http has no clipboard API, so the old command stands in for it. */
async function copy(field: HTMLInputElement | null): Promise<void> {
  if (!field) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    showToast(t("copied"));
  } catch {
    const copied = document.execCommand("copy");
    showToast(t(copied ? "copied" : "copyByHand"), !copied);
  }
}

export function Link(props: { label: string; url: string; withCode?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      {props.withCode && <QrCode url={props.url} />}
      <div class="share-link">
        <label class="field">
          <span>{props.label}</span>
          <input
            type="text"
            readOnly
            value={props.url}
            ref={field}
            onFocus={() => field.current?.select()}
          />
        </label>
        <GlyphButton
          class={props.withCode ? "primary" : ""}
          glyph="copy"
          label={t("copy", { what: props.label })}
          onClick={() => copy(field.current)}
        />
      </div>
    </>
  );
}

const tableUrl = ({ state }: Table): string => `${location.origin}/t/${state.table}`;

export function WatchLink(props: { table: Table; withCode?: boolean }): JSX.Element {
  return <Link label={t("watchLink")} url={tableUrl(props.table)} withCode={props.withCode} />;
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
        {invite && <Link label={t("inviteLink")} url={`${tableUrl(table)}#${invite}`} withCode />}
        <WatchLink table={table} />
        {vacant >= 0 && you.seats.length > 0 && (
          <button type="button" class="button quiet" onClick={() => setReplacing(true)}>
            <Glyph name="bot" />
            {t("invite.bot")}
          </button>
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
        <button type="submit" class="button primary" disabled={sitting}>
          {t("invited.sit")}
        </button>
        <button type="button" class="button quiet" onClick={dropHash}>
          {t("invited.watch")}
        </button>
      </form>
    </div>
  );
}
