/** A comb as its builder should see it over a slow link, and beside other builders. */

import { useRef, useState } from "preact/hooks";
import {
  type Cell,
  cellName,
  type LaidTile,
  type Props,
  sameCell,
  type Tile,
  tileName,
} from "./model";

/** How long it takes to notice that a partner's tile has landed where one was about to tap. */
const NOTICE_MILLISECONDS = 700;

/** Where a tile was sent: to a cell, or with none, back to the hand. */
interface Change {
  face: string;
  from?: Cell;
  to?: Cell;
  /** The view that was on show when the change was accepted. Any later one has it. */
  acceptedAt?: unknown;
}

export interface Changes {
  /** The comb and the loose tiles, with the changes that are on their way. */
  tiles: LaidTile[];
  hand: Tile[];
  /** The cells that those changes touch. */
  unsettled: Cell[];
  /** Lays a loose or laid tile on a cell, as `face` reads; with no cell, takes it back. */
  send(face: string, to?: Cell): Promise<boolean>;
}

const placement = ({ face, at }: LaidTile): string => `${tileName(face)}@${cellName(at)}`;

/** The placements that someone else has made within the last moment. */
function useArrivals(tiles: LaidTile[], isForeign: (tile: LaidTile) => boolean): Set<string> {
  const known = useRef(tiles);
  const arrivals = useRef(new Set<string>()).current;
  const [, redraw] = useState({});
  const before = known.current.map(placement);
  const landed = tiles.filter((tile) => !before.includes(placement(tile)) && isForeign(tile));
  known.current = tiles;
  for (const key of landed.map(placement)) {
    arrivals.add(key);
    setTimeout(() => {
      arrivals.delete(key);
      redraw({});
    }, NOTICE_MILLISECONDS);
  }
  return arrivals;
}

export function useChanges(board: Props<unknown>, laid: LaidTile[], loose: Tile[]): Changes {
  const { view, browsing } = board;
  const changes = useRef(new Map<string, Change>()).current;
  const [, redraw] = useState({});
  const latestView = useRef(view);
  latestView.current = view;

  const isChanged = ({ face }: Tile): boolean => changes.has(tileName(face));
  const arrivals = useArrivals(laid, (tile) => !browsing && !isChanged(tile));
  const isShown = ({ face, to }: Change): boolean =>
    to
      ? laid.some((tile) => tile.face === face && sameCell(tile.at, to))
      : loose.some((tile) => tileName(tile.face) === tileName(face));
  for (const [name, change] of changes)
    if (change.acceptedAt && (change.acceptedAt !== view || isShown(change))) changes.delete(name);

  const sent = [...changes.values()];
  const staying = laid
    .filter((tile) => !isChanged(tile))
    .map((tile) => ({ ...tile, justLanded: arrivals.has(placement(tile)) }));
  const tiles: LaidTile[] = [
    ...staying,
    ...sent.flatMap(({ face, to }) =>
      to && !staying.some(({ at }) => sameCell(at, to)) ? { face, at: to, onItsWay: true } : [],
    ),
  ];
  const hand = [
    ...loose.filter((tile) => !isChanged(tile)),
    ...sent.flatMap(({ face, to }) => (to ? [] : { face })),
  ];

  async function send(face: string, to?: Cell): Promise<boolean> {
    const name = tileName(face);
    const from = tiles.find((tile) => tileName(tile.face) === name)?.at;
    const change: Change = { face, from, to };
    // The lift names its tile, so that it cannot take one that a partner has put there since.
    const lift = from ? [`lift ${face}@${cellName(from)}`] : [];
    const [first, ...then] = to ? [...lift, `${face}@${cellName(to)}`] : lift;
    if (!first) return false;
    changes.set(name, change);
    redraw({});
    const played = await board.play(first, ...then);
    if (played) change.acceptedAt = latestView.current;
    else if (changes.get(name) === change) changes.delete(name);
    redraw({});
    return played;
  }

  const unsettled = sent.flatMap(({ from, to }) => [from, to]).filter((cell) => !!cell);
  return { tiles, hand, unsettled, send };
}
