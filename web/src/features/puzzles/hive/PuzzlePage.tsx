/** A Hive puzzle: one for my level, the one that a link names, the day's, or one from my own file. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Backend } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import type { LoadedGame } from "../../../board/contract";
import { PositionBoard } from "../../../board/PositionBoard";
import { useGame } from "../../../games/useGame";
import { t as shellWords, signed } from "../../../lib/i18n/locale";
import { navigate, replaceAddress, urlOf } from "../../../lib/router";
import type { Scene } from "../../../protocol";
import { type Puzzle, themes } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { CopyLinkButton } from "../../../ui/CopyLink";
import { Field } from "../../../ui/Field";
import { Loading } from "../../../ui/Page";
import { showRefusal } from "../../../ui/Toast";
import { analyse } from "../analyse";
import { Awaiting, Layout, type Words } from "../Layout";
import { nextOwnPuzzle, ownPuzzles } from "./own";
import { chooseTheme, progress } from "./progress";
import { nextMove, type Occasion, statusOf } from "./status";
import { type Posed, type Solving, useSolving } from "./useSolving";

type Opened = Occasion & { first: Scene };

const addressOf = (puzzle: Puzzle): string => `puzzles/${puzzle.id}`;

async function open(backend: Backend, name: string): Promise<Opened> {
  const daily = name === "daily" ? await backend.request("daily", {}) : undefined;
  const { puzzle } = await backend.request("puzzle", { puzzle: daily?.puzzle ?? name });
  const repeated = progress.value.seen.includes(puzzle.id);
  return {
    puzzle,
    day: daily?.day,
    repeated,
    first: await backend.request("position", puzzle.start),
  };
}

const NO_SUCH_PUZZLE = { code: "no-such-puzzle", args: [], message: "" };

async function openOwn(backend: Backend, id: string): Promise<Opened> {
  const own = ownPuzzles().get(id);
  if (!own) throw NO_SUCH_PUZZLE;
  const { position, solution, difficulty, themes } = own;
  const { puzzle } = await backend.request("puzzle", { position, solution });
  const first = await backend.request("position", puzzle.start);
  return { puzzle: { ...puzzle, id, difficulty, themes, position }, repeated: false, first };
}

function choose(backend: Backend): Promise<{ puzzle: Puzzle }> {
  const { level, theme, seen } = progress.value;
  return backend.request("puzzle", { level, theme, seen });
}

/** The chosen puzzle's address takes the place of this one, so a reload keeps it and Back works. */
function Chosen({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  useEffect(() => replaceAddress(addressOf(puzzle)), []);
  return <Loading />;
}

function Steps({ solving }: { solving: Solving }): JSX.Element {
  const { step, line, stepTo } = solving;
  return (
    <>
      {(["back", "next"] as const).map((way) => {
        const to = way === "back" ? step - 1 : step + 1;
        return (
          <Button
            key={way}
            glyph={way}
            label={shellWords(`step.${way}`)}
            disabled={to < 0 || to > line.length}
            onClick={() => stepTo(to)}
          />
        );
      })}
    </>
  );
}

function addressAfter({ id, position }: Posed): string {
  if (!position) return "puzzles";
  const next = nextOwnPuzzle(id);
  return next ? `puzzles/own/${next}` : "puzzles/mine";
}

function Actions(props: { puzzle: Posed; solving: Solving; t: Words }): JSX.Element {
  const { puzzle, solving, t } = props;
  const { phase } = solving;
  const backend = useBackend();
  const busy = phase === "checking";
  if (phase === "solving" || busy)
    return (
      <>
        <Button disabled={busy || solving.hints > 1} onClick={solving.hint}>
          {solving.hints ? t("hint.move") : shellWords("hint")}
        </Button>
        <Button disabled={busy} onClick={solving.reveal}>
          {t("reveal")}
        </Button>
      </>
    );
  if (phase === "wrong" || phase === "unproved" || phase === "slower")
    return (
      <>
        <Steps solving={solving} />
        <Button key="reveal" onClick={solving.reveal}>
          {t("reveal")}
        </Button>
        <Button key="retry" primary onClick={solving.retry}>
          {t("retry")}
        </Button>
      </>
    );
  return (
    <>
      <Steps solving={solving} />
      <Button
        glyph="graph"
        label={t("analyse")}
        onClick={() => analyse(backend, puzzle.id, puzzle.start, solving.line).catch(showRefusal)}
      />
      <Button key="next" primary onClick={() => navigate(addressAfter(puzzle))}>
        {t("next")}
      </Button>
    </>
  );
}

/** A new theme brings a new page, where the keyboard should still be on the list of themes. */
let choosingTheme = false;

function Facts(props: { puzzle: Puzzle; change: number; t: Words }): JSX.Element {
  const { change, t } = props;
  const { level, streak, theme } = progress.value;
  const list = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (choosingTheme) list.current?.focus();
    choosingTheme = false;
  }, []);
  const pick = (name: string): void => {
    choosingTheme = true;
    chooseTheme(themes.find((each) => each === name) ?? null);
    navigate("puzzles");
  };
  return (
    <div class="puzzle-facts">
      <dl>
        <dt>{t("level")}</dt>
        <dd data-level={level}>
          {level}
          {change !== 0 && <small data-rose={change > 0}>{signed(change)}</small>}
        </dd>
        <dt>{t("streak")}</dt>
        <dd data-streak={streak}>{streak}</dd>
      </dl>
      <Field label={t("theme")} help={theme ? t(`about.${theme}`) : undefined}>
        <select
          ref={list}
          value={theme ?? ""}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          <option value="">{t("theme.any")}</option>
          {themes.map((each) => (
            <option key={each} value={each}>
              {t(`theme.${each}`)}
            </option>
          ))}
        </select>
      </Field>
      <CopyLinkButton
        glyphOnly
        label={t("copyLink")}
        name={t("link")}
        url={urlOf(addressOf(props.puzzle))}
      />
    </div>
  );
}

