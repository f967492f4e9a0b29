/** The comb, and the tiles piled on it. */

import type { ComponentChildren, JSX } from "preact";
import { type Box, boxAround, hexPath } from "../../lib/geometry";
import { Base, Bee, contour, Emblem, Face, translate } from "./art";
import { allCells, beeOn, elevation, hexOf, type Pile, pointOf, type Stacked } from "./grid";

/** It has room for the layers from the start, so that the view stays still as they rise. */
export function boundsOf(side: number): Box {
  const box = boxAround(
    allCells(side).map((cell) => pointOf(cell, side)),
    58,
  );
  return { ...box, y: box.y - elevation(4), height: box.height + elevation(4) + 18 };
}

export function Comb({ side }: { side: number }): JSX.Element {
  const cells = allCells(side);
  const hexes = cells.map((cell) => hexOf(cell, side));
  const rim = contour(hexes, -3);
  return (
    <g stroke-linejoin="round" stroke-width="10">
      <path d={rim} transform="translate(0 6)" fill="#16180f" stroke="#16180f" />
      <path d={rim} fill="#5d6140" stroke="#5d6140" />
      {cells.map((cell) => (
        <path
          key={cell}
          transform={translate(pointOf(cell, side))}
          d={hexPath(46)}
          fill="#33371f"
        />
      ))}
    </g>
  );
}

/** Draws what belongs on the top of a layer. */
export function OnLayer(props: { layer: number; children: ComponentChildren }): JSX.Element {
  return <g transform={`translate(0 ${-elevation(props.layer)})`}>{props.children}</g>;
}

export function Stack(props: {
  pile: Pile;
  side: number;
  queenRings: number;
  /** The round has ended, so each bee in sight is drawn with its new ring. */
  finished?: boolean;
  marksLast?: boolean;
  /** The last tile was not laid in sight, so nothing lands or glows. */
  still?: boolean;
}): JSX.Element {
  const { pile, side, queenRings, finished, marksLast } = props;
  const last = marksLast ? pile.tiles.at(-1) : undefined;

  const beeOf = (tile: Stacked): JSX.Element => {
    const gaining = finished && beeOn(pile, tile.cells[0] ?? "") === tile;
    const rings = tile.rings + (gaining ? 1 : 0);
    const isAlone = !tile.cells.slice(1).some((cell) => pile.tops.get(cell) === tile);
    return (
      <>
        <Bee rings={rings} queen={rings === queenRings} gaining={gaining} />
        {isAlone && (
          <g transform="translate(0 31) scale(0.62)">
            <Emblem seat={tile.seat} layer={tile.layer} />
          </g>
        )}
      </>
    );
  };

  const draw = (tile: Stacked, part: "base" | "face"): JSX.Element => {
    const shaped = { ...tile, hexes: tile.cells.map((cell) => hexOf(cell, side)) };
    return (
      <g key={`${part} ${tile.cells}`} class={tile === last ? "bees-last" : undefined}>
        {part === "base" ? <Base {...shaped} /> : <Face {...shaped} bee={beeOf(tile)} />}
        {part === "face" && tile === last && <Rim path={contour(shaped.hexes, 4)} class="last" />}
      </g>
    );
  };

  // A layer's sides and shadows all go under its faces, so that level tiles look level.
  return (
    <g class={props.still ? "bees-still" : undefined}>
      {[...new Set(pile.tiles.map(({ layer }) => layer))].map((layer) => {
        const tiles = pile.tiles.filter((tile) => tile.layer === layer);
        return (
          <OnLayer key={layer} layer={layer}>
            {tiles.map((tile) => draw(tile, "base"))}
            {tiles.map((tile) => draw(tile, "face"))}
          </OnLayer>
        );
      })}
    </g>
  );
}

/** An outline in two tones, which shows on any tile. */
export function Rim(props: { path: string; class: string }): JSX.Element {
  return (
    <g class={`bees-rim ${props.class}`}>
      <path d={props.path} />
      <path d={props.path} />
    </g>
  );
}
