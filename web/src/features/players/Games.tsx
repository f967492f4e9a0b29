/** A player's games, with the filters that the download follows too. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Backend, Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { saveRecord } from "../../lib/download";
import { signed, t } from "../../lib/i18n/locale";
import type { GameFilter, PastGame } from "../../protocol";
import { PlayerName, termsText, useGamesWithRivals } from "../../shared/players";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { showRefusal } from "../../ui/Toast";
import { dateText, useAnswer, type Words } from "./context";
import { Pager, Pending } from "./parts";

const BREATH = 1000;

/** Page by page. When the server asks it to slow down, it does. */
async function fetchRecords(
  backend: Backend,
  filter: GameFilter,
  signal: AbortSignal,
): Promise<string> {
  const pages: string[] = [];
  for (let after: string | undefined; ; ) {
    try {
      const { record, next } = await backend.request(
        "userRecords",
        { ...filter, after },
        { signal },
      );
      pages.push(record);
      if (next === null) return pages.join("");
      after = next;
    } catch (refusal) {
      if ((refusal as Refusal).code !== "too-fast") throw refusal;
      await new Promise((resolve) => setTimeout(resolve, BREATH));
    }
  }
}

function Download({ filter, words }: { filter: GameFilter; words: Words }): JSX.Element {
  const backend = useBackend();
  const [busy, setBusy] = useState(false);
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), [leaving]);
  async function download(): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      saveRecord(filter.name, await fetchRecords(backend, filter, leaving.signal));
    } catch (refusal) {
      if (!leaving.signal.aborted) showRefusal(refusal as Refusal);
    }
    setBusy(false);
  }
  return (
    <Button glyph="download" class={busy ? "thinking" : undefined} onClick={download}>
      {words("download")}
    </Button>
  );
}

function GameRow(props: { game: PastGame; name: string; words: Words }): JSX.Element {
  const { game, name, words } = props;
  const own = game.players.find((player) => player.name === name && player.account !== "guest");
  const change = own?.change ?? null;
  return (
    <li>
      <div class="row-text">
        {game.players
          .filter((player) => player !== own)
          .map((player) => (
            <PlayerName key={player.seat} player={player} />
          ))}
        <small>
          {termsText({ ...game, rated: change !== null })} · {dateText(game.ended)}
        </small>
      </div>
      <Button class={`game-result ${game.result}`} href={`t/${game.table}`}>
        {words(game.result)} {change !== null && signed(change)}
      </Button>
    </li>
  );
}

function GameList({ filter, words }: { filter: GameFilter; words: Words }): JSX.Element {
  const [trail, setTrail] = useState<string[]>([]);
  const { ok, refusal } = useAnswer("userGames", { ...filter, after: trail.at(-1) });
  if (!ok) return <Pending refusal={refusal} />;
  if (!ok.games.length) return <p class="listing-note">{words("noGames")}</p>;
  const { next } = ok;
  return (
    <>
      <ul class="rows">
        {ok.games.map((game, index) => (
          <GameRow key={index} game={game} name={filter.name} words={words} />
        ))}
      </ul>
      <Pager
        words={words}
        back={trail.length > 0 && (() => setTrail(trail.slice(0, -1)))}
        next={next !== null && (() => setTrail([...new Set([...trail, next])]))}
      />
      <Download filter={filter} words={words} />
    </>
  );
}

export function Games(props: {
  filter: GameFilter;
  onChange(filter: GameFilter): void;
  words: Words;
}): JSX.Element {
  const { filter, onChange, words } = props;
  const games = useGamesWithRivals();
  const menu = (key: "game" | "result" | "kind", choices: string[][]): JSX.Element => (
    <Field label={words(key)}>
      <select
        value={filter[key] ?? ""}
        onChange={(event) => onChange({ ...filter, [key]: event.currentTarget.value || undefined })}
      >
        {[["", words("all")], ...choices].map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <>
      <div class="game-filters">
        {menu(
          "game",
          games.map(({ name }) => [name, t(`game.${name}`)]),
        )}
        {menu(
          "result",
          (["win", "draw", "loss"] as const).map((each) => [each, words(each)]),
        )}
        {menu(
          "kind",
          (["rated", "unrated"] as const).map((each) => [each, t(each)]),
        )}
      </div>
      {filter.rival && (
        <Button glyph="close" onClick={() => onChange({ ...filter, rival: undefined })}>
          {words("against", { name: filter.rival })}
        </Button>
      )}
      <GameList key={JSON.stringify(filter)} filter={filter} words={words} />
    </>
  );
}
