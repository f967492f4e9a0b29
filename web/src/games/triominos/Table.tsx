/** The tiles on the table, and the places where the next may go. */

import type { JSX } from "preact";
import { isNews, useNews } from "../../board/browsing";
import type { Grid } from "../../board/grid";
import { isWaiting } from "../../board/planning";
import { RisingPoints } from "../../board/RisingPoints";
import { Spot } from "../../board/Spot";
import { type Sketch, Suggestions } from "../../board/Suggestions";
import { Viewport } from "../../board/Viewport";
import { boxAround } from "../../lib/geometry";
import { signed } from "../../lib/i18n/locale";
import type { Move } from "../../protocol";
import {
  type Cell,
  cellId,
  type Details,
  faceOf,
  isForWinning,
  type Props,
  spoken,
  type Words,
} from "./model";
import { centreOf, moveTo, outline, pointsUp, Tile } from "./Tile";

function placeLabel(cell: Cell, bonus: number, t: Words): string {
  const numbers = spoken(cell[2]);
  const place = numbers ? t("place", { numbers, x: cell[0], y: cell[1] }) : t("place.first");
  return bonus ? `${place}, ${t("place.bonus", { count: bonus })}` : place;
}

function Bonus({ points }: { points: number }): JSX.Element {
  return (
    <g class="tri-bonus">
      <rect x="-26" y="-13" width="52" height="26" rx="13" />
      <text y="7">{signed(points)}</text>
    </g>
  );
}

/** A legal place. Once a tile is picked, it shows that tile turned to fit. */
function Place(props: {
  cell: Cell;
  lay: Move<Details>;
  picked: boolean;
  hinted: boolean;
  t: Words;
  onActivate(): void;
}): JSX.Element {
  const { cell, lay, picked, hinted, t } = props;
  const up = pointsUp(cell);
  // The drawing is outside the button, whose label says more than these digits would.
  return (
    <>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: an SVG group takes no focus */}
      <g
        class={`tri-mark${picked ? " picked" : ""}${hinted ? " hinted" : ""}`}
        transform={moveTo(cell)}
        aria-hidden="true"
      >
        {picked && (
          <g opacity="0.7">
            <Tile face={faceOf(lay)} up={up} />
          </g>
        )}
        <path class="tri-place-rim" d={outline(up, 2)} />
        {lay.bonus ? <Bonus points={lay.bonus} /> : !picked && <circle r="7" />}
      </g>
      <Spot
        id={cellId(cell)}
        at={centreOf(cell)}
        outline={outline(up)}
        label={placeLabel(cell, lay.bonus ?? 0, t) + (hinted ? `, ${t("hinted")}` : "")}
        class="tri-place"
        onActivate={props.onActivate}
      />
    </>
  );
}

/** Only the last tile has an `arrival`, which says where it flies in from. */
function Laid(props: { cell: Cell; arrival: string | null; t: Words }): JSX.Element {
  const { cell, arrival, t } = props;
  const label = t("laid", { numbers: spoken(cell[2]), x: cell[0], y: cell[1] });
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: an SVG group is not interactive
    <g transform={moveTo(cell)} role="img" aria-label={label}>
      <g class={arrival ? `tri-last ${arrival}` : undefined}>
        <Tile face={cell[2]} up={pointsUp(cell)} />
        {arrival && <path class="tri-last-rim" d={outline(pointsUp(cell), 1)} />}
      </g>
    </g>
  );
}

/** Takes a tap or a drop where the tile cannot go, so that the server can say why. */
function Misfit({ cell, onActivate }: { cell: Cell; onActivate(): void }): JSX.Element {
  const place = { id: cellId(cell), at: centreOf(cell), outline: outline(pointsUp(cell)) };
  return <Spot {...place} label="" class="tri-misfit" pointerOnly onActivate={onActivate} />;
}

/** Any open place, on another's turn, when the legal ones are not known. */
function Vacancy(props: { cell: Cell; t: Words; onActivate(): void }): JSX.Element {
  const { cell, t } = props;
  const shape = outline(pointsUp(cell), 2);
  return (
    <Spot
      id={cellId(cell)}
      at={centreOf(cell)}
      outline={shape}
      label={placeLabel(cell, 0, t)}
      class="tri-place tri-mark vacant"
      onActivate={props.onActivate}
    >
      <path class="tri-place-rim" d={shape} />
    </Spot>
  );
}

const grid: Grid = {
  centre: centreOf,
  outline: (cell) => outline(pointsUp(cell), 4),
  step: ([x, y], across, down) => [x + across, y + down],
};

function sketch(lay: Move<Details>): Sketch | undefined {
  if (!lay.cell) return undefined;
  const up = pointsUp(lay.cell);
  return {
    at: centreOf(lay.cell),
    outline: outline(up, -1),
    tile: <Tile face={faceOf(lay)} up={up} />,
  };
}

/** The points of the latest lays. */
function Points({ board }: { board: Props }): JSX.Element {
  const lays = useNews(board).flatMap((entry) => {
    if (!entry.cell) return [];
    const { x, y } = centreOf(entry.cell);
    const notes = entry.notes.filter((note) => !isForWinning(note));
    return [{ entry: { ...entry, notes }, at: { x, y: y - 30 } }];
  });
  return <RisingPoints of={lays} explain={board.explain} />;
}

export function Table(props: {
  board: Props;
  tile: string | null;
  /** The tile as it is being tried on a cell. */
  trial?: Cell;
  /** The lay to offer on a cell, if there is one. */
  layOn(cell: Cell): Move<Details> | undefined;
  onPlace(cell: Cell): void;
  onCancel(): void;
}): JSX.Element {
  const { board, tile, trial, layOn, onPlace } = props;
  const { view, log, hint, viewer, t } = board;
  const cells = [...view.open, ...view.laid];
  const bounds = boxAround(cells.map(centreOf), 66);
  const lastLay = log.filter((entry) => entry.cell).at(-1);
  const source = lastLay?.actor === viewer || board.browsing ? "from-rack" : "from-afar";
  const arrival = isNews(board, lastLay) ? source : "at-rest";
  return (
    <Viewport
      bounds={bounds}
      label={t("table")}
      fitLabel={t("fit")}
      largest={1.15}
      grid={grid}
      scene={`${board.table.table} ${view.round}`}
      onBackground={props.onCancel}
    >
      {view.laid.map((cell) => (
        <Laid key={cell} cell={cell} arrival={cell === view.laid.at(-1) ? arrival : null} t={t} />
      ))}
      {cells.map((cell) => {
        const lay = layOn(cell);
        const activate = (): void => onPlace(cell);
        if (tile && isWaiting(board) && view.open.includes(cell))
          return <Vacancy key={cellId(cell)} cell={cell} t={t} onActivate={activate} />;
        if (!lay) return tile && <Misfit key={cellId(cell)} cell={cell} onActivate={activate} />;
        return (
          <Place
            key={cellId(cell)}
            cell={cell}
            lay={lay}
            picked={tile !== null && !trial}
            hinted={lay.text === hint?.text}
            t={t}
            onActivate={activate}
          />
        );
      })}
      {trial && (
        <g class="tri-trial" transform={moveTo(trial)}>
          <Tile face={trial[2]} up={pointsUp(trial)} />
          <path class="tri-last-rim" d={outline(pointsUp(trial), 1)} />
        </g>
      )}
      <Suggestions
        of={board.suggestions}
        sketch={sketch}
        taken={view.laid.map(centreOf)}
        faint={tile !== null}
      />
      {view.laid.length > 0 && <Points board={board} />}
    </Viewport>
  );
}
