import type { JSX } from "preact";
import { spanText } from "../../../lib/span";
import { useCountdown } from "../../../lib/useCountdown";
import type { Turn } from "../../../shared/useTurns";
import { Button } from "../../../ui/Button";
import type { Words } from "../words";
import "../social.css";

/** On the home page. */
export default function Waiting(props: Words & { first: Turn; count: number }): JSX.Element {
  const { t, first, count } = props;
  const left = useCountdown(first.timeLeft, first.receivedAt);
  return (
    <div class="social-waiting">
      <p>
        <a href="turns">{t("waiting", { count })}</a>
        <small>{t("timeLeft", { time: spanText(left) })}</small>
      </p>
      <Button primary href={`t/${first.table.table}`}>
        {t("nextGame")}
      </Button>
    </div>
  );
}
