/** The games of a file, to search and to open. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isGame, loadCatalog } from "../../../games/registry";
import { locale, type Messages, t } from "../../../lib/i18n/locale";
import { useLoaded } from "../../../lib/useLoaded";
import type { GameHeader, GameInfo, ListedGame, ReadError } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { inWords } from "../../../ui/coded";
import { Check, Field } from "../../../ui/Field";
import { Glyph } from "../../../ui/Glyph";
import { showRefusal } from "../../../ui/Toast";
import { outcomeOf, playersOf, titleOf, type Words } from "../words";
import { changeLibrary, closeLibrary, type Library, openGame, PAGE } from "./library";

interface Props {
  library: Library;
  w: Words;
  catalog: Messages;
}

/** Without case or accents, and with dates in PGN's form. */
function plain(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/(?<=\d)[-/](?=\d)/g, ".");
}

/** A result of two seats, as chess writes it. */
function scoreLine({ players, winners }: GameHeader): string {
  if (players.length !== 2 || !winners.length) return "";
  return winners.length === 2 ? "1/2-1/2" : winners[0] === 0 ? "1-0" : "0-1";
}

function searchedText(game: ListedGame, w: Words, infos: GameInfo[]): string {
  if ("error" in game) return plain(`${game.error.code} ${game.error.move}`);
  const names = playersOf(game);
  const values = [game.tags, game.options].flatMap((each) => Object.values(each));
  const outcome = [outcomeOf(game, names, w, infos), scoreLine(game)];
  return plain([...names, game.game, titleOf(game.game), ...outcome, ...values].join("\n"));
}

/** The games that have every word of the query, or every phrase in quotes. */
function useMatches({ backend, games, query, onlyBad }: Library, w: Words): ListedGame[] {
  const texts = useMemo(() => new WeakMap<ListedGame, string>(), [w]);
  return useMemo(() => {
    const terms = [...plain(query).matchAll(/"([^"]+)"?|[^\s"]+/g)].map(
      ([all, quoted]) => quoted ?? all,
    );
    const textOf = (game: ListedGame): string => {
      if (!texts.has(game)) texts.set(game, searchedText(game, w, backend.games.value));
      return texts.get(game) ?? "";
    };
    return games.filter(
      (game) => (!onlyBad || "error" in game) && terms.every((term) => textOf(game).includes(term)),
    );
  }, [games, query, onlyBad, texts]);
}

function BadGame({ error, w, catalog }: Props & { error: ReadError }): JSX.Element {
  const { game = "", line, ply, move } = error;
  const { language } = locale.value;
  const own = useLoaded(
    async () => (isGame(game) ? loadCatalog(game, language) : {}),
    [game, language],
  );
  const known = { ...catalog, ...(typeof own === "string" ? {} : own) };
  const place = [line && w("atLine", { line }), ply && w("atPly", { ply }), move];
  return (
    <div class="bad-game">
      <Glyph name="warning" />
      <p>
        <strong class="sentence">{place.filter(Boolean).join(", ")}</strong>
        <span class="sentence">
          {own !== "loading" && inWords("refusal", error, { catalog: known })}
        </span>
      </p>
    </div>
  );
}

function GoodGame({ library, game, w }: Props & { game: GameHeader & ListedGame }): JSX.Element {
  const names = playersOf(game);
  const { Date: date, Event: event } = game.tags;
  const facts = [titleOf(game.game), event, date];
  const last = library.opened === game.index;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (last) button.current?.focus();
  }, []);
  return (
    <button
      type="button"
      class="listed-game"
      aria-current={last}
      ref={button}
      onClick={() => openGame(library, game.index).catch(showRefusal)}
    >
      <span class="move-number">{game.index + 1}</span>
      <strong>{names.join(" – ")}</strong>
      <span>{outcomeOf(game, names, w, library.backend.games.value)}</span>
      <small>{facts.filter((fact) => fact && /[^?.]/.test(fact)).join(" · ")}</small>
      <small>{w("plies", { count: game.plies })}</small>
    </button>
  );
}

function Search({ library, w, found }: Props & { found: number }): JSX.Element {
  const { games, query, onlyBad } = library;
  const bad = useMemo(() => games.filter((game) => "error" in game).length, [games]);
  return (
    <div class="game-search">
      <Field label={w("search")}>
        <input
          type="text"
          enterKeyHint="search"
          placeholder={w("searchHelp")}
          value={query}
          onInput={(event) =>
            changeLibrary({ query: event.currentTarget.value, shown: PAGE, opened: null })
          }
        />
      </Field>
      {bad > 0 && (
        <Check
          label={w("onlyBad", { count: bad })}
          checked={onlyBad}
          onChange={(checked) => changeLibrary({ onlyBad: checked, shown: PAGE, opened: null })}
        />
      )}
      <small role="status">{w("found", { count: found, total: games.length })}</small>
    </div>
  );
}

export function GameList(props: Props): JSX.Element {
  const { library, w } = props;
  const { file, games, progress, failure, shown } = library;
  const matches = useMatches(library, w);
  const name = file.name || w("pasted");
  return (
    <section class="sheet library" aria-label={name}>
      <div class="library-head">
        <h2>{name}</h2>
        <Button
          quiet
          glyph="close"
          label={t(progress === null ? "close" : "cancel")}
          onClick={closeLibrary}
        />
      </div>
      {progress !== null && <progress value={progress} aria-label={w("reading")} />}
      {failure && (
        <p class="form-error sentence" role="alert">
          {inWords("refusal", failure)}
        </p>
      )}
      {games.length > 1 && <Search {...props} found={matches.length} />}
      <ol class="listed-games" aria-live={games.length > 1 ? "off" : "polite"}>
        {matches.slice(0, shown).map((game) => (
          <li key={game.index}>
            {"error" in game ? (
              <BadGame {...props} error={game.error} />
            ) : (
              <GoodGame {...props} game={game} />
            )}
          </li>
        ))}
      </ol>
      {matches.length > shown && (
        <Button onClick={() => changeLibrary({ shown: shown + 4 * PAGE })}>{w("more")}</Button>
      )}
    </section>
  );
}
