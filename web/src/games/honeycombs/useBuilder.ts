/** Laying, moving, turning and lifting tiles freely, as the race and the puzzle allow. */

import { useState } from "preact/hooks";
import { absorbDoubleTap } from "../../lib/taps";
import { useLapsing } from "../../lib/useLapsing";
import { HAND_SPOT, type HandTile, leadKeyboardToHand, useCarry } from "./Hand";
import {
  type Bench,
  type Cell,
  cellName,
  type LaidTile,
  nearestFace,
  neighbourCount,
  nextFace,
  type Props,
  sameCell,
  sidesIn,
  type Tile,
  tileName,
  turned,
} from "./model";
import type { Place } from "./Table";
import { useChanges } from "./useChanges";

/** A tile where it was seen: on a cell, or with none, in the hand. */
type Seen = Tile & { at?: Cell };

/** Either a tile is chosen first, and then its place, or a place and then its tile. */
type Choice = { tile?: Seen; cell?: Cell };

export interface Builder {
  tiles: LaidTile[];
  places: Place[];
  hand: HandTile[];
  held?: string;
  /** The chosen place, or that of the chosen tile. */
  chosen?: Cell;
  target?: Cell;
  /** There are loose tiles, and none of them fits anywhere. */
  stuck: boolean;
  hintsLift: boolean;
  canTurn: boolean;
  canLift: boolean;
  chooseTile(tile: Tile): void;
  choosePlace(cell: Cell): void;
  carry(tile: Tile, press: PointerEvent): void;
  turn(): void;
  lift(): void;
  cancel(): void;
}

function facesOf(tile: Tile | undefined, masks: string | undefined, index: number): string[] {
  if (!tile || !masks) return [];
  return sidesIn(masks.charCodeAt(index) - 48).map((turns) => turned(tile.face, turns));
}

function indexOf(tiles: Tile[], face: string | undefined): number {
  const name = face && tileName(face);
  return tiles.findIndex((tile) => tileName(tile.face) === name);
}

/** The ways in which a tile, loose or laid, matches on an empty cell. */
function fittingFaces(
  bench: Bench,
  tiles: LaidTile[],
  face: string | undefined,
): (cell: Cell) => string[] {
  const all = [...bench.hand, ...tiles];
  const index = indexOf(all, face);
  return (cell) =>
    facesOf(all[index], bench.open.find(({ at }) => sameCell(at, cell))?.fits, index);
}

function fitsNone(places: Bench["open"], index: number): boolean {
  return places.length > 0 && places.every(({ fits }) => fits[index] === "0");
}

/** With a place chosen, the tiles that fit it come first. Without, those that fit nowhere are idle. */
function sortedHand(bench: Bench, loose: Tile[], target?: Bench["open"][number]): HandTile[] {
  const places = target ? [target] : bench.open;
  const hand = loose.map((tile) => ({
    ...tile,
    idle: fitsNone(places, indexOf(bench.hand, tile.face)),
  }));
  return target ? hand.sort((a, b) => Number(a.idle) - Number(b.idle)) : hand;
}

/** The next way round for a tile on the table: one that matches, if any does. */
function turnedInPlace(bench: Bench, laid: LaidTile[], { face, at }: LaidTile): string {
  const index = indexOf(laid, face);
  const ways = sameCell(laid[index]?.at, at)
    ? facesOf(laid[index], bench.inPlace, index)
    : fittingFaces(bench, laid, face)(at);
  return nextFace(face, ways.length ? ways : undefined);
}

