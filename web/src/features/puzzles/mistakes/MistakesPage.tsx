/** My mistakes that are due, one at a time: the position before each, to find a better move in. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { withRetries } from "../../../backend/retry";
import type { LoadedGame } from "../../../board/contract";
import { moveLabel } from "../../../board/narration";
import { PositionBoard } from "../../../board/PositionBoard";
import { type GameName, games } from "../../../games/registry";
import { useGame } from "../../../games/useGame";
import { t as shellWords } from "../../../lib/i18n/locale";
import { answered, type Card, removed } from "../../../lib/mistakes";
import { seatNames } from "../../../lib/names";
import { replaceAddress } from "../../../lib/router";
import { playSound } from "../../../lib/sound";
import type { Line, Move, Scene } from "../../../protocol";
import { isFault, keepMistakes } from "../../../shared/mistakes";
import { Button } from "../../../ui/Button";
import { Loading } from "../../../ui/Page";
import { showRefusal } from "../../../ui/Toast";
import { analyse } from "../analyse";
import { Awaiting, Layout, type Status, type Words } from "../Layout";
import { dueNow, timeUntil, type Waiting } from "./queue";

type Phase = "asking" | "judging" | "right" | "wrong" | "shown";

interface Props {
  mistake: Waiting;
  /** How many are due, this one included. */
  left: number;
  onNext(): void;
  t: Words;
}

const startOf = ({ line, card }: Waiting): Line => ({
  ...line,
  plies: line.plies.slice(0, card.after),
});

function namesOf({ game, seats }: Line): string[] {
  const { sides } = games[game as GameName];
  return (
    sides?.map((side) => shellWords(`word.${side}`)) ??
    seatNames(Array.from({ length: seats }, () => ({ names: [], bot: 0 })))
  );
}

function Asking(props: Props & { game: LoadedGame; first: Scene }): JSX.Element {
  const { mistake, game, first, onNext, t } = props;
  const { seat, best, played } = mistake.card;
  const backend = useBackend();
  const [{ phase, scene }, set] = useState({ phase: "asking" as Phase, scene: first });
  const turn = (next: Phase, shown = first): void => set({ phase: next, scene: shown });
  /** The card after the first try, which alone counts. */
  const graded = useRef<Card>();
  const names = namesOf(mistake.line);
  const start = startOf(mistake);
  const [bestMove, playedMove] = [best, played].map((each) =>
    first.moves.find(({ text }) => text === each),
  );

  function grade(isRight: boolean): void {
    if (graded.current) return;
    graded.current = answered(mistake.card, isRight, Date.now());
    keepMistakes([{ ...mistake, card: graded.current }]);
  }

  async function play(move: string): Promise<boolean> {
    turn("judging");
    try {
      const judge = () => backend.request("judge", { ...start, seat, move });
      const { entry, position, verdict } = await withRetries(backend, judge);
      // A second search may differ a little, and must not contradict the review.
      const isRight = entry.text === best || (entry.text !== played && !isFault(verdict));
      grade(isRight);
      turn(isRight ? "right" : "wrong", { ...position, log: [...first.log, entry] });
      playSound(isRight ? "score" : "refusal");
      return true;
    } catch (refusal) {
      showRefusal(refusal as Refusal, { catalog: game.catalog, names });
      turn("asking");
      return false;
    }
  }

  function reveal(): void {
    grade(false);
    turn("shown");
  }

  function remove(): void {
    keepMistakes([{ ...mistake, card: removed(graded.current ?? mistake.card, Date.now()) }]);
    onNext();
  }

  function status(): Status {
    const label = (move: Move, other = move) => moveLabel({ game }, move, [other]);
    const due = graded.current?.due;
    const detail = due ? t("mistakes.again", { when: timeUntil(due) }) : t("mistakes.learnt");
    if (phase === "right") return { headline: t("solved"), detail, tone: "good" };
    if (phase === "wrong") return { headline: t("mistakes.wrong"), detail, tone: "bad" };
    if (phase === "shown")
      return {
        headline: t("mistakes.best", { move: bestMove ? label(bestMove, playedMove) : best }),
        detail,
      };
    const move = playedMove ? label(playedMove, bestMove) : played;
    return {
      headline: t("mistakes.find", { name: names[seat] ?? "" }),
      detail:
        phase === "judging"
          ? t("mistakes.judging")
          : t("mistakes.played", { move, count: props.left }),
    };
  }

  const busy = phase === "judging";
  const over = phase === "right" || phase === "shown";
  const actions = (
    <>
      <Button glyph="trash" label={t("mistakes.remove")} disabled={busy} onClick={remove} />
      {over ? (
        <Button
          key="analyse"
          glyph="graph"
          label={t("analyse")}
          onClick={() => analyse(backend, mistake.id, start, []).catch(showRefusal)}
        />
      ) : (
        <Button key="reveal" disabled={busy} onClick={reveal}>
          {t("reveal")}
        </Button>
      )}
      {phase === "wrong" ? (
        <Button key="retry" primary onClick={() => turn("asking")}>
          {t("retry")}
        </Button>
      ) : (
        <Button key="next" primary={over} disabled={busy} onClick={onNext}>
          {t(over ? "next" : "mistakes.skip")}
        </Button>
      )}
    </>
  );
  return (
    <Layout
      {...{ game, scene, actions, t }}
      tab="mine"
      help={t("help.mistakes")}
      name={start.game as GameName}
      status={status()}
    >
      <PositionBoard
        {...{ game, names }}
        scene={mistake.id}
        position={scene}
        log={scene.log}
        near={seat}
        suggestions={phase === "shown" && bestMove ? [{ move: bestMove, label: "★" }] : undefined}
        play={phase === "asking" || busy ? play : undefined}
      />
    </Layout>
  );
}

function Opening(props: Props): JSX.Element {
  const { mistake } = props;
  const backend = useBackend();
  const ask = () => backend.request("position", { ...startOf(mistake), viewer: mistake.card.seat });
  // One that cannot be set up must not bar the way to the others.
  const load = () =>
    withRetries(backend, ask).catch((refusal) => {
      showRefusal(refusal);
      props.onNext();
      throw refusal;
    });
  return (
    <Awaiting game={useGame(mistake.line.game as GameName)} load={load}>
      {(game, first) => <Asking {...props} {...{ game, first }} />}
    </Awaiting>
  );
}

export function MistakesPage({ t }: { t: Words }): JSX.Element {
  const [[mistake, ...rest], setQueue] = useState(dueNow);
  useEffect(() => {
    if (!mistake) replaceAddress("puzzles/mine");
  }, [mistake]);
  if (!mistake) return <Loading />;
  // Another tab or device may have answered some meanwhile.
  const onNext = () => setQueue(dueNow().filter(({ id }) => rest.some((each) => each.id === id)));
  return <Opening key={mistake.id} {...{ mistake, onNext, t }} left={rest.length + 1} />;
}
