/** The games of the open files, to search and to open. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Messages, t } from "../../../lib/i18n/locale";
import type { GameHeader, GameInfo, ListedGame } from "../../../protocol";
import { BadGame } from "../../../shared/BadGame";
import { EncodingChoice } from "../../../shared/EncodingChoice";
import { outcomeOf, playersOf, scoreLine, titleOf } from "../../../shared/headers";
import { Button } from "../../../ui/Button";
import { inWords } from "../../../ui/coded";
import { Check, Field } from "../../../ui/Field";
import { showRefusal } from "../../../ui/Toast";
import { type Words, warningText } from "../words";
import {
  changeLibrary,
  closeLibrary,
  countGames,
  type Library,
  type Listing,
  type OpenedFile,
  openGame,
  PAGE,
  readAgain,
} from "./library";

interface Props {
  library: Library;
  w: Words;
  catalog: Messages;
}

interface Match {
  source: OpenedFile;
  game: ListedGame;
}

const isDoubtful = (game: ListedGame): boolean => "error" in game || !!game.warnings;

/** Among several files, each game says which it is from. */
const originOf = ({ listings }: Library, { file }: OpenedFile): string =>
  listings.length > 1 ? file.name : "";

function needsEncoding({ source, games }: Listing): boolean {
  return (
    !!source.encoding || games.some((game) => "error" in game && game.error.code === "not-utf8")
  );
}

/** Without case or accents, and with dates in PGN's form. */
function plain(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/(?<=\d)[-/](?=\d)/g, ".");
}

function searchedText(game: ListedGame, w: Words, infos: GameInfo[]): string {
  if ("error" in game) return plain(`${game.error.code} ${game.error.move}`);
  const names = playersOf(game);
  const values = [game.tags, game.options].flatMap((each) => Object.values(each));
  const outcome = [outcomeOf(game, names, w, infos), scoreLine(game)];
  return plain([...names, game.game, titleOf(game.game), ...outcome, ...values].join("\n"));
}

/** The games that have every word of the query, or every phrase in quotes. */
function useMatches(library: Library, w: Words): Match[] {
  const { backend, listings, query, onlyBad } = library;
  const texts = useMemo(() => new WeakMap<ListedGame, string>(), [w]);
  return useMemo(() => {
    const terms = [...plain(query).matchAll(/"([^"]+)"?|[^\s"]+/g)].map(
      ([all, quoted]) => quoted ?? all,
    );
    const textOf = ({ source, game }: Match): string => {
      if (!texts.has(game))
        texts.set(
          game,
          `${searchedText(game, w, backend.games.value)}\n${plain(originOf(library, source))}`,
        );
      return texts.get(game) ?? "";
    };
    return listings
      .flatMap(({ source, games }) => games.map((game) => ({ source, game })))
      .filter(({ game }) => !onlyBad || isDoubtful(game))
      .filter((match) => terms.every((term) => textOf(match).includes(term)));
  }, [listings, query, onlyBad, texts]);
}

function GoodGame(
  props: Props & { source: OpenedFile; game: Extract<ListedGame, GameHeader>; number: number },
): JSX.Element {
  const { library, source, game, w, catalog } = props;
  const names = playersOf(game);
  const { Date: date, Event: event } = game.tags;
  const facts = [originOf(library, source), titleOf(game.game), event, date];
  const last = library.opened === game;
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
      onClick={() => openGame(library.backend, source, game).catch(showRefusal)}
    >
      <span class="move-number">{props.number}</span>
      <strong>{names.join(" – ")}</strong>
      <span>{outcomeOf(game, names, w, library.backend.games.value)}</span>
      <small>{facts.filter((fact) => fact && /[^?.]/.test(fact)).join(" · ")}</small>
      <small>{w("plies", { count: game.plies })}</small>
      {game.warnings?.map((warning, index) => (
        <em key={index}>{warningText(warning, w, catalog)}</em>
      ))}
    </button>
  );
}

function Search({ library, w, found }: Props & { found: number }): JSX.Element {
  const { listings, query, onlyBad } = library;
  const bad = useMemo(
    () => listings.flatMap(({ games }) => games.filter(isDoubtful)).length,
    [listings],
  );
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
      <small role="status">{w("found", { count: found, total: countGames(library) })}</small>
    </div>
  );
}

export function GameList(props: Props): JSX.Element {
  const { library, w } = props;
  const { backend, listings, shown } = library;
  const matches = useMatches(library, w);
  const name =
    listings.length > 1
      ? w("files", { count: listings.length })
      : listings[0]?.source.file.name || w("pasted");
  const reading = listings.some(({ progress }) => progress !== null);
  const read = listings.reduce((sum, { progress }) => sum + (progress ?? 1), 0);
  const many = countGames(library) > 1;
  const firsts = new Map<OpenedFile, number>();
  listings.reduce((first, { source, games }) => {
    firsts.set(source, first);
    return first + games.length;
  }, 1);
  return (
    <section class="sheet library" aria-label={name}>
      <div class="library-head">
        <h2>{name}</h2>
        <Button
          quiet
          glyph="close"
          label={t(reading ? "cancel" : "close")}
          onClick={closeLibrary}
        />
      </div>
      {reading && <progress value={read} max={listings.length} aria-label={w("reading")} />}
      {listings.map(
        ({ source, failure }) =>
          failure && (
            <p key={source.stamp} class="form-error" role="alert">
              {[originOf(library, source), inWords("refusal", failure)].filter(Boolean).join(": ")}
            </p>
          ),
      )}
      {listings.map(
        (listing, index) =>
          needsEncoding(listing) && (
            <EncodingChoice
              key={index}
              file={listing.source.file.name || w("pasted")}
              value={listing.source.encoding}
              onChange={(encoding) => readAgain(backend, listing.source, encoding)}
            />
          ),
      )}
      {many && <Search {...props} found={matches.length} />}
      <ol class="listed-games" aria-live={many ? "off" : "polite"}>
        {matches.slice(0, shown).map(({ source, game }) => (
          <li key={`${source.stamp} ${game.index}`}>
            {"error" in game ? (
              <BadGame {...props} error={game.error} origin={originOf(library, source)} />
            ) : (
              <GoodGame
                {...props}
                {...{ source, game }}
                number={(firsts.get(source) ?? 1) + game.index}
              />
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