/** `laid` is the comb as the server last told it, which `bench` describes. */
export function useBuilder(props: Props<unknown>, bench: Bench, laid: LaidTile[]): Builder {
  const { canAct, hint, browsing } = props;
  const { tiles, hand, unsettled, send } = useChanges(props, laid, bench.hand);
  const [wish, setWish] = useLapsing<Choice>({}, [browsing?.jumps]);
  const [recent, setRecent] = useState<Seen>();

  // A tile that a partner has moved since it was seen is no longer the one that was meant.
  const stillLaid = (seen?: Seen): LaidTile | undefined => {
    const tile = tiles[indexOf(tiles, seen?.face)];
    return sameCell(tile?.at, seen?.at) ? tile : undefined;
  };
  const stillLoose = (seen?: Seen): boolean => !seen?.at && indexOf(hand, seen?.face) >= 0;

  const choice = canAct ? wish : {};
  const open = bench.open.filter(({ at }) => !tiles.some((tile) => sameCell(tile.at, at)));
  const target = open.find(({ at }) => sameCell(at, choice.cell));
  const moving = stillLaid(choice.tile);
  const held = stillLoose(choice.tile) ? choice.tile?.face : undefined;

  // The buttons work on the chosen tile, or else on one that a hint lifts, or the one just laid.
  // If the chosen tile has gone, they must not turn to another.
  const unwanted = hint?.face ? undefined : tiles.find(({ at }) => sameCell(at, hint?.at));
  const subject = choice.tile ? moving : (unwanted ?? stillLaid(recent));
  const turnedSubject = subject && turnedInPlace(bench, laid, subject);

  const lay = async (face: string, at: Cell): Promise<boolean> => {
    setRecent({ face, at });
    const played = await send(face, at);
    if (!played) setRecent(undefined);
    return played;
  };
  const put = (face: string, cell: Cell): void => {
    const hinted =
      hint?.face && sameCell(cell, hint.at) ? nearestFace(face, [hint.face]) : undefined;
    const way = hinted ?? nearestFace(face, fittingFaces(bench, laid, face)(cell)) ?? face;
    absorbDoubleTap();
    setWish({});
    leadKeyboardToHand(lay(way, cell));
  };
  const lift = (tile: LaidTile | undefined): void => {
    if (!tile || !canAct) return;
    absorbDoubleTap();
    setWish({});
    setRecent(undefined);
    send(tile.face);
  };
  const carry = useCarry({
    // The press may prove to be a swipe along the hand, so a chosen place outlasts it.
    onLift: (tile) => setWish({ tile, cell: wish.cell }),
    onCancel: () => setWish({ cell: wish.cell }),
    onDrop(tile, spot) {
      const cell = open.find(({ at }) => cellName(at) === spot)?.at;
      if (!stillLaid(tile) && !stillLoose(tile)) setWish({});
      else if (cell && canAct) put(tile.face, cell);
      else if (spot === HAND_SPOT && stillLaid(tile)) lift(stillLaid(tile));
      else setWish({ tile });
    },
  });

  const fitting = fittingFaces(bench, laid, held ?? moving?.face);
  const staying = tiles.filter((tile) => tile !== moving);
  const changing = unsettled.map((at) => ({ at }));
  const places = open.map(({ at }) => {
    const touches = neighbourCount(at, staying);
    return {
      at,
      touches,
      fits: !tiles.length || (fitting(at).length > 0 && (touches > 0 || !staying.length)),
      unsettled: neighbourCount(at, changing) > 0,
    };
  });

  return {
    tiles,
    places: canAct ? places : [],
    // The bench still tells of the last tile while that is on its way back.
    hand: tiles.length ? sortedHand(bench, hand, target) : hand,
    stuck: bench.hand.length > 0 && bench.hand.every((_, index) => fitsNone(bench.open, index)),
    hintsLift: !!unwanted,
    held,
    chosen: moving?.at ?? target?.at,
    target: target?.at,
    canTurn: canAct && (!!held || turnedSubject !== subject?.face),
    canLift: canAct && !!subject,
    chooseTile(tile) {
      const chosen = held ?? moving?.face;
      if (target && stillLoose(tile)) put(tile.face, target.at);
      else setWish(chosen && tileName(chosen) === tileName(tile.face) ? {} : { tile });
    },
    choosePlace(cell) {
      const face = (held ?? moving?.face) || (sameCell(cell, hint?.at) && hint?.face);
      if (face) put(face, cell);
      else {
        setWish(sameCell(cell, target?.at) ? {} : { cell });
        leadKeyboardToHand();
      }
    },
    carry: (tile, press) => canAct && carry(tile, press),
    turn() {
      if (held) setWish({ tile: { face: nextFace(held) } });
      else if (canAct && subject && turnedSubject && turnedSubject !== subject.face)
        lay(turnedSubject, subject.at);
    },
    lift: () => lift(subject),
    cancel: () => setWish({}),
  };
}
