import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import { navigate } from "../../lib/router";
import { PlayerName, useGamesWithRivals } from "../../shared/players";
import { profileOf } from "../../shared/ratings";
import { Button } from "../../ui/Button";
import { Choice, Entry } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { useAnswer, type Words } from "./context";
import { Pending } from "./parts";

function Leaders({ game, words }: { game: GameName; words: Words }): JSX.Element {
  const { ok, refusal } = useAnswer("leaderboard", { game });
  if (!ok) return <Pending refusal={refusal} />;
  if (!ok.players.length) return <p>{words("noLeaders")}</p>;
  return (
    <table class="figures" aria-label={t(`game.${game}`)}>
      <thead>
        <tr>
          <th>#</th>
          <th class="figures-name">{words("player")}</th>
          <th>{words("rating")}</th>
          <th>{words("games")}</th>
        </tr>
      </thead>
      <tbody>
        {ok.players.map(({ name, account, rating, games }, index) => (
          <tr key={name}>
            <td>{index + 1}</td>
            <td class="figures-name">
              <PlayerName player={{ name, account }} />
            </td>
            <td>{Math.round(rating)}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FindPlayer({ words }: { words: Words }): JSX.Element {
  const [name, setName] = useState("");
  function find(event: Event): void {
    event.preventDefault();
    navigate(profileOf(name.trim()));
  }
  return (
    <form class="sheet find-player" onSubmit={find}>
      <Entry label={words("findPlayer")} value={name} onChange={setName} />
      <Button type="submit">{words("find")}</Button>
    </form>
  );
}

export function Leaderboards({ words }: { words: Words }): JSX.Element {
  const games = useGamesWithRivals();
  const [chosen, setChosen] = useState<GameName>();
  const game = chosen ?? games[0]?.name;
  return (
    <Page title={words("leaderboards")}>
      <div class="column listing">
        <div class="listing-head">
          <h1>{words("leaderboards")}</h1>
          <Button glyph="play" href="lobby">
            {t("section.lobby")}
          </Button>
        </div>
        {game && (
          <section class="sheet listing">
            <Choice<GameName>
              legend={words("game")}
              value={game}
              choices={games.map(({ name }) => [name, t(`game.${name}`)])}
              onChange={setChosen}
            />
            <Leaders key={game} game={game} words={words} />
            <p class="listing-note">{words("firmOnly")}</p>
          </section>
        )}
        <FindPlayer words={words} />
      </div>
    </Page>
  );
}
