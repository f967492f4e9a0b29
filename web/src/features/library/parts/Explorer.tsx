/** Beside the analysis board: the moves played from its position, and the games that had them. */

import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { ServerContext } from "../../../backend/context";
import { library, libraryRestarts } from "../../../backend/library/client";
import { MY_GAMES } from "../../../backend/library/constants";
import { t } from "../../../lib/i18n/locale";
import { me } from "../../../lib/me";
import { useLapsing } from "../../../lib/useLapsing";
import type { ExploredMove } from "../../../protocol";
import type { ExplorerProps } from "../../../shared/explorer";
import { percent, playersOf } from "../../../shared/headers";
import type { SectionProps } from "../../../shared/section";
import { Button } from "../../../ui/Button";
import { showRefusal } from "../../../ui/Toast";
import {
  chooseForExplorer,
  type English,
  explorerChoice,
  gamesText,
  numberText,
  RATED_GAMES,
  scoreText,
  seatText,
  useAsked,
  type Wording,
} from "../context";
import { type Exploration, explore } from "../exploring";
import { revision } from "../imports";
import { updateMine } from "../mine";
import { Pending, PlayerFields, ResultBar, Select } from "../pieces";
import "../../../shared/players.css";
import "../library.css";

type Props = ExplorerProps & Wording;

const MOVES_DRAWN = 5;
const [EXAMPLES_AT_FIRST, EXAMPLES_MAX] = [5, 200];
/** A position that is only passed through, or a name that is half typed, costs no request. */
const SETTLE = 80;

function Moves(props: Props & { found: Exploration; stale: boolean }): JSX.Element {
  const { found, stale, line, w, draw } = props;
  const [pointed, point] = useLapsing<ExploredMove | null>(null, [found]);
  useEffect(() => {
    const rows = pointed ? [pointed] : found.moves.slice(0, MOVES_DRAWN);
    const rankOf = (row: ExploredMove): number => found.moves.indexOf(row) + 1;
    draw(
      stale
        ? []
        : rows.map((row) => ({
            move: row.move,
            rank: rankOf(row),
            label: percent(row.games / found.games),
          })),
    );
    return () => draw(null);
  }, [found, stale, pointed]);
  const names = [seatText(line.game, 0), w("outcome.draw"), seatText(line.game, 1)];
  return (
    <ol class="explored-moves" aria-label={w("moves")}>
      {found.moves.map((row, index) => (
        <li key={index}>
          <button
            type="button"
            onClick={() => stale || props.play(row.move.text)}
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && point(row)}
            onPointerLeave={() => point(null)}
            onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && point(row)}
            onBlur={() => point(null)}
          >
            <small aria-hidden="true">{index + 1}</small>
            <strong>{row.move.text}</strong>
            <span title={gamesText(props, row.games)}>{numberText(row.games)}</span>
            <ResultBar
              tone="seats"
              counts={[row.wins[0] ?? 0, row.draws, row.wins[1] ?? 0]}
              names={names}
            />
          </button>
        </li>
      ))}
    </ol>
  );
}

function Examples({ found, line, w, catalog }: Props & { found: Exploration }): JSX.Element {
  return (
    <ol class="explored-games" aria-label={w("gameList")}>
      {found.examples.map((game, index) => (
        <li key={index}>
          <button
            type="button"
            onClick={() => game.open().catch((why) => showRefusal(why, { catalog }))}
          >
            <strong>{playersOf({ ...game, game: line.game }).join(" – ")}</strong>
            <span>{scoreText(game) || "*"}</span>
            <small>{game.date}</small>
            <small>{game.move}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Findings(
  props: Props & { source: string; sourceName: string; children: JSX.Element },
): JSX.Element {
  const { line, prefer, source, w } = props;
  const server = useContext(ServerContext);
  const choice = { ...explorerChoice.value, source };
  const online = server?.link.value === "online";
  const changes = [source, revision.value, libraryRestarts.value, online, me.value?.user];
  const [examples, setExamples] = useLapsing(EXAMPLES_AT_FIRST, [JSON.stringify(line)]);
  const [fraction, setFraction] = useState(0);
  const prepared = useAsked(async () => {
    if (source === MY_GAMES) await updateMine(server, line.game);
    return source === RATED_GAMES ? [] : (await library.facets(source)).players;
  }, changes);
  const {
    value: found,
    refusal,
    stale,
  } = useAsked(
    async (signal) =>
      prepared.stale
        ? undefined
        : explore(
            server,
            choice,
            { ...line, prefer, examples },
            { signal, onProgress: (news) => setFraction(news.fraction) },
          ),
    [prepared.stale, changes, choice, line, examples],
    SETTLE,
  );
  const { player, seat } = choice;
  const side = seat === undefined ? [] : [seatText(line.game, seat)];
  const scope = player.trim() ? [player, ...side] : [props.sourceName];
  const trouble = prepared.refusal ?? refusal;
  return (
    <>
      <div class="explorer-findings" aria-busy={stale || prepared.stale}>
        {(trouble || !found) && <Pending {...props} refusal={trouble} />}
        {!trouble && !found && fraction > 0 && (
          <progress value={fraction} aria-label={t("loading")} />
        )}
        {found && (
          <>
            <p class="listing-note" role="status">
              {[found.games ? gamesText(props, found.games) : w("noGames"), ...scope].join(" · ")}
            </p>
            <Moves {...props} {...{ found, stale }} />
            <Examples {...props} found={found} />
            {found.games > examples && examples < EXAMPLES_MAX && (
              <Button quiet onClick={() => setExamples(Math.min(examples * 4, EXAMPLES_MAX))}>
                {w("more")}
              </Button>
            )}
          </>
        )}
      </div>
      {props.children}
      <div class="explorer-player">
        <PlayerFields
          {...choice}
          {...line}
          w={w}
          players={prepared.value}
          onChange={chooseForExplorer}
        />
      </div>
    </>
  );
}

function Sources(props: Props): JSX.Element {
  const { w } = props;
  const server = useContext(ServerContext);
  const { value, stale } = useAsked(() => library.collections(), [revision.value]);
  const sources = [
    ...(value ?? []).map(({ id, name }) => [id, name] as const),
    ...(server ? [[RATED_GAMES, w("ratedGames")] as const] : []),
    [MY_GAMES, w("myGames")] as const,
  ];
  const [source, sourceName] = sources.find(([id]) => id === explorerChoice.value.source) ??
    sources[0] ?? ["", ""];
  if (stale && !value) return <Pending {...props} />;
  return (
    <Findings {...props} {...{ source, sourceName }}>
      <Select
        label={w("source")}
        value={source}
        choices={sources}
        onChange={(picked) => chooseForExplorer({ source: picked, player: "" })}
      />
    </Findings>
  );
}

export default function Explorer(props: ExplorerProps & SectionProps<English>): JSX.Element {
  const { t: w } = props;
  const { on } = explorerChoice.value;
  return (
    <section class="explorer" aria-label={w("explorer")}>
      <div class="explorer-head">
        <label class="switch">
          <input
            type="checkbox"
            checked={on}
            onChange={(event) => chooseForExplorer({ on: event.currentTarget.checked })}
          />
          {w("explorer")}
        </label>
        <a href="library">{t("section.library")}</a>
      </div>
      {on && <Sources {...props} w={w} />}
    </section>
  );
}
