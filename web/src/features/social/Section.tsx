/** "Your move": the games by days that wait for me, and how I am told of them. */

import type { JSX } from "preact";
import { isGame } from "../../games/registry";
import { t as common } from "../../lib/i18n/locale";
import { listedNames } from "../../lib/names";
import { spanText } from "../../lib/span";
import { useCountdown } from "../../lib/useCountdown";
import { GamePicture } from "../../shared/GamePicture";
import { type Turn, useTurns } from "../../shared/useTurns";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import Preferences from "./parts/Preferences";
import type { Words } from "./words";
import "./social.css";

function Row({ turn, t }: { turn: Turn; t: Words["t"] }): JSX.Element | null {
  const { table, game, seats } = turn.table;
  const left = useCountdown(turn.timeLeft, turn.receivedAt);
  if (!isGame(game)) return null;
  return (
    <li>
      <a class="table-row" href={`t/${table}`}>
        <GamePicture name={game} />
        <strong>{common(`game.${game}`)}</strong>
        <span>{listedNames(seats).join(" · ")}</span>
        <small>{t("timeLeft", { time: spanText(left) })}</small>
      </a>
    </li>
  );
}

export default function TurnsPage(words: Words): JSX.Element {
  const { t } = words;
  const turns = useTurns();
  const title = common("section.turns");
  return (
    <Page title={title}>
      <div class="column wide social-page">
        <section class="my-tables">
          <h1>{title}</h1>
          {turns?.[0] && (
            <Button primary href={`t/${turns[0].table.table}`}>
              {t("nextGame")}
            </Button>
          )}
          {turns?.length === 0 && <p class="social-none">{t("noTurns")}</p>}
          <ul>
            {turns?.map((turn) => (
              <Row key={turn.table.table} turn={turn} t={t} />
            ))}
          </ul>
        </section>
        <Preferences {...words} />
      </div>
    </Page>
  );
}
