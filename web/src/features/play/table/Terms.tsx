import type { JSX } from "preact";
import { TableOptions } from "../../../board/TableOptions";
import { t } from "../../../lib/i18n/locale";
import { clockText, isByDays } from "./Clock";
import type { Table } from "./context";

/** All that was chosen at set-up: the game's options, and the table's own. */
export function Terms({ table }: { table: Table }): JSX.Element {
  const { game, info, state } = table;
  const { clock } = state;
  const phrases = game.module.describeOptions(state.options, game.t);
  if (clock && "days" in clock) phrases.push(t("terms.days", { days: clock.days }));
  else if (clock)
    phrases.push(
      t("terms.clock", { time: clockText(clock.initial), seconds: clock.increment / 1000 }),
    );
  if (info.interrupts) phrases.push(t("terms.pause", { seconds: state.pause / 1000 }));
  if (info.interrupts && isByDays(clock)) phrases.push(t("days.steal"));
  if (state.standIns) phrases.push(t("standIns"));
  if (state.rated) phrases.push(t("terms.rated"));
  return <TableOptions phrases={phrases} />;
}
