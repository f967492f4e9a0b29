/** A comb that is only looked at, and the marks that every comb shares. */

import type { ComponentChildren, JSX } from "preact";
import { type Box, boxAround, hexPath } from "../../lib/geometry";
import { TileArt, towards } from "./art";
import { type Cell, cellName, centre, type LaidTile, sidesIn } from "./model";

const STAR = "M0-11 3.2-4.2 10.5-3.4 5.1 1.7 6.5 8.9 0 5.4-6.5 8.9-5.1 1.7-10.5-3.4-3.2-4.2z";

export function At(props: { cell: Cell; children: ComponentChildren }): JSX.Element {
  const { x, y } = centre(props.cell);
  return <g transform={`translate(${x} ${y})`}>{props.children}</g>;
}

export function combBox(cells: Cell[], margin = 54): Box {
  return boxAround(cells.map(centre), margin);
}

function SideMarks(props: { mask?: number; fill: string; sign: string }): JSX.Element {
  // Both tiles of a contact report it, so each draws only its eastern half.
  const sides = sidesIn(props.mask).filter((side) => side < 3);
  return (
    <g stroke="#fff" stroke-linecap="round" stroke-linejoin="round">
      {sides.map((side) => {
        const { x, y } = towards(side, 43.3);
        return (
          <g key={side} transform={`translate(${x} ${y})`}>
            <circle r="9.5" fill={props.fill} stroke-width="1.5" />
            <path d={props.sign} fill="none" stroke-width="2.6" />
          </g>
        );
      })}
    </g>
  );
}

/** Drawn over all the tiles: a star on a core, a cross on a mismatch, and a 1 on a single match. */
export function Marks(props: { tiles: LaidTile[] }): JSX.Element {
  const marked = props.tiles.filter((tile) => tile.core || tile.mismatched || tile.single);
  return (
    <g pointer-events="none">
      {marked.map((tile) => (
        <At key={cellName(tile.at)} cell={tile.at}>
          {tile.core && (
            <g data-mark="core">
              <path d={hexPath(15)} fill="#8a5200" />
              <path d={STAR} fill="#ffd84d" />
            </g>
          )}
          {tile.single && (
            <g data-mark="single">
              <SideMarks mask={tile.single} fill="#4a3d8f" sign="M-2.5-2.5 1-5V5" />
            </g>
          )}
          {tile.mismatched && (
            <g data-mark="mismatch">
              <SideMarks mask={tile.mismatched} fill="#c4170c" sign="M-4-4 4 4M4-4-4 4" />
            </g>
          )}
        </At>
      ))}
    </g>
  );
}

/** A tile on the table, faint if tidying would drop it. A core's star takes its power's place. */
export function Laid(props: { tile: LaidTile; plain?: boolean }): JSX.Element {
  const { face, power, core, dropped } = props.tile;
  return (
    <g opacity={dropped ? 0.55 : undefined}>
      <TileArt face={face} power={core ? undefined : power} plain={props.plain} />
    </g>
  );
}

export function Comb(props: { tiles: LaidTile[]; plain?: boolean }): JSX.Element {
  return (
    <g>
      {props.tiles.map((tile) => (
        <At key={cellName(tile.at)} cell={tile.at}>
          <Laid tile={tile} plain={props.plain} />
        </At>
      ))}
      <Marks tiles={props.tiles} />
    </g>
  );
}
