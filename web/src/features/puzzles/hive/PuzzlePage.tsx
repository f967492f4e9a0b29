/** A Hive puzzle: one for my level, the one that a link names, or the day's. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../../../backend/connection";
import { PositionBoard } from "../../../board/PositionBoard";
import { type LoadedGame, useGame } from "../../../games/useGame";
import { t as shellWords, signed } from "../../../lib/i18n/locale";
import { address, navigate } from "../../../lib/router";
import { useStore } from "../../../lib/store";
import type { Scene } from "../../../protocol";
import { type Puzzle, themes } from "../../../protocol";
import { makeAnalysis } from "../../../shared/analyses";
import { Button } from "../../../ui/Button";
import { GlyphButton } from "../../../ui/Glyph";
import { Loading } from "../../../ui/Page";
import { showRefusal, showToast } from "../../../ui/Toast";
import { Awaiting, Layout, type Words } from "../Layout";
import { chooseTheme, progress } from "./progress";
import { nextMove, type Occasion, statusOf } from "./status";
import { type Solving, useSolving } from "./useSolving";

type Opened = Occasion & { first: Scene };

const addressOf = (puzzle: Puzzle): string => `/puzzles/${puzzle.id}`;

async function open(name: string): Promise<Opened> {
  const daily = name === "daily" ? await ask("daily", {}) : undefined;
  const { puzzle } = await ask("puzzle", { puzzle: daily?.puzzle ?? name });
  const repeated = progress.value.seen.includes(puzzle.id);
  return { puzzle, day: daily?.day, repeated, first: await ask("position", puzzle.start) };
}

function choose(): Promise<{ puzzle: Puzzle }> {
  const { level, theme, seen } = progress.value;
  return ask("puzzle", { level, theme, seen });
}

/** The chosen puzzle's address takes the place of this one, so a reload keeps it and Back works. */
function Chosen({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  useEffect(() => {
    history.replaceState(null, "", addressOf(puzzle));
    address.set({ path: addressOf(puzzle), hash: "" });
  }, []);
  return <Loading />;
}

function copyLink(puzzle: Puzzle): void {
  const url = location.origin + addressOf(puzzle);
  // A page that is not secure has no clipboard.
  (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
    () => showToast(shellWords("copied")),
    () => showToast(url),
  );
}

/** The board opens where the puzzle starts, with the line ahead of it. */
async function analyse({ id, start }: Puzzle, line: string[]): Promise<void> {
  const origin = { ...start, plies: [...start.plies, ...line] };
  const analysis = await makeAnalysis(origin, `puzzle ${id} ${line}`);
  const { nodes } = await ask("analysis", { analysis });
  navigate(`/analysis/${analysis}#${nodes[start.plies.length]?.id ?? ""}`);
}

function Steps({ solving }: { solving: Solving }): JSX.Element {
  const { step, line, stepTo } = solving;
  return (
    <>
      {(["back", "next"] as const).map((way) => {
        const to = way === "back" ? step - 1 : step + 1;
        return (
          <GlyphButton
            key={way}
            class=""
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

function Actions(props: { puzzle: Puzzle; solving: Solving; t: Words }): JSX.Element {
  const { puzzle, solving, t } = props;
  const { phase } = solving;
  const busy = phase === "checking";
  if (phase === "solving" || busy)
    return (
      <>
        <Button
          label={solving.hints ? t("hint.move") : shellWords("hint")}
          disabled={busy || solving.hints > 1}
          onClick={solving.hint}
        />
        <Button label={t("reveal")} disabled={busy} onClick={solving.reveal} />
      </>
    );
  if (phase === "wrong" || phase === "slower")
    return (
      <>
        <Steps solving={solving} />
        <Button key="reveal" label={t("reveal")} onClick={solving.reveal} />
        <Button key="retry" primary label={t("retry")} onClick={solving.retry} />
      </>
    );
  return (
    <>
      <Steps solving={solving} />
      <GlyphButton
        class=""
        glyph="graph"
        label={t("analyse")}
        onClick={() => analyse(puzzle, solving.line).catch(showRefusal)}
      />
      <Button key="next" primary label={t("next")} onClick={() => navigate("/puzzles")} />
    </>
  );
}

/** A new theme brings a new page, where the keyboard should still be on the list of themes. */
let choosingTheme = false;

function Facts(props: { puzzle: Puzzle; change: number; t: Words }): JSX.Element {
  const { change, t } = props;
  const { level, streak, theme } = useStore(progress);
  const list = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (choosingTheme) list.current?.focus();
    choosingTheme = false;
  }, []);
  const pick = (name: string): void => {
    choosingTheme = true;
    chooseTheme(themes.find((each) => each === name) ?? null);
    navigate("/puzzles");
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
      <label class="field">
        <span>{t("theme")}</span>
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
        {theme && <small>{t(`about.${theme}`)}</small>}
      </label>
      <GlyphButton glyph="link" label={t("copyLink")} onClick={() => copyLink(props.puzzle)} />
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
      tab={opened.day === undefined ? "training" : "daily"}
      game={game}
      status={statusOf(opened, solving, t, game.t)}
      scene={solving.scene}
      actions={<Actions puzzle={puzzle} solving={solving} t={t} />}
      facts={<Facts puzzle={puzzle} change={solving.levelChange} t={t} />}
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
  const hive = useGame("hive");
  if (!name)
    return (
      <Awaiting game={hive} load={choose}>
        {(_, { puzzle }) => <Chosen puzzle={puzzle} />}
      </Awaiting>
    );
  return (
    <Awaiting key={name} game={hive} load={() => open(name)}>
      {(game, opened) => <Trainer game={game} opened={opened} t={t} />}
    </Awaiting>
  );
}
