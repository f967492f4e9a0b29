/** The tiles that are not on the board: the viewer's to pick from, and the others' to look at. */

import type { JSX } from "preact";
import { Ranks } from "../../board/Suggestions";
import { type Box, boxAround, hexCentre, viewBox } from "../../lib/geometry";
import { Bee, contour, Emblem, Piece } from "./art";
import { type Hex, hexesOf, kindOf } from "./grid";
import { type Kind, kindId, kindsIn, type Props, type Shape, shapes } from "./model";
import type { Draft } from "./useDraft";

function restingHexes(shape: Shape): Hex[] {
  return hexesOf(shape, [0, 0], { turn: 0, flipped: false });
}

function boxOf(shape: Shape): Box {
  const centres = restingHexes(shape).map((hex) => hexCentre(...hex));
  return boxAround(centres, 54);
}

export function LooseTile(props: { kind: Kind; seat: number; queen?: boolean }): JSX.Element {
  const { kind, seat, queen } = props;
  const bee = <Bee rings={kind.rings} queen={queen} />;
  return <Piece hexes={restingHexes(kind.shape)} seat={seat} bee={bee} />;
}

export function SeatMark({ seat }: { seat: number }): JSX.Element {
  return (
    <svg class="bees-mark" viewBox="-28 -30 56 56" aria-hidden="true">
      <Emblem seat={seat} />
    </svg>
  );
}

type Held = Kind & { count: number };

function heldLabel({ view, t }: Props, { shape, rings, count }: Held): string {
  const worth = t("points", { count: view.values[rings] ?? 0 });
  return `${t(`word.${shape}`)}, ${t("rings", { count: rings })}, ${worth}, ${t("held", { count })}`;
}

function Card({ board, held, seat }: { board: Props; held: Held; seat: number }): JSX.Element {
  const { view, t } = board;
  return (
    <>
      <svg viewBox={viewBox(boxOf(held.shape))} aria-hidden="true">
        <LooseTile kind={held} seat={seat} queen={held.rings === view.values.length - 1} />
      </svg>
      <b aria-hidden="true">×{held.count}</b>
      <small aria-hidden="true">
        {Array.from({ length: held.rings }, (_, ring) => (
          <i key={ring} />
        ))}{" "}
        {t("points.short", { count: view.values[held.rings] ?? 0 })}
      </small>
      <span class="visually-hidden">{heldLabel(board, held)}</span>
    </>
  );
}

export function Hand(props: {
  board: Props;
  seat: number;
  draft: Draft;
  onPick(kind: Kind, byKeyboard: boolean): void;
  onPress(kind: Kind, press: PointerEvent): void;
}): JSX.Element {
  const { board, seat, draft } = props;
  const { view, canAct, t } = board;
  const supply = view.supplies[seat];
  const usable = canAct || draft.waiting;
  const kinds = supply ? kindsIn(supply) : [];
  return (
    <div class="tray bees-hand" role="group" aria-label={t("hand")}>
      {kinds.map((held) => {
        const isOfKind = ({ text }: { text: string }): boolean => {
          const kind = kindOf(text, view.side);
          return !!kind && kindId(kind) === kindId(held);
        };
        const idle = canAct && !draft.fits(held);
        return (
          <button
            key={kindId(held)}
            type="button"
            class={idle ? "bees-card idle" : "bees-card"}
            data-kind={kindId(held)}
            aria-pressed={draft.kind !== null && kindId(draft.kind) === kindId(held)}
            aria-disabled={!usable}
            onClick={(event) => usable && props.onPick(held, event.detail === 0)}
            onPointerDown={(event) => usable && props.onPress(held, event)}
          >
            <Card board={board} held={held} seat={seat} />
            <Ranks of={board.suggestions} where={isOfKind} />
            {idle && <span class="visually-hidden">{t("no-room")}</span>}
          </button>
        );
      })}
      {!kinds.length && <p>{t("hand.empty")}</p>}
    </div>
  );
}

/** Each opens to show its tiles by their rings. */
export function OtherSupplies(board: Props): JSX.Element {
  const { view, viewer, names, t } = board;
  return (
    <div class="bees-others">
      {view.supplies.map(
        (supply, seat) =>
          seat !== viewer && (
            <details key={seat} name="bees-supply">
              <summary>
                <SeatMark seat={seat} />
                <bdi>{names[seat]}</bdi>
                {shapes.map((shape) => (
                  <span key={shape}>
                    <svg
                      class="bees-shape"
                      viewBox={viewBox(boxOf(shape))}
                      role="img"
                      aria-label={t(`word.${shape}`)}
                    >
                      <path d={contour(restingHexes(shape), 0)} />
                    </svg>
                    {supply[shape].reduce((sum, count) => sum + count)}
                  </span>
                ))}
              </summary>
              <div class="tray">
                <p>{names[seat]}</p>
                {kindsIn(supply).map((held) => (
                  <span key={kindId(held)} class="bees-card">
                    <Card board={board} held={held} seat={seat} />
                  </span>
                ))}
              </div>
            </details>
          ),
      )}
    </div>
  );
}
