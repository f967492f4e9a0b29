import type { JSX } from "preact";
import { notifying } from "../../../lib/notifying";
import { useTurns } from "../../../shared/useTurns";
import { Button } from "../../../ui/Button";
import { canNotify } from "../subscription";
import type { Words } from "../words";
import "../social.css";

/** At a game by days that does not wait for me: the next that does, or how to be told of one. */
export default function NextGame({ t, table }: Words & { table: string }): JSX.Element | null {
  const turns = useTurns();
  const next = turns?.find((turn) => turn.table.table !== table);
  if (next)
    return (
      <Button primary class="social-next" href={`t/${next.table.table}`}>
        {t("nextGame")}
      </Button>
    );
  return turns && canNotify && !notifying.value ? (
    <Button class="social-next" href="turns">
      {t("notify.me")}
    </Button>
  ) : null;
}
