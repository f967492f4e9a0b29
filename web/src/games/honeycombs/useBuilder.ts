/** Laying, moving, turning and lifting tiles freely, as the race and the puzzle allow. */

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

/** Either a tile is chosen first, and then its place, or a place and then its tile. */
type Choice = { face?: string; cell?: Cell };

export interface Builder {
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
function sortedHand(bench: Bench, target?: Bench["open"][number]): HandTile[] {
  const places = target ? [target] : bench.open;
  const hand = bench.hand.map((tile, index) => ({ ...tile, idle: fitsNone(places, index) }));
  return target ? hand.sort((a, b) => Number(a.idle) - Number(b.idle)) : hand;
}

export function useBuilder(props: Props<unknown>, bench: Bench, tiles: LaidTile[]): Builder {
  const { canAct, hint, browsing, play } = props;
  const [wish, setWish] = useLapsing<Choice>({}, [browsing?.jumps]);
  const [recent, setRecent] = useLapsing<string | undefined>(undefined, [browsing?.jumps]);

  const choice = canAct ? wish : {};
  const target = bench.open.find(({ at }) => sameCell(at, choice.cell));
  const onTable = (face: string | undefined): LaidTile | undefined => tiles[indexOf(tiles, face)];
  const moving = onTable(choice.face);
  const held = indexOf(bench.hand, choice.face) < 0 ? undefined : choice.face;

  // The buttons work on the chosen tile, or else on one that a hint lifts, or the one just laid.
  const unwanted = hint?.face ? undefined : tiles.find(({ at }) => sameCell(at, hint?.at));
  const subject = held ? undefined : (moving ?? unwanted ?? onTable(recent));
  const ways = subject ? facesOf(subject, bench.inPlace, tiles.indexOf(subject)) : [];
  const turnedSubject = subject && nextFace(subject.face, ways.length ? ways : undefined);

  const lay = async (face: string, cell: Cell): Promise<boolean> => {
    const from = onTable(face)?.at;
    setRecent(face);
    if (from && !(await play(`lift ${cellName(from)}`))) return false;
    return play(`${face}@${cellName(cell)}`);
  };
  const put = (face: string, cell: Cell): void => {
    const hinted =
      hint?.face && sameCell(cell, hint.at) ? nearestFace(face, [hint.face]) : undefined;
    const way = hinted ?? nearestFace(face, fittingFaces(bench, tiles, face)(cell)) ?? face;
    setWish({});
    leadKeyboardToHand(lay(way, cell));
  };
  const lift = (tile: LaidTile | undefined): void => {
    if (!tile || !canAct) return;
    setWish({});
    play(`lift ${cellName(tile.at)}`);
  };
  const carry = useCarry({
    // The press may prove to be a swipe along the hand, so a chosen place outlasts it.
    onLift: ({ face }) => setWish({ face, cell: wish.cell }),
    onCancel: () => setWish({ cell: wish.cell }),
    onDrop({ face }, spot) {
      const cell = bench.open.find(({ at }) => cellName(at) === spot)?.at;
      if (cell && canAct) put(face, cell);
      else if (spot === HAND_SPOT && onTable(face)) lift(onTable(face));
      else setWish({ face });
    },
  });

  const fitting = fittingFaces(bench, tiles, choice.face);
  const staying = tiles.filter((tile) => tile !== moving);
  const places = bench.open.map(({ at }) => {
    const touches = neighbourCount(at, staying);
    return {
      at,
      touches,
      fits: !tiles.length || (fitting(at).length > 0 && (touches > 0 || !staying.length)),
    };
  });

  return {
    places: canAct ? places : [],
    hand: sortedHand(bench, target),
    stuck: bench.hand.length > 0 && bench.hand.every((_, index) => fitsNone(bench.open, index)),
    hintsLift: !!unwanted,
    held,
    chosen: moving?.at ?? target?.at,
    target: target?.at,
    canTurn: canAct && (!!held || turnedSubject !== subject?.face),
    canLift: canAct && !!subject,
    chooseTile({ face }) {
      if (target && !onTable(face)) put(face, target.at);
      else setWish(choice.face && tileName(choice.face) === tileName(face) ? {} : { face });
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
      if (held) setWish({ face: nextFace(held) });
      else if (canAct && subject && turnedSubject && turnedSubject !== subject.face)
        lay(turnedSubject, subject.at);
    },
    lift: () => lift(subject),
    cancel: () => setWish({}),
  };
}
