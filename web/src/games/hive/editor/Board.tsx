import type { JSX } from "preact";
import { startDrag } from "../../../board/drag";
import type { EditorBoardProps, Held } from "../../../board/editing";
import { focusSpot, Spot } from "../../../board/Spot";
import { Viewport } from "../../../board/Viewport";
import { boxAround } from "../../../lib/geometry";
import { EmptySlot, Slot } from "../Hand";
import { CELL, INSET, Ring } from "../marks";
import {
  bugsInGame,
  centre,
  type English,
  keyOf,
  type Place,
  placesInReach,
  type Side,
  same,
  type View,
} from "../model";
import { LooseTile } from "../Tile";
import { pieceName, placeLabel } from "../words";
import { Drawing } from "./Drawing";
import { placeOfLaid, viewOf } from "./stacks";
import "../hive.css";

type Props = EditorBoardProps<View, English>;

/** A piece that is dropped off the places goes back to its hand. */
function drag(event: PointerEvent, held: Held, props: Props): void {
  startDrag(event, {
    ghost: <LooseTile piece={held.piece} />,
    onStart: () => props.hold(held),
    onCancel: () => props.hold(null),
    onDrop(spot) {
      const [x, y] = spot?.split(",").map(Number) ?? [];
      if (x === undefined || y === undefined) props.remove(held);
      else props.put(held, { x, y });
    },
  });
}

function Hand(props: Props & { side: Side }): JSX.Element {
  const { start, side, held, t } = props;
  function pick(piece: string, isHeld: boolean): void {
    props.hold(isHeld ? null : { piece });
    if (!isHeld) focusSpot(".hive-vacant");
  }
  return (
    <div class="tray hive-hand" role="group" aria-label={t(side ? "hand.black" : "hand.white")}>
      {bugsInGame(start).map((bug) => {
        const piece = `${side ? "b" : "w"}${bug}`;
        const count =
          start.hands[side].filter((copy) => copy.startsWith(piece)).length -
          props.pieces.filter((laid) => laid.piece === piece).length;
        const isHeld = held?.piece === piece && held.index === undefined;
        if (count < 1) return <EmptySlot key={bug} bug={bug} />;
        return (
          <Slot
            key={bug}
            {...{ piece, count, t }}
            data-repeats
            aria-pressed={isHeld}
            onClick={() => pick(piece, isHeld)}
            onPointerDown={(event) => drag(event, { piece }, props)}
          />
        );
      })}
    </div>
  );
}

function PlaceSpot(props: Props & { view: View; place: Place }): JSX.Element {
  const { view, place, held, t } = props;
  const here = props.pieces.flatMap((laid, index) =>
    same(placeOfLaid(laid), place) ? [{ ...laid, index }] : [],
  );
  const top = here.at(-1);
  const isHeld = top !== undefined && top.index === held?.index;
  const isFaulty = here.some(({ index }) => props.faulty.includes(index));
  const label = [
    top && pieceName(top.piece, t),
    placeLabel(view, place, t),
    top?.movedLast && t("label.resting"),
  ];
  return (
    <Spot
      id={keyOf(place)}
      at={centre(place)}
      outline={CELL}
      label={label.filter(Boolean).join(", ")}
      pressed={top && isHeld}
      class={top ? "hive-movable" : "hive-vacant"}
      onActivate={() =>
        held ? props.put(held, { x: place[0], y: place[1] }) : props.hold(top ?? null)
      }
      onPointerDown={(event) => top && drag(event, top, props)}
    >
      {!top && <path class="hive-start" d={INSET} opacity={held ? 1 : 0.35} />}
      {isFaulty && <Ring kind="faulty" />}
      {isHeld && <Ring kind="selected" />}
    </Spot>
  );
}

export function Board(props: Props): JSX.Element {
  const { t } = props;
  const view = viewOf(props.pieces);
  const places = placesInReach(view);
  return (
    <div class="hive-frame">
      <div class="board hive">
        <Hand {...props} side={1} />
        <div class="hive-table">
          <Viewport
            bounds={boxAround(places.map(centre), 50)}
            label={t("board.label")}
            fitLabel={t("board.fit")}
            scene={props.scene}
            onBackground={() => props.hold(null)}
          >
            <g class="hive-drawing">
              <Drawing pieces={props.pieces} />
            </g>
            {places.map((place) => (
              <PlaceSpot key={keyOf(place)} {...props} view={view} place={place} />
            ))}
          </Viewport>
        </div>
        <Hand {...props} side={0} />
      </div>
    </div>
  );
}
