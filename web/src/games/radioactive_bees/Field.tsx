/** The board in play: its cells as buttons, the tile being tried, and the points that rise. */

import type { JSX } from "preact";
import { isNews, useNews } from "../../board/browsing";
import { hexGrid } from "../../board/grid";
import { Spot } from "../../board/Spot";
import { type Sketch, Stroke, Suggestions } from "../../board/Suggestions";
import { Viewport } from "../../board/Viewport";
import { hexPath, type Point } from "../../lib/geometry";
import { signed } from "../../lib/i18n/locale";
import { Bee, contour, Emblem, Piece, translate } from "./art";
import { allCells, beeOn, cellAt, type Hex, heightOf, hexOf, type Pile, pointOf } from "./grid";
import { type Props, readLay } from "./model";
import { boundsOf, Comb, OnLayer, Rim, Stack } from "./Stack";
import type { Draft } from "./useDraft";

function cellLabel({ names, t }: Props, pile: Pile, cell: string): string {
  const top = pile.tops.get(cell);
  if (!top) return t("cell.empty", { cell });
  const values = { cell, layer: top.layer, name: names[top.seat] ?? "", count: top.rings };
  return t(beeOn(pile, cell) ? "cell.bee" : "cell.tile", values);
}

/** Points for a seat, shown over the cell that makes them. */
function Award({ seat, points }: { seat: number; points: number }): JSX.Element {
  return (
    <g class="bees-award">
      <rect x="-44" y="-19" width="88" height="38" rx="19" />
      <g transform="translate(-25 0) scale(0.5)">
        <Emblem seat={seat} />
      </g>
      <text x="14" y="9">
        {signed(points)}
      </text>
    </g>
  );
}

/** The tile hovers and is partly clear, so that what it would cover shows through. */
function Preview(props: { board: Props; pile: Pile; cells: string[]; rings: number }): JSX.Element {
  const { board, pile, cells, rings } = props;
  const { view, viewer } = board;
  const hexes = cells.map((cell) => hexOf(cell, view.side));
  const layer = heightOf(pile, cells[0]) + 1;
  return (
    <OnLayer layer={layer}>
      <g class="bees-preview" data-cells={cells.join(" ")}>
        <Piece hexes={hexes} seat={viewer ?? 0} layer={layer} bee={<Bee rings={rings} />} />
      </g>
      <Rim path={contour(hexes, 2)} class="draft" />
    </OnLayer>
  );
}

/** What each bee under the tile being tried would pay. */
function Stakes(props: { board: Props; pile: Pile; cells: string[] }): JSX.Element {
  const { board, pile, cells } = props;
  const { view } = board;
  return (
    <OnLayer layer={heightOf(pile, cells[0]) + 1}>
      {cells.map((cell) => {
        const bee = beeOn(pile, cell);
        return (
          bee && (
            <g key={cell} transform={`${translate(pointOf(cell, view.side))} translate(0 -34)`}>
              <Award seat={bee.seat} points={bee.pays ?? 0} />
            </g>
          )
        );
      })}
    </OnLayer>
  );
}

/** Points rise from the bees just covered. */
function Covered({ board, pile }: { board: Props; pile: Pile }): JSX.Element {
  const { view } = board;
  const awards = useNews(board).flatMap(({ ply, notes }) =>
    notes.filter(({ code }) => code === "bee-covered").map((note) => ({ ply, ...note })),
  );
  return (
    <g>
      {awards.map(({ ply, args: [cell = ""], seat, points }) => (
        <g
          key={`${ply} ${cell}`}
          transform={translate(pointOf(cell, view.side, heightOf(pile, cell)))}
        >
          <g class="bees-rising">
            <Award seat={seat ?? 0} points={points} />
          </g>
        </g>
      ))}
    </g>
  );
}

function Hint({ board, pile, text }: { board: Props; pile: Pile; text: string }): JSX.Element {
  const { cells } = readLay(text);
  const hexes = cells.map((cell) => hexOf(cell, board.view.side));
  return (
    <OnLayer layer={heightOf(pile, cells[0]) + 1}>
      <Rim path={contour(hexes, 0)} class="hint" />
    </OnLayer>
  );
}

