/** A collection's games, and their filters. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useBackend } from "../../backend/context";
import { library } from "../../backend/library/client";
import type { Entry, Filter } from "../../backend/library/filter";
import type { Facets } from "../../backend/library/shelf";
import type { Collection } from "../../backend/library/store";
import { games, isGame } from "../../games/registry";
import { saveFile } from "../../lib/download";
import { outcomeOf, playersOf, sideOf } from "../../shared/headers";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { showRefusal } from "../../ui/Toast";
import { openEntry, openLine } from "./analyses";
import {
  chooseForExplorer,
  dateText,
  gamesText,
  scoreText,
  seatText,
  typeText,
  useAsked,
  type Wording,
} from "./context";
import { Pending, PlayerFields, Select } from "./pieces";

const PAGE = 50;
const TYPING_PAUSE = 100;

/** By collection. It stays while the reader looks at a game. */
const searches = signal<Record<string, { filter: Filter; shown: number }>>({});

export function search(collection: string, filter: Filter, shown = PAGE): void {
  searches.value = { ...searches.value, [collection]: { filter, shown } };
}

function DateField(props: {
  label: string;
  value?: number;
  onChange(date?: number): void;
}): JSX.Element {
  const written = String(props.value)
    .padStart(8, "0")
    .replace(/(....)(..)/, "$1-$2-");
  return (
    <Field label={props.label}>
      <input
        type="date"
        max="9999-12-31"
        defaultValue={props.value ? written : ""}
        onChange={(event) =>
          props.onChange(Number(event.currentTarget.value.replaceAll("-", "")) || undefined)
        }
      />
    </Field>
  );
}

function Filters(
  props: Wording & { facets: Facets; filter: Filter; onChange(filter: Filter): void },
): JSX.Element {
  const { w, facets, filter } = props;
  const change = (part: Filter): void => props.onChange({ ...filter, ...part });
  const types = facets.types.filter(({ key }) => !filter.type || key === filter.type);
  const game = new Set(types.map((type) => type.game)).size === 1 ? (types[0]?.game ?? "") : "";
  const seats = Math.max(0, ...types.map((type) => type.seats));
  const outcomes = filter.player?.trim()
    ? (["win", "draw", "loss", "unfinished"] as const)
    : (["draw", "unfinished"] as const);
  const results: (readonly [Filter["result"], string])[] = [
    [undefined, w("anyResult")],
    ...Array.from(
      { length: seats },
      (_, seat) => [seat, w("wonBy", { side: seatText(game, seat) })] as const,
    ),
    ...outcomes.map((outcome) => [outcome, w(`outcome.${outcome}`)] as const),
  ];
  /** Winning and losing are the player's. */
  function changePlayer(part: Filter): void {
    const lapses =
      part.player?.trim() === "" && (filter.result === "win" || filter.result === "loss");
    change(lapses ? { ...part, result: undefined } : part);
  }
  return (
    <div class="library-filters">
      <PlayerFields
        {...filter}
        {...{ w, game, seats }}
        players={facets.players}
        onChange={changePlayer}
      />
      <Select
        label={w("type")}
        value={filter.type}
        choices={[
          [undefined, w("anyType")],
          ...facets.types.map((type) => [type.key, typeText(type)] as const),
        ]}
        onChange={(type) => change({ type, seat: undefined })}
      />
      <Select
        label={w("result")}
        value={filter.result}
        choices={results}
        onChange={(result) => change({ result })}
      />
      <DateField label={w("from")} value={filter.from} onChange={(from) => change({ from })} />
      <DateField label={w("to")} value={filter.to} onChange={(to) => change({ to })} />
    </div>
  );
}

function Row(props: Wording & { entry: Entry; number: number; open(): void }): JSX.Element {
  const { entry, w } = props;
  const names = playersOf(entry);
  const infos = useBackend().games.value;
  const score = sideOf(entry.game, 0) && scoreText(entry);
  return (
    <button type="button" class="listed-game" onClick={props.open}>
      <span class="move-number">{props.number}</span>
      <strong>{names.join(" – ")}</strong>
      <span>{score || outcomeOf(entry, names, w, infos)}</span>
      <small>
        {[dateText(entry.date), typeText(entry), entry.event].filter(Boolean).join(" · ")}
      </small>
      <small>{w("plies", { count: entry.plies })}</small>
    </button>
  );
}

export function Games(props: Wording & { collection: Collection }): JSX.Element {
  const { collection, w, catalog } = props;
  const { id, blocks } = collection;
  const { filter, shown } = searches.value[id] ?? { filter: {}, shown: PAGE };
  const facets = useAsked(() => library.facets(id), [id, blocks]);
  const found = useAsked(
    () => Promise.all([library.games(id, filter, shown), library.facets(id, filter)]),
    [id, blocks, filter, shown],
    TYPING_PAUSE,
  );
  if (!facets.value || !found.value)
    return <Pending {...props} refusal={facets.refusal ?? found.refusal} />;
  const [{ total, games: entries }, { types }] = found.value;
  const player = filter.player?.trim() ?? "";
  const explorable = types.find(({ game }) => isGame(game) && games[game].explored);
  const attempt = (work: Promise<unknown>) => work.catch((why) => showRefusal(why, { catalog }));
  function explore(): Promise<unknown> | undefined {
    chooseForExplorer({ on: true, source: id, player, seat: filter.seat });
    return explorable && attempt(openLine(explorable, []));
  }
  const save = async () =>
    saveFile(new File([await library.download(id, filter)], `${collection.name}.pgn`));
  return (
    <section class="sheet listing" aria-label={w("gameList")} aria-busy={found.stale}>
      <Filters
        {...props}
        facets={facets.value}
        filter={filter}
        onChange={(next) => search(id, next)}
      />
      <div class="listing-head">
        <p role="status">{gamesText(props, total)}</p>
        {total > 0 && (
          <div class="chips">
            {explorable && (
              <Button primary glyph="book" onClick={explore}>
                {w("explore")}
              </Button>
            )}
            {player && (
              <Button glyph="person" href={`library/${id}/player#${encodeURIComponent(player)}`}>
                {w("playerPage")}
              </Button>
            )}
            <Button glyph="download" label={w("download")} onClick={() => attempt(save())} />
          </div>
        )}
      </div>
      <ol class="listed-games">
        {entries.map((entry, index) => (
          <li key={entry.id}>
            <Row
              {...props}
              entry={entry}
              number={index + 1}
              open={() => attempt(openEntry(id, entry))}
            />
          </li>
        ))}
      </ol>
      {total > shown && (
        <Button onClick={() => search(id, filter, shown + 4 * PAGE)}>{w("more")}</Button>
      )}
    </section>
  );
}
