/** The daily hand: a few Honeycombs tiles, to build against the solver's score. */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Backend, Refusal } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import type { LoadedGame } from "../../../board/contract";
import { PositionBoard } from "../../../board/PositionBoard";
import { cellName, type Props, type PuzzleView } from "../../../games/honeycombs/model";
import { Workbench } from "../../../games/honeycombs/Workbench";
import { useGame } from "../../../games/useGame";
import { playSound } from "../../../lib/sound";
import { recall, remember } from "../../../lib/storage";
import type { Scene } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Question } from "../../../ui/Dialog";
import { showRefusal } from "../../../ui/Toast";
import { Awaiting, dateOf, Layout, type Status, type Words } from "../Layout";

const KEY = "waggle.hand";

interface Work {
  scene: Scene;
  finished: boolean;
}

interface Deal extends Work {
  day: number;
  solved: Scene;
  proved: boolean;
}

const viewOf = (scene: Scene): PuzzleView => scene.view as PuzzleView;
const scoreOf = (scene: Scene): number => viewOf(scene).score;

/** A comb is kept as its tiles, however many lifts it took. */
function laysOf(scene: Scene): string[] {
  return viewOf(scene).tiles.map(({ face, at }) => `${face}@${cellName(at)}`);
}

async function deal(backend: Backend): Promise<Deal> {
  const { day } = await backend.request("daily", {});
  const { plies, proved } = await backend.request("comb", { day });
  const stored = recall<{ day: number; plies: string[]; finished: boolean }>(KEY);
  const kept = stored?.day === day ? stored : { plies: [], finished: false };
  // What is kept may be damaged, and must not bar the page for a day.
  const scene = await backend
    .request("hand", { day, plies: kept.plies })
    .catch(() => backend.request("hand", { day, plies: [] }));
  return {
    day,
    scene,
    finished: kept.finished,
    proved,
    solved: await backend.request("hand", { day, plies }),
  };
}

/** The puzzle's own board measures a comb against all 52 tiles, so this has the bench alone. */
function Bench(props: Props<PuzzleView>): JSX.Element {
  const { view, t } = props;
  return (
    <Workbench
      board={props}
      bench={view.bench}
      tiles={view.tiles}
      last={props.canAct ? props.log.at(-1) : undefined}
      header={null}
      status={`${t("matches", { count: view.matches })}, ${t("cores", { count: view.cores })}`}
      action={null}
    />
  );
}

function statusOf({ day, solved, proved }: Deal, { scene, finished }: Work, t: Words): Status {
  const [mine, best] = [scoreOf(scene), scoreOf(solved)];
  const headline = t("hand.scores", { mine, best });
  if (!finished) return { headline, detail: `${dateOf(day)} · ${t("hand.task")}` };
  if (mine < best) return { headline, detail: t("hand.short", { count: best - mine }) };
  const verdict = mine > best ? "hand.beaten" : proved ? "hand.perfect" : "hand.equal";
  return { headline, detail: t(verdict), tone: "good" };
}

function Building(props: { game: LoadedGame; dealt: Deal; t: Words }): JSX.Element {
  const { dealt, t } = props;
  const { day, solved } = dealt;
  const backend = useBackend();
  const game = useMemo(
    () => ({ ...props.game, module: { ...props.game.module, Board: Bench } }) as LoadedGame,
    [props.game],
  );
  const [work, setWork] = useState<Work>(dealt);
  const [showsSolver, setShowsSolver] = useState(false);
  const [asking, setAsking] = useState<"finish" | "clear" | null>(null);
  // Taps can outrun the server.
  const latest = useRef(Promise.resolve(dealt.scene));

  function keep(scene: Scene, finished: boolean): void {
    setWork({ scene, finished });
    remember(KEY, { day, plies: laysOf(scene), finished });
  }

  async function build(pliesAfter: (scene: Scene) => string[]): Promise<boolean> {
    const before = latest.current;
    const asked = before.then((scene) =>
      backend.request("hand", { day, plies: pliesAfter(scene) }),
    );
    latest.current = asked.catch(() => before);
    try {
      const scene = await asked;
      const perfect = dealt.proved && scoreOf(scene) >= scoreOf(solved);
      playSound(perfect ? "win" : "move");
      keep(scene, perfect);
      return true;
    } catch (refusal) {
      showRefusal(refusal as Refusal, { catalog: game.catalog });
      return false;
    }
  }

  function finish(): void {
    setShowsSolver(true);
    keep(work.scene, true);
  }

  const scene = showsSolver ? solved : work.scene;
  const actions = work.finished ? (
    [false, true].map((solver) => (
      <Button
        key={solver}
        aria-pressed={solver === showsSolver}
        onClick={() => setShowsSolver(solver)}
      >
        {t(solver ? "hand.solver" : "hand.mine")}
      </Button>
    ))
  ) : (
    <>
      <Button disabled={!viewOf(scene).tiles.length} onClick={() => setAsking("clear")}>
        {t("hand.clear")}
      </Button>
      <Button primary={!viewOf(scene).bench.hand.length} onClick={() => setAsking("finish")}>
        {t("hand.finish")}
      </Button>
    </>
  );
  const status = statusOf(dealt, work, t);
  return (
    <Layout
      tab="hand"
      help={t("help.hand")}
      name="honeycombs-puzzle"
      game={game}
      status={status}
      scene={scene}
      actions={actions}
      t={t}
    >
      <PositionBoard
        game={game}
        scene={`${day} ${showsSolver}`}
        key={showsSolver}
        position={scene}
        log={scene.log}
        names={[""]}
        near={0}
        play={work.finished ? undefined : (...moves) => build((now) => [...laysOf(now), ...moves])}
      />
      {asking && (
        <Question
          title={t(`hand.${asking}`)}
          text={t(asking === "finish" ? "hand.sure" : "hand.clearSure")}
          label={t(`hand.${asking}`)}
          action={asking === "finish" ? finish : () => build(() => [])}
          onClose={() => setAsking(null)}
        />
      )}
    </Layout>
  );
}

export function HandPage({ t }: { t: Words }): JSX.Element {
  const backend = useBackend();
  return (
    <Awaiting game={useGame("honeycombs-puzzle")} load={() => deal(backend)}>
      {(game, dealt) => <Building game={game} dealt={dealt} t={t} />}
    </Awaiting>
  );
}
