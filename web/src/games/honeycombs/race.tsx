/** Worker Bee: everyone builds a comb at once. */

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { GameModule } from "../../board/contract";
import { useOnce } from "../../board/once";
import { useCountdown } from "../../lib/useCountdown";
import type { LogEntry, Note } from "../../protocol";
import { LooseTile } from "./art";
import { ActionButton } from "./controls";
import type { Bench, Details, English, Props, RaceComb, RaceView } from "./model";
import { combsShown, Gallery, Miniature, points } from "./Rivals";
import { RaceRules } from "./rules";
import { describeRace, explainRace } from "./summary";
import { Workbench } from "./Workbench";
import { describe, label } from "./words";

function Countdown({ view, table, receivedAt, t }: Props<RaceView>): JSX.Element {
  const counting = table.status === "countdown";
  const seconds = Math.ceil(useCountdown(counting ? table.timeLeft : null, receivedAt) / 1000);
  return (
    <div class="hc-countdown">
      <strong>{t("race.round", { round: view.round, rounds: view.rounds })}</strong>
      <div class="hc-count" role="timer" key={seconds}>
        {counting && (seconds || t("race.go"))}
      </div>
      <div class="hc-backs" role="img" aria-label={t("race.faceDown", { count: view.share })}>
        {Array.from({ length: view.share }, (_, index) => (
          <LooseTile key={index} />
        ))}
      </div>
    </div>
  );
}

/** The viewer's last move of this round. Only a round's end is scored, so its note is the live score's change. */
function useLastMove(
  { log, viewer, live }: Props<RaceView>,
  comb: RaceComb,
): LogEntry<Details> | undefined {
  const own = log.filter((entry) => entry.actor === viewer || entry.roundOver).at(-1);
  const before = useRef(comb.score);
  return useMemo(() => {
    const change = live ? comb.score - before.current : 0;
    before.current = comb.score;
    const note: Note = { seat: viewer, points: change, code: "", args: [], message: "" };
    return own?.at && { ...own, notes: [note] };
  }, [own?.ply, comb.score]);
}

function Racing(props: { board: Props<RaceView>; bench: Bench; comb: RaceComb }): JSX.Element {
  const { board, comb } = props;
  const { view, viewer, t } = board;
  const once = useOnce(board);
  return (
    <Workbench
      board={{ ...board, explain: () => "" }}
      bench={props.bench}
      tiles={comb.tiles}
      last={useLastMove(board, comb)}
      header={combsShown(board).map(
        ([seat, rival]) =>
          seat !== viewer && <Miniature key={seat} board={board} seat={seat} comb={rival} />,
      )}
      corner={t("race.round", { round: view.round, rounds: view.rounds })}
      status={<strong data-live-score={comb.score}>{points(comb.score, t)}</strong>}
      action={
        <ActionButton
          name="call"
          urged={comb.unused === 0}
          hinted={board.hint?.text === "call"}
          disabled={!board.canAct}
          onClick={() => once.play("call")}
        >
          {t("move.call")}
        </ActionButton>
      }
    />
  );
}

function Board(props: Props<RaceView>): JSX.Element {
  const { view, viewer, live, table } = props;
  const starting = live ? table.status === "countdown" || table.status === "waiting" : false;
  const undealt = view.phase === "dealing" && view.round === 1;
  if (starting || undealt) return <Countdown {...props} />;
  const comb = viewer === null ? undefined : view.combs[viewer];
  if (!comb || !view.bench || (live && table.status === "over")) return <Gallery {...props} />;
  return <Racing key={`${view.round} ${viewer}`} board={props} bench={view.bench} comb={comb} />;
}

const race: GameModule<RaceView, Details, English> = {
  Board,
  Rules: RaceRules,
  describeOptions: describeRace,
  explainResult: explainRace,
  describe,
  label,
};
export default race;
