/** One player of a collection: their score in each seat, their openings, and their weak lines. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { library } from "../../backend/library/client";
import { nameKey } from "../../backend/library/filter";
import {
  gamesIn,
  type Opening,
  type Score,
  type SeatProfile,
  shareOf,
} from "../../backend/library/profile";
import type { GameType } from "../../backend/library/shelf";
import type { Collection } from "../../backend/library/store";
import { games, isGame } from "../../games/registry";
import { navigate } from "../../lib/router";
import { percent } from "../../shared/headers";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { showRefusal } from "../../ui/Toast";
import { openLine } from "./analyses";
import {
  chooseForExplorer,
  gamesText,
  seatText,
  typeText,
  useAsked,
  type Wording,
} from "./context";
import { search } from "./Games";
import { Pending, ResultBar, Select } from "./pieces";

type Props = Wording & { collection: Collection; player: string };

function Results(props: Wording & { score: Score }): JSX.Element {
  const { score, w } = props;
  const share = shareOf(score);
  const outcomes = ["win", "draw", "loss"] as const;
  return (
    <>
      <small>
        {gamesText(props, gamesIn(score))}
        {share >= 0 && ` · ${w("scores", { share: percent(share) })}`}
      </small>
      <ResultBar
        tone="own"
        counts={outcomes.map((outcome) => score[outcome])}
        names={outcomes.map((outcome) => w(`outcome.${outcome}`))}
      />
    </>
  );
}

function Lines(props: Wording & { lines: Opening[]; open(plies: string[]): void }): JSX.Element {
  return (
    <ol class="opening-lines">
      {props.lines.map(({ plies, sequel, score }) => (
        <li key={plies.join()}>
          <button type="button" onClick={() => props.open(plies)}>
            <span>
              <strong>{plies.join(", ")}</strong>
              {sequel.map((ply) => `, ${ply}`).join("")}
            </span>
            <Results {...props} score={score} />
          </button>
        </li>
      ))}
    </ol>
  );
}

function Seat(props: Props & { type: GameType; profile: SeatProfile }): JSX.Element {
  const { collection, player, type, w, catalog } = props;
  const { seat, score, usual, weak } = props.profile;
  const title = seatText(type.game, seat);
  function open(plies: string[]): void {
    chooseForExplorer({ on: true, source: collection.id, player, seat });
    openLine(type, plies).catch((refusal) => showRefusal(refusal, { catalog }));
  }
  function list(): void {
    search(collection.id, { player, seat, type: type.key });
    navigate(`library/${collection.id}`);
  }
  return (
    <section class="sheet listing seat-profile" aria-label={title}>
      <div class="listing-head">
        <h2>{title}</h2>
        {gamesIn(score) > 0 && <Button onClick={list}>{w("gameList")}</Button>}
      </div>
      <div class="profile-score">
        <Results {...props} score={score} />
      </div>
      {isGame(type.game) && games[type.game].explored && gamesIn(score) > 0 && (
        <>
          <h3>{w("usual")}</h3>
          <Lines {...props} lines={usual} open={open} />
          <h3>{w("weak")}</h3>
          {weak.length ? (
            <Lines {...props} lines={weak} open={open} />
          ) : (
            <p class="listing-note">{w("noWeak")}</p>
          )}
        </>
      )}
    </section>
  );
}

export function PlayerPage(props: Props): JSX.Element {
  const { collection, player, w } = props;
  const { id, blocks } = collection;
  const [picked, pick] = useState<string>();
  const { value, refusal } = useAsked(async () => {
    const { players, types } = await library.facets(id, { player });
    const type = types.find(({ key }) => key === picked) ?? types[0];
    const name = players.find((each) => nameKey(each.name) === nameKey(player))?.name;
    return { name, types, type, seats: type ? await library.profile(id, player, type) : [] };
  }, [id, blocks, player, picked]);
  const name = value?.name ?? player;
  const type = value?.type;
  return (
    <Page title={name}>
      <div class="column wide listing">
        <a href={`library/${id}`}>‹ {collection.name}</a>
        <div class="listing-head">
          <h1>{name}</h1>
          {value && type && (
            <Select
              label={w("type")}
              value={picked ?? type.key}
              choices={value.types.map((each) => [each.key, `${typeText(each)} (${each.games})`])}
              onChange={(key) => pick(String(key))}
            />
          )}
        </div>
        {!value && <Pending {...props} refusal={refusal} />}
        {value && !type && <p class="listing-note">{w("noPlayer")}</p>}
        <div class="listing-columns">
          {type &&
            value?.seats.map((profile) => (
              <Seat key={profile.seat} {...props} {...{ type, profile }} />
            ))}
        </div>
      </div>
    </Page>
  );
}
