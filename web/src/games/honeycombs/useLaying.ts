/** Choosing a lay in One Big Honeycomb: a tile, a place, and, where there is a choice, a turn and a wild side. */

import { useRef } from "preact/hooks";
import { confirmsMoves, isWaiting } from "../../board/planning";
import { useLapsing } from "../../lib/useLapsing";
import type { Move } from "../../protocol";
import { type HandTile, leadKeyboardTo, leadKeyboardToHand, useCarry } from "./Hand";
import {
  type Cell,
  cellName,
  type Details,
  nearestFace,
  neighbourCount,
  nextFace,
  type Props,
  sameCell,
  type Tile,
  type TurnsView,
  tileName,
  withWild,
} from "./model";
import type { Place } from "./Table";

/** With a `cell`, the tile is on trial there. */
interface Choice {
  face?: string;
  cell?: Cell;
  wild?: number;
}

export interface Trial extends Tile {
  cell: Cell;
  wild?: number;
  /** The sides, from 1, that may be made wild with the tile turned so. */
  wildSides: number[];
  /** It is only being looked at, on another's turn, and need not fit. */
  idle?: boolean;
  /** Missing until a wild side is chosen. */
  move?: Move<Details>;
}

export interface Laying {
  places: Place[];
  hand: HandTile[];
  held?: string;
  trial?: Trial;
  canTurn: boolean;
  chooseTile(tile: Tile): void;
  /** Holds this tile, leaving it as it is if it is held already. */
  takeUp(face: string): void;
  choosePlace(cell: Cell): void;
  chooseWild(side: number): void;
  carry(tile: Tile, press: PointerEvent): void;
  turn(): void;
  confirm(): void;
  cancel(): void;
}

function laysOf(moves: Move<Details>[], face: string | undefined): Move<Details>[] {
  const name = face && tileName(face);
  return moves.filter((move) => move.face && tileName(move.face) === name);
}

function facesOf(lays: Move<Details>[]): string[] {
  return lays.flatMap((lay) => lay.face ?? []);
}

/** A turn that leaves the wild side free is better than one that spends it on fitting. */
function freestFaces(lays: Move<Details>[]): string[] {
  const faces = facesOf(lays);
  const free = faces.filter((face) => faces.indexOf(face) !== faces.lastIndexOf(face));
  return free.length ? free : faces;
}

function trialOf(choice: Choice, laysThere: Move<Details>[]): Trial | undefined {
  const ways = laysThere.filter((lay) => lay.face === choice.face);
  if (!choice.face || !choice.cell || !ways[0]) return undefined;
  const move = ways.length === 1 ? ways[0] : ways.find((lay) => lay.wild === choice.wild);
  const wildSides = ways.flatMap((lay) => lay.wild ?? []);
  return {
    face: choice.face,
    power: ways[0].power,
    cell: choice.cell,
    wild: move?.wild,
    wildSides,
    move,
  };
}

export function useLaying(props: Props<TurnsView>): Laying {
  const { view, moves, canAct, hint, table } = props;
  const [choice, setChoice] = useLapsing<Choice>({}, [props.viewer, props.browsing?.jumps]);
  // A claim is answered after the drawing in which it was made.
  const latest = useRef(choice);
  latest.current = choice;
  const inHand = (face: string | undefined): Tile | undefined =>
    view.hand.find((tile) => face && tileName(tile.face) === tileName(face));
  const held = props.live && inHand(choice.face) ? choice.face : undefined;
  const lays = laysOf(moves, held);
  const laysThere = lays.filter((lay) => sameCell(lay.at, choice.cell));
  const waiting = isWaiting(props) && !canAct;
  const triedOn = waiting ? view.open.find((at) => sameCell(at, choice.cell)) : undefined;
  const idleTrial =
    held && triedOn
      ? { ...inHand(held), face: held, cell: triedOn, wildSides: [], idle: true }
      : undefined;
  const trial: Trial | undefined = trialOf(choice, laysThere) ?? idleTrial;

  const send = async (text: string): Promise<void> => {
    const played = props.play(text);
    leadKeyboardToHand(played);
    if (await played) setChoice({});
  };
  const put = (face: string, cell: Cell): void => {
    const ways = laysOf(moves, face).filter((lay) => sameCell(lay.at, cell));
    if (!ways[0] && waiting) {
      setChoice({ face, cell });
    } else if (!ways[0]) {
      // The server says why it does not fit.
      send(`${face}@${cellName(cell)}${inHand(face)?.power === "wild" ? " wild 1" : ""}`);
    } else if (ways.length === 1 && canAct && !ways[0].wild && !confirmsMoves(props)) {
      send(ways[0].text);
    } else {
      setChoice({ face: nearestFace(face, freestFaces(ways)), cell });
      leadKeyboardTo(".hc-wild :enabled");
    }
  };
  const confirm = (): void => {
    if (trial?.move && canAct) send(trial.move.text);
  };
  const carry = useCarry({
    onLift: ({ face }) => setChoice({ face }),
    onDrop({ face }, spot) {
      const cell = view.open.find((at) => cellName(at) === spot);
      if (cell) put(face, cell);
    },
  });

  const places = view.open.map((at) => ({
    at,
    touches: neighbourCount(at, view.tiles),
    fits: lays.some((lay) => sameCell(lay.at, at)),
    trial:
      trial && sameCell(at, trial.cell)
        ? { face: withWild(trial.face, trial.wild), power: trial.power }
        : undefined,
  }));
  const turnedFace = held && nextFace(held, trial && !trial.idle ? facesOf(laysThere) : undefined);

  return {
    places: table.status === "over" && props.live ? [] : places,
    hand: view.hand.map((tile) => ({ ...tile, idle: canAct && !laysOf(moves, tile.face).length })),
    held,
    trial,
    canTurn: turnedFace !== held,
    chooseTile: ({ face }) => setChoice(face === held ? {} : { face }),
    takeUp(face) {
      if (tileName(latest.current.face ?? "") !== tileName(face)) setChoice({ face });
    },
    choosePlace(cell) {
      if (trial && sameCell(cell, trial.cell)) {
        if (!confirmsMoves(props)) confirm();
      } else if (
        hint?.face &&
        sameCell(cell, hint.at) &&
        (!held || tileName(held) === tileName(hint.face))
      )
        setChoice({ face: hint.face, cell, wild: hint.wild });
      else if (held) put(held, cell);
    },
    chooseWild(wild) {
      setChoice({ ...choice, wild });
      leadKeyboardTo("[data-action='lay']");
    },
    carry: (tile, press) => props.live && carry(tile, press),
    turn: () => setChoice({ face: turnedFace, cell: trial?.cell }),
    confirm,
    cancel: () => setChoice({}),
  };
}