/** Each outline lies inside that of the move before, so that all show where they share cells. */
function sketch({ view, viewer }: Props, pile: Pile, text: string, rank: number): Sketch {
  const { cells, rings } = readLay(text);
  const layer = heightOf(pile, cells[0]) + 1;
  const hexes = cells.map((cell) => hexOf(cell, view.side));
  const [bee = "", ...others] = cells;
  const trace = (
    <OnLayer layer={layer}>
      <Stroke path={contour(hexes, 7 * rank - 6)} />
      {rank > 1 && (
        <g transform={`${translate(pointOf(bee, view.side))} scale(0.55)`}>
          <Bee rings={rings} />
          <Stroke path={hexPath(42)} />
        </g>
      )}
    </OnLayer>
  );
  const at = pointOf(bee, view.side, layer);
  const tile = rank === 1 && (
    <g transform={`translate(${-at.x} ${-at.y})`}>
      <OnLayer layer={layer}>
        <Piece hexes={hexes} seat={viewer ?? 0} layer={layer} bee={<Bee rings={rings} />} />
      </OnLayer>
    </g>
  );
  return { at, tile, trace, via: others.map((cell) => pointOf(cell, view.side, layer)) };
}

export function Field(props: {
  board: Props;
  pile: Pile;
  finished: boolean;
  draft: Draft;
  onCell(cell: string): void;
  onPressDraft(press: PointerEvent): void;
}): JSX.Element {
  const { board, pile, finished, draft } = props;
  const { view, hint, t } = board;
  const { side } = view;
  const topOf = (cell: string): Point => pointOf(cell, side, heightOf(pile, cell));
  const centre = (hex: Hex): Point => {
    const cell = cellAt(hex, side);
    return cell ? topOf(cell) : hexGrid.centre(hex);
  };
  return (
    <Viewport
      bounds={boundsOf(side)}
      label={t("board")}
      fitLabel={t("fit")}
      largest={1.1}
      grid={{ ...hexGrid, centre }}
      scene={`${board.table.table} ${finished}`}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: it is a drawing, which the cells describe */}
      <g aria-hidden="true">
        <Comb side={side} />
        <Stack
          pile={pile}
          side={side}
          queenRings={view.values.length - 1}
          finished={finished}
          marksLast
          still={!isNews(board, board.log.at(-1))}
        />
        {draft.kind && (
          <g class="bees-shut">
            {allCells(side)
              .filter((cell) => !draft.takes(cell))
              .map((cell) => (
                <path key={cell} transform={translate(topOf(cell))} d={hexPath(50.5)} />
              ))}
          </g>
        )}
      </g>
      {allCells(side).map((cell) => {
        const takes = draft.takes(cell);
        const label = cellLabel(board, pile, cell);
        return (
          <Spot
            key={cell}
            id={cell}
            at={topOf(cell)}
            outline={hexPath(50)}
            label={takes ? `${label}, ${t("cell.takes")}` : label}
            pressed={draft.kind ? cell === draft.cells?.[0] : undefined}
            class={takes ? "bees-cell takes" : "bees-cell"}
            onActivate={() => props.onCell(cell)}
            onPointerDown={draft.cells?.includes(cell) ? props.onPressDraft : undefined}
          >
            {takes && <path class="bees-open" d={hexPath(39)} />}
          </Spot>
        );
      })}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the status line says the same */}
      <g aria-hidden="true" pointer-events="none">
        {draft.kind && draft.cells && (
          <Preview board={board} pile={pile} cells={draft.cells} rings={draft.kind.rings} />
        )}
        <Suggestions
          of={finished || draft.cells ? [] : board.suggestions}
          sketch={({ text }, rank) => sketch(board, pile, text, rank)}
          taken={[]}
          faint={draft.kind !== null}
        />
        {hint && <Hint board={board} pile={pile} text={hint.text} />}
        {draft.kind && draft.cells && <Stakes board={board} pile={pile} cells={draft.cells} />}
        {pile.tiles.length > 0 && <Covered board={board} pile={pile} />}
      </g>
    </Viewport>
  );
}
