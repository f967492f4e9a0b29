/** The combs of a race from the outside: in miniature while it runs, and side by side after it. */

import type { JSX } from "preact";
import { viewBox } from "../../lib/geometry";
import { scoreText } from "../../lib/i18n/locale";
import { Name } from "../../ui/Name";
import { Comb, combBox } from "./Comb";
import type { Props, RaceComb, RaceView, Words } from "./model";

export function points(score: number, t: Words): string {
  return t("points", { count: Math.abs(score), score: scoreText(score) });
}

function CombPicture(props: { comb: RaceComb; plain?: boolean }): JSX.Element {
  const { tiles } = props.comb;
  const box = combBox(
    tiles.map((tile) => tile.at),
    tiles.length < 7 ? 110 : 58,
  );
  return (
    <svg viewBox={viewBox(box)} aria-hidden="true">
      <Comb tiles={tiles} plain={props.plain} />
    </svg>
  );
}

interface SeatProps {
  board: Props<RaceView>;
  seat: number;
  comb: RaceComb;
}

function Owner({ board, seat }: SeatProps): JSX.Element {
  return (
    <b class="hc-name" style={{ color: `var(--seat-${seat})` }}>
      <Name names={board.names} seat={seat} />
    </b>
  );
}

export function Miniature(props: SeatProps): JSX.Element {
  const { comb, seat, board } = props;
  const { share } = board.view;
  const values = { name: board.names[seat] ?? "", laid: comb.tiles.length, share };
  return (
    <div
      class="hc-miniature"
      role="img"
      aria-label={`${board.t("race.rival", values)}, ${points(comb.score, board.t)}`}
    >
      <CombPicture comb={comb} plain />
      <div>
        <Owner {...props} />
        <span>{`${comb.tiles.length}/${share}`}</span>
      </div>
    </div>
  );
}

function Tally(props: SeatProps): JSX.Element {
  const { comb, board } = props;
  const { t } = board;
  return (
    <figure class="hc-tally">
      <CombPicture comb={comb} />
      <figcaption>
        <div>
          <Owner {...props} />
          <strong>{points(comb.score, t)}</strong>
        </div>
        {[
          t("matches", { count: comb.matches }),
          t("cores", { count: comb.cores }),
          t("unused", { count: comb.unused }),
        ].join(", ")}
      </figcaption>
    </figure>
  );
}

/** The seats whose combs are on show. */
export function combsShown({ view, viewer, solo }: Props<RaceView>): [number, RaceComb][] {
  return [...view.combs.entries()].filter(([seat]) => !solo || seat === viewer);
}

function whoEnded({ log, names, solo, t }: Props<RaceView>): string {
  const last = log.at(-1);
  if (!last?.roundOver || solo) return "";
  return last.actor === null
    ? t("race.timeUp")
    : t("race.called", { name: names[last.actor] ?? "" });
}

export function Gallery(board: Props<RaceView>): JSX.Element {
  const { phase, round, rounds } = board.view;
  const combs = combsShown(board);
  return (
    <div class="hc-frame hc-results">
      <strong>
        {board.t("race.round", { round: phase === "dealing" ? round - 1 : round, rounds })}
      </strong>
      <p class="hc-caller" role="status">
        {whoEnded(board)}
      </p>
      <div class="hc-gallery" data-combs={combs.length}>
        {combs.map(([seat, comb]) => (
          <Tally key={seat} board={board} seat={seat} comb={comb} />
        ))}
      </div>
    </div>
  );
}
