/** One Big Honeycomb: one comb, a tile a turn, and the four powers. */

import type { JSX } from "preact";
import { isNews } from "../../board/browsing";
import type { GameModule } from "../../board/contract";
import { useOnce } from "../../board/once";
import { focusSpot } from "../../board/Spot";
import { Ranks } from "../../board/Suggestions";
import { t as shared } from "../../lib/i18n/locale";
import { useCountdown } from "../../lib/useCountdown";
import { Button } from "../../ui/Button";
import { Name } from "../../ui/Name";
import { LooseTile, PowerMark, SymbolBadge } from "./art";
import { ActionButton, Frame, IconButton } from "./controls";
import { Hand } from "./Hand";
import {
  type Details,
  type English,
  letterOn,
  type Props,
  SIDES,
  type TurnsView,
  type Words,
} from "./model";
import { TurnsRules } from "./rules";
import { describeTiles, explainTurns } from "./summary";
import { Table } from "./Table";
import "./turns.css";
import { type Laying, type Trial, useLaying } from "./useLaying";
import { describe, label, symbolInWords } from "./words";

function Supply({ view, viewer, names, t }: Props<TurnsView>): JSX.Element {
  return (
    <ul class="hc-supply">
      <li>{t("bag", { count: view.bag })}</li>
      {view.held.map(
        (count, seat) =>
          seat !== viewer && (
            <li key={seat}>
              <b class="hc-name" style={{ color: `var(--seat-${seat})` }}>
                <Name names={names} seat={seat} />
              </b>
              <span class="visually-hidden">{t("held", { count })}</span>
              {Array.from({ length: count }, (_, index) => (
                <LooseTile key={index} />
              ))}
            </li>
          ),
      )}
    </ul>
  );
}

function advice(board: Props<TurnsView>, laying: Laying): string {
  const { t, moves } = board;
  if (laying.trial?.idle) return shared("trying");
  if (laying.trial && !laying.trial.move) return t("advice.wild");
  if (!board.canAct) return "";
  if (laying.trial) return t("advice.trial");
  if (moves[0]?.text === "pass") return t("advice.pass");
  return t(laying.held ? "advice.place" : "advice.tile");
}

/** A line that tells what is awaited, over a bar that runs down with the pause or the claim. */
function Prompt({ board, laying }: { board: Props<TurnsView>; laying: Laying }): JSX.Element {
  const { table, live, viewer, names, t } = board;
  const claim = live ? table.claim : null;
  const span = live ? (claim?.timeLeft ?? table.pauseLeft) : 0;
  const left = useCountdown(span, board.receivedAt);
  let text = advice(board, laying) || (left ? t("advice.pause") : "");
  if (claim && claim.seat !== viewer) text = t("advice.claimed", { name: names[claim.seat] ?? "" });
  return (
    <div class="hc-prompt">
      <span role={claim ? "status" : undefined}>{text}</span>
      {claim && <strong role="timer">{t("seconds", { count: Math.ceil(left / 1000) })}</strong>}
      {left > 0 && (
        <div class="hc-fuse" key={board.receivedAt} style={{ animationDuration: `${span}ms` }} />
      )}
    </div>
  );
}

function WildSides(props: { trial: Trial; t: Words; onChoose(side: number): void }): JSX.Element {
  const { trial, t } = props;
  return (
    <div class="hc-wild" role="group" aria-label={t("advice.wild")}>
      {SIDES.map((side) => (
        <Button
          key={side}
          aria-label={t("wild.side", {
            side: t(`side.${side}`),
            symbol: symbolInWords(trial.face, side, t),
          })}
          aria-pressed={trial.wild === side + 1}
          disabled={!trial.wildSides.includes(side + 1)}
          onClick={() => props.onChoose(side + 1)}
        >
          <SymbolBadge letter={letterOn(trial.face, side)} />
          <svg class="hc-arrow" viewBox="-6 -6 12 12" aria-hidden="true">
            <path d="M0 5V-5M-4-1 0-5 4-1" transform={`rotate(${30 + 60 * side})`} />
          </svg>
        </Button>
      ))}
    </div>
  );
}

