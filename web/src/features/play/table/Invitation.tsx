/** The form that an invitation leads to. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf, t } from "../../../lib/i18n/locale";
import { preferences } from "../../../lib/preferences";
import { dropHash } from "../../../lib/router";
import type { TableState } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Choice, MyName } from "../../../ui/Field";
import { isOpen, type Table } from "./context";
import { seatOfInvite } from "./follower";
import { Terms } from "./Terms";
import { placeName } from "./wording";

/** The seats with a place that this invitation can give. */
export function seatsOnOffer({ status, seats }: TableState, invite: string): number[] {
  if (status !== "waiting") return [];
  const only = seatOfInvite(invite);
  return seats.flatMap((seat, index) => (isOpen(seat) && (only ?? index) === index ? [index] : []));
}

export function Invitation({ table, invite }: { table: Table; invite: string }): JSX.Element {
  const { seats } = table.state;
  const [sitting, setSitting] = useState(false);
  const [wanted, want] = useState(-1);
  const offered = seatsOnOffer(table.state, invite);
  // Nobody should land on a team, and see its hand, without choosing to.
  const empty = offered.find((each) => seats[each]?.players.every(({ open }) => open));
  const seat = offered.includes(wanted) ? wanted : (empty ?? offered[0] ?? 0);
  const hosts = seats.flatMap(({ players }) => players.map(({ name }) => name)).filter(Boolean);
  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    setSitting(true);
    const seated = await table.sit(invite, preferences.value.name.trim(), seat);
    setSitting(false);
    if (seated) dropHash();
  }
  return (
    <div class="lobby">
      <form class="lobby-card" onSubmit={sit}>
        <h2>{t("invited.title")}</h2>
        {hosts.length > 0 && <p>{t("invited.with", { names: listOf(hosts) })}</p>}
        <Terms table={table} />
        <Choice<number>
          legend={t("invited.place")}
          value={seat}
          choices={offered.map((each) => [each, placeName(table, each)])}
          onChange={want}
        />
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