function Trainer(props: { game: LoadedGame; opened: Opened; t: Words }): JSX.Element {
  const { game, opened, t } = props;
  const { puzzle, first } = opened;
  const names = [shellWords("word.White"), shellWords("word.Black")];
  const solving = useSolving(puzzle, first, { catalog: game.catalog, names });
  const active = solving.phase === "solving";
  return (
    <Layout
      tab={puzzle.position ? "mine" : opened.day === undefined ? "training" : "daily"}
      help={t(puzzle.position ? "help.own" : "help.hive")}
      name="hive"
      game={game}
      status={statusOf(opened, solving, t, game.t)}
      scene={solving.scene}
      actions={<Actions puzzle={puzzle} solving={solving} t={t} />}
      facts={!puzzle.position && <Facts puzzle={puzzle} change={solving.levelChange} t={t} />}
      t={t}
    >
      <PositionBoard
        game={game}
        scene={puzzle.id}
        position={solving.scene}
        log={solving.scene.log}
        names={names}
        near={first.viewer ?? 0}
        hint={active && solving.hints > 1 ? nextMove(solving) : null}
        play={active ? solving.play : undefined}
      />
    </Layout>
  );
}

export function PuzzlePage({ name, t }: { name: string; t: Words }): JSX.Element {
  const backend = useBackend();
  const hive = useGame("hive");
  if (!name)
    return (
      <Awaiting game={hive} load={() => choose(backend)}>
        {(_, { puzzle }) => <Chosen puzzle={puzzle} />}
      </Awaiting>
    );
  return (
    <Awaiting key={name} game={hive} load={() => open(backend, name)}>
      {(game, opened) => <Trainer game={game} opened={opened} t={t} />}
    </Awaiting>
  );
}

export function OwnPuzzlePage({ id, t }: { id: string; t: Words }): JSX.Element {
  const backend = useBackend();
  return (
    <Awaiting key={id} game={useGame("hive")} load={() => openOwn(backend, id)}>
      {(game, opened) => <Trainer game={game} opened={opened} t={t} />}
    </Awaiting>
  );
}