function Shout(props: {
  board: Props<TurnsView>;
  laying: Laying;
  power: "steal" | "extra";
}): JSX.Element {
  const { board, laying, power } = props;
  const lay = board.moves.find((move) => move.outOfTurn && move.power === power);
  const allowed = !!lay && (board.table.you.canClaim || (board.canAct && !!board.browsing));
  const shout = async (): Promise<void> => {
    if (!lay?.face || !(await board.claim())) return;
    laying.takeUp(lay.face);
    focusSpot(".hc-fits");
  };
  return (
    <ActionButton name={power} urged={allowed} disabled={!allowed} onClick={shout}>
      <svg class="hc-power" viewBox="-16 -16 32 32" aria-hidden="true">
        <PowerMark power={power} />
      </svg>
      {board.t(power)}
    </ActionButton>
  );
}

function Actions({ board, laying }: { board: Props<TurnsView>; laying: Laying }): JSX.Element {
  const { t, canAct, moves, table } = board;
  const mustPass = moves[0]?.text === "pass";
  const claiming = board.live && table.claim?.seat === board.viewer;
  if (laying.trial && !laying.trial.idle && (claiming || !table.you.canClaim)) {
    return (
      <>
        <IconButton icon="cancel" label={t("cancel")} onClick={laying.cancel} />
        <ActionButton
          name="lay"
          urged
          disabled={!canAct || !laying.trial.move}
          onClick={laying.confirm}
        >
          {t("lay")}
        </ActionButton>
      </>
    );
  }
  if (claiming) {
    return (
      <ActionButton name="release" urged={false} onClick={board.release}>
        {t("release")}
      </ActionButton>
    );
  }
  if (mustPass) {
    return (
      <ActionButton name="pass" urged disabled={!canAct} onClick={() => board.play("pass")}>
        {t("move.pass")}
        <Ranks of={board.suggestions} where={({ text }) => text === "pass"} labelled />
      </ActionButton>
    );
  }
  return (
    <>
      <Shout board={board} laying={laying} power="steal" />
      <Shout board={board} laying={laying} power="extra" />
    </>
  );
}

/** The server would take a steal unannounced, but here it needs the shout, so that none is made by a slip. */
function mayLay({ canAct, viewer, table }: Props<TurnsView>): boolean {
  return (
    canAct && viewer !== null && (table.turn.must.includes(viewer) || table.claim?.seat === viewer)
  );
}

function Board(props: Props<TurnsView>): JSX.Element {
  const board = { ...useOnce(props), canAct: mayLay(props) };
  const { view, hint, t } = board;
  const laying = useLaying(board);
  const { trial } = laying;
  const last = board.log.filter((entry) => entry.at).at(-1);
  return (
    <Frame class="hc-turns" onTurn={laying.turn} onCancel={laying.cancel}>
      <Supply {...board} />
      <Table
        tiles={view.tiles}
        places={laying.places}
        chosen={trial?.cell}
        last={last}
        fresh={isNews(board, last)}
        hint={hint}
        suggestions={board.suggestions}
        scene={board.table.table}
        t={t}
        explain={board.explain}
        onPlace={laying.choosePlace}
        onBackground={laying.cancel}
      />
      <Prompt board={board} laying={laying} />
      {board.viewer !== null && !(board.live && board.table.status === "over") && (
        <div class="tray hc-rack">
          {trial?.power === "wild" && !trial.idle ? (
            <WildSides trial={trial} t={t} onChoose={laying.chooseWild} />
          ) : (
            <Hand
              tiles={laying.hand}
              held={laying.held}
              hinted={hint?.face}
              suggestions={board.suggestions}
              t={t}
              onChoose={laying.chooseTile}
              onPress={laying.carry}
            />
          )}
          <IconButton
            icon="turn"
            label={t("turn")}
            disabled={!laying.canTurn}
            onClick={laying.turn}
          />
          <div class="hc-actions">
            <Actions board={board} laying={laying} />
          </div>
        </div>
      )}
    </Frame>
  );
}

const turns: GameModule<TurnsView, Details, English> = {
  Board,
  Rules: TurnsRules,
  describeOptions: describeTiles,
  explainResult: explainTurns,
  describe,
  label,
};
export default turns;
