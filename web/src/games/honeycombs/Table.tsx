/** The comb that is played on: its tiles and empty places, each of which can be chosen. */

import type { JSX } from "preact";
import { hexGrid } from "../../board/grid";
import { RisingPoints } from "../../board/RisingPoints";
import { Spot } from "../../board/Spot";
import { type Sketch, type Suggestion, Suggestions } from "../../board/Suggestions";
import { Viewport } from "../../board/Viewport";
import { hexPath } from "../../lib/geometry";
import type { LogEntry, Note } from "../../protocol";
import { TILE_OUTLINE, TileArt } from "./art";
import { At, combBox, Laid, Marks } from "./Comb";
import {
  type Cell,
  cellName,
  centre,
  type Details,
  type LaidTile,
  sameCell,
  type Tile,
  type Words,
  withWild,
} from "./model";
import { laidInWords, tileInWords } from "./words";

export interface Place {
  at: Cell;
  /** How many tiles it touches. */
  touches: number;
  /** The tile in hand fits here. */
  fits: boolean;
  /** A neighbour is changing, so what fits here is not yet known. */
  unsettled?: boolean;
  /** A tile that is being tried here, and is not yet laid. */
  trial?: Tile;
}

interface TableProps {
  tiles: LaidTile[];
  places: Place[];
  chosen?: Cell;
  last?: LogEntry<Details>;
  /** The last move was played in sight, so its tile lands and its points rise. */
  fresh: boolean;
  hint: Details | null;
  suggestions?: Suggestion<Details>[];
  scene: string;
  t: Words;
  explain(note: Note): string;
  onPlace(cell: Cell): void;
  onTile?(tile: LaidTile): void;
  onTilePress?(tile: LaidTile, press: PointerEvent): void;
  onBackground(): void;
}

const CELL = hexPath(50);
const PLACE = hexPath(43);

/** Room to grow into, so that the first few tiles do not move the camera. */
const ELBOW_ROOM: Cell[] = [
  [-1, -1],
  [1, 1],
  [-1, 2],
  [1, -2],
];

function placeInWords(place: Place, t: Words): string {
  const values = { cell: cellName(place.at), count: place.touches };
  if (place.trial) return t("place.trial", { ...values, tile: tileInWords(place.trial, t) });
  return t(place.fits ? "place.fits" : "place.empty", values);
}

function PlaceArt({ place }: { place: Place }): JSX.Element {
  if (place.trial) {
    return (
      <g class="hc-turning" key={place.trial.face}>
        <TileArt {...place.trial} />
      </g>
    );
  }
  return (
    <g>
      <path class="hc-place" d={PLACE} />
      {place.fits && (
        <text class="hc-touches" dy="0.35em">
          {place.touches ? `+${place.touches}` : "+"}
        </text>
      )}
    </g>
  );
}

function CellSpot(props: { table: TableProps; item: LaidTile | Place }): JSX.Element {
  const { table, item } = props;
  const shared = { id: cellName(item.at), at: centre(item.at), outline: CELL };
  const pressed = sameCell(item.at, table.chosen) || undefined;
  const hinted = sameCell(item.at, table.hint?.at) ? `; ${table.t("tile.hinted")}` : "";
  if (!("face" in item)) {
    return (
      <Spot
        {...shared}
        class={item.fits ? "hc-open hc-fits" : "hc-open"}
        label={placeInWords(item, table.t) + hinted}
        pointerOnly={!item.fits && table.places.some((place) => place.fits)}
        pressed={pressed}
        disabled={item.unsettled}
        onActivate={() => table.onPlace(item.at)}
      >
        <PlaceArt place={item} />
      </Spot>
    );
  }
  const lands = table.fresh && sameCell(item.at, table.last?.at);
  return (
    <Spot
      {...shared}
      class={table.onTile ? "hc-laid" : "hc-laid hc-fixed"}
      label={laidInWords(item, table.t) + hinted}
      pressed={pressed}
      disabled={item.justLanded}
      onActivate={() => table.onTile?.(item)}
      onPointerDown={(press) => table.onTilePress?.(item, press)}
    >
      <g class={item.onItsWay ? "hc-on-its-way" : lands ? "hc-landing" : undefined} key={item.face}>
        <Laid tile={item} />
      </g>
    </Spot>
  );
}

function Ring(props: { cell?: Cell; kind: string }): JSX.Element | null {
  if (!props.cell) return null;
  return (
    <At cell={props.cell}>
      <path class="hc-ring hc-ring-halo" d={TILE_OUTLINE} />
      <path class={`hc-ring hc-ring-${props.kind}`} d={TILE_OUTLINE} />
    </At>
  );
}

function sketch({ face, at, wild, power }: Details): Sketch | undefined {
  if (!face || !at) return undefined;
  return {
    at: centre(at),
    outline: TILE_OUTLINE,
    tile: <TileArt face={withWild(face, wild)} power={power} />,
  };
}

export function Table(props: TableProps): JSX.Element {
  const { tiles, places, last, hint, t } = props;
  // A steady order keeps the focus on a cell as it fills or empties.
  const items = [...tiles, ...places].sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const hinted = hint?.face && !sameCell(hint.at, props.chosen) ? hint.face : undefined;
  return (
    <Viewport
      bounds={combBox([...items.map((item) => item.at), ...ELBOW_ROOM])}
      label={t("comb")}
      fitLabel={t("fit")}
      scene={props.scene}
      grid={hexGrid}
      onBackground={props.onBackground}
    >
      {items.map((item) => (
        <CellSpot key={cellName(item.at)} table={props} item={item} />
      ))}
      <g pointer-events="none">
        {hinted && hint?.at && (
          <At cell={hint.at}>
            <g opacity="0.7">
              <TileArt face={withWild(hinted, hint.wild)} power={hint.power} />
            </g>
          </At>
        )}
        <Ring cell={last?.face ? last.at : undefined} kind="last" />
        <Ring cell={hint?.at} kind="hint" />
        <Ring cell={props.chosen} kind="chosen" />
        <Marks tiles={tiles} />
        <Suggestions
          of={props.suggestions}
          sketch={sketch}
          taken={tiles.map(({ at }) => centre(at))}
          faint={places.some(({ fits }) => fits)}
        />
        {props.fresh && last?.at && (
          <RisingPoints of={[{ entry: last, at: centre(last.at) }]} explain={props.explain} />
        )}
      </g>
    </Viewport>
  );
}
