/** Quick pairing: a game, and one press on a clock. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { type GameName, isGame } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import { preferences } from "../../lib/preferences";
import type { Clock, Lobby } from "../../protocol";
import { createTable } from "../../shared/createTable";
import { clockName, useGamesWithRivals } from "../../shared/players";
import { botFor } from "../../shared/strength";
import { Button } from "../../ui/Button";
import { Choice, Field, MyName } from "../../ui/Field";
import type { Words } from "./context";
import { QUICK_CLOCKS, RatedField } from "./fields";
import { describe } from "./rows";
import { seek, type Terms, unseek } from "./waiting";

export function sameTerms(one: Terms, other: Terms): boolean {
  const key = ({ game, options, clock, rated }: Terms) =>
    JSON.stringify([game, options, clock && clockName(clock), rated]);
  return key(one) === key(other);
}

/** The bot matches me. The wait goes on during the game, which is left when a rival comes. */
export function BotOffer({ terms, words }: { terms: Terms; words: Words }): JSX.Element {
  const backend = useBackend();
  const { game, options } = terms;
  function play(): void {
    const me = { kind: "here", name: preferences.value.name } as const;
    const info = backend.games.value.find(({ name }) => name === game);
    if (!info || !isGame(game)) return;
    const bot = { kind: "bot", ...botFor(info) } as const;
    createTable(backend, game, { game, options, seats: [[me], [bot]] });
  }
  return (
    <Button primary glyph="bot" onClick={play}>
      {words("playBot")}
    </Button>
  );
}

export function Seeking(props: { terms: Terms; lobby: Lobby; words: Words }): JSX.Element {
  const { terms, lobby, words } = props;
  const backend = useBackend();
  const others = lobby.seeks.some((pool) => sameTerms(pool, terms) && pool.count > 1);
  return (
    <section class="sheet listing seeking" aria-label={words("quick")}>
      <h2 tabIndex={-1} ref={focusOnce}>
        <span class="spinner" />
        {words("seeking")}
      </h2>
      <p>{describe(terms, words)}</p>
      <p class="listing-note" role="status">
        {words(others ? "widening" : "alone")}
      </p>
      <div class="chips">
        <BotOffer terms={terms} words={words} />
        <Button onClick={() => unseek(backend)}>{t("cancel")}</Button>
      </div>
    </section>
  );
}

/** The button that was pressed has gone, and the keyboard's place with it. */
function focusOnce(heading: HTMLElement | null): void {
  heading?.focus();
}

/** While it is hidden, it keeps what was chosen. */
export function QuickGame(props: {
  hidden: boolean;
  member: boolean;
  lobby: Lobby;
  words: Words;
}): JSX.Element | null {
  const { member, lobby, words } = props;
  const backend = useBackend();
  const games = useGamesWithRivals();
  const [chosen, setChosen] = useState<GameName>();
  const [wantsRated, setRated] = useState(true);
  const info = games.find(({ name }) => name === chosen) ?? games[0];
  if (!info || props.hidden) return null;
  const clockButton = (clock: Clock | null): JSX.Element => {
    const terms = { game: info.name, options: {}, clock, rated: member && wantsRated };
    const count = lobby.seeks.find((pool) => sameTerms(pool, terms))?.count;
    return (
      <Button key={clock && clockName(clock)} onClick={() => seek(backend, terms)}>
        {clock ? clockName(clock) : words("find")}
        {count && <small>{words("waitingCount", { count })}</small>}
      </Button>
    );
  };
  return (
    <section class="sheet listing" aria-label={words("quick")}>
      <h2>{words("quick")}</h2>
      <Choice<GameName>
        legend={words("game")}
        value={info.name}
        choices={games.map(({ name }) => [name, t(`game.${name}`)])}
        onChange={setChosen}
      />
      <RatedField member={member} rated={wantsRated} onChange={setRated} words={words} />
      {!member && <MyName />}
      {info.simultaneous ? (
        <div class="quick-clocks">{clockButton(null)}</div>
      ) : (
        <Field group label={words("pickClock")} help={words("clockHelp")}>
          <div class="quick-clocks">{QUICK_CLOCKS.map(clockButton)}</div>
        </Field>
      )}
    </section>
  );
}
