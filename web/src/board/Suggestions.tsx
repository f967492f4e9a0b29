/** The engine's best moves, drawn over a board. A rank has the same number and colour everywhere. */

import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { arrowPath, type Box, type Point, towards } from "../lib/geometry";
import type { Move } from "../protocol";
import { boxAt, type Obstacle, overlap, pointsRound, roomiest } from "./labelPlacement";
import "./suggestions.css";
import { Sight } from "./Viewport";

export interface Suggestion<Details = unknown> {
  move: Move<Details>;
  /** A few characters to show beside it, such as `62%`. */
  label: string;
  /** From 1, where that is not its place in the list. */
  rank?: number;
}

/** How a game draws a move. */
export interface Sketch {
  at: Point;
  /** The cell's shape, round the origin. */
  outline?: string;
  /** What is laid there, as it would lie, round the origin. */
  tile?: ComponentChildren;
  /** Anything more, where it belongs on the board; and the points of it that a label should not hide. */
  trace?: ComponentChildren;
  via?: Point[];
}

interface Mark extends Sketch, Suggestion {
  rank: number;
}

interface Placed extends Mark {
  tag: Box;
  /** Where its tile is shown, when a better move's tile has the cell. */
  aside?: Point;
  /** No better move goes to its cell. */
  first: boolean;
}

/** About the width of a cell in every game, in board units. */
const CELL = 80;
const TAG_HEIGHT = 26;
const LEAST_TAG_PIXELS = 18;

const middleOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
const tagWidth = (label: string): number => TAG_HEIGHT + 10 + 11.5 * label.length;

/** The better moves choose first, so that a change further down the list leaves them where they are. */
function arrange(marks: Mark[], taken: Point[], sight: Box, zoom: number): Placed[] {
  const obstacles: Obstacle[] = [
    ...taken.map((at) => ({ ...boxAt(at, CELL * 0.8), weight: 0.6 })),
    ...marks.map(({ at, tile }) => ({ ...boxAt(at, tile ? CELL * 0.9 : CELL / 2), weight: 3 })),
    ...marks.flatMap(({ via = [] }) => via.map((at) => ({ ...boxAt(at, CELL / 2), weight: 2 }))),
  ];
  // A bubble's arrow must not pass under one of these.
  const tags: Box[] = [];
  const claim = (points: Point[], width: number, height: number): Box => {
    const boxes = points.map((point) => boxAt(point, width, height));
    const box = roomiest(boxes, obstacles, sight);
    obstacles.push({ ...box, weight: 20 });
    return box;
  };
  return marks.map((mark, index) => {
    const { at, tile, outline } = mark;
    const rivals = marks.slice(0, index).filter((each) => each.at.x === at.x && each.at.y === at.y);
    const crowded = tile && rivals.some((rival) => rival.tile);
    const places = [...pointsRound(at, CELL * 1.4), ...pointsRound(at, CELL * 2)].filter((place) =>
      tags.every((tag) => !overlap(tag, boxAt(towards(at, place, CELL * 0.65), CELL / 4))),
    );
    const aside = crowded ? middleOf(claim(places, CELL * 0.9, CELL * 0.9)) : undefined;
    const scale = zoom * (mark.rank === 1 ? 1.2 : 1);
    const [width, height] = [tagWidth(mark.label) * scale, TAG_HEIGHT * scale];
    const round = (gap: number): Point[] =>
      pointsRound(aside ?? at, gap + width / 2, gap + height / 2);
    const near = outline ? CELL * 0.45 : CELL / 4;
    const tag = claim([...round(near), ...round(near + height)], width, height);
    tags.push(tag);
    return { ...mark, tag, aside, first: !rivals.length };
  });
}

/** A line in the rank's colour and weight, with a halo so that it shows on any tile. */
export function Stroke({ path }: { path: string }): JSX.Element {
  return (
    <>
      <path class="suggestion-halo" d={path} />
      <path class="suggestion-line" d={path} />
    </>
  );
}

/** A tile that stands aside is in a bubble, so that it is not taken to lie there. */
function Drawing({ at, aside, outline, tile, first }: Placed): JSX.Element {
  const { x, y } = aside ?? at;
  return (
    <g transform={`translate(${x} ${y}) scale(${aside ? 0.66 : 1})`}>
      {aside && <circle class="suggestion-bubble" r={CELL * 0.75} />}
      <g class={aside ? undefined : "suggestion-tile"}>{tile}</g>
      {outline && first && <Stroke path={outline} />}
    </g>
  );
}

/** Ties a label to its cell, or to its bubble. */
function Leader({ at, aside, tag, outline }: Placed): JSX.Element {
  const end = middleOf(tag);
  const start = towards(aside ?? at, end, outline ? CELL * 0.4 : 0);
  return (
    <g class="suggestion-leader">
      <Stroke path={`M${start.x} ${start.y}L${end.x} ${end.y}`} />
    </g>
  );
}

/** The game's own lines, and an arrow from a bubble into its cell. */
function Trace({ at, aside, trace }: Placed): JSX.Element {
  return (
    <>
      {trace}
      {aside && <Stroke path={arrowPath({ from: aside, to: at }, [CELL / 2, CELL * 0.42], 12)} />}
    </>
  );
}

function Tag({ tag, rank, label }: Placed): JSX.Element {
  const [width, radius] = [tagWidth(label), TAG_HEIGHT / 2];
  return (
    <g transform={`translate(${tag.x} ${tag.y}) scale(${tag.height / TAG_HEIGHT})`}>
      <rect width={width} height={TAG_HEIGHT} rx={radius} />
      <circle cx={radius} cy={radius} r={radius - 3} />
      <text class="suggestion-rank" x={radius} y="18.5">
        {rank}
      </text>
      <text class="suggestion-label" x={radius - 1 + width / 2} y="19">
        {label}
      </text>
    </g>
  );
}

/** Goes in a Viewport, over all else. It takes no presses, and the page lists the moves in words. */
export function Suggestions<Details>(props: {
  of: Suggestion<Details>[] | undefined;
  /** Gives nothing for a move that has no place on the board. */
  sketch(move: Move<Details>, rank: number): Sketch | undefined;
  /** The middles of the tiles on the board, which labels avoid. */
  taken: Point[];
  /** The player is making a move, whose own marks matter more. */
  faint: boolean;
}): JSX.Element {
  const { box, scale } = useContext(Sight);
  const marks = (props.of ?? []).flatMap((suggestion, index) => {
    const { rank = index + 1 } = suggestion;
    const sketch = props.sketch(suggestion.move, rank);
    return sketch ? { ...sketch, ...suggestion, rank } : [];
  });
  const zoom = Math.max(LEAST_TAG_PIXELS / TAG_HEIGHT / scale, 0.8);
  const placed = arrange(marks, props.taken, box, zoom).reverse();
  const layer = (name: string, draw: (mark: Placed) => ComponentChildren): JSX.Element[] =>
    placed.map((mark) => (
      <g key={mark.move.text} class={name} data-rank={mark.rank} data-move={mark.move.text}>
        {draw(mark)}
      </g>
    ));
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an SVG group takes no focus
    <g class={props.faint ? "suggestions faint" : "suggestions"} aria-hidden="true">
      <g>{layer("suggestion-tie", Leader)}</g>
      <g>{layer("suggestion-cell", Drawing)}</g>
      <g>{layer("suggestion-trace", Trace)}</g>
      <g>{layer("suggestion-tag", Tag)}</g>
    </g>
  );
}

/** Goes in a button: the ranks of the moves that begin with it, and if they end there too, their labels. */
export function Ranks<Details>(props: {
  of: Suggestion<Details>[] | undefined;
  where(move: Move<Details>): boolean;
  labelled?: boolean;
}): JSX.Element {
  return (
    <span class="suggestion-ranks" aria-hidden="true">
      {props.of?.map(
        ({ move, label, rank }, index) =>
          props.where(move) && (
            <span
              key={move.text}
              data-rank={rank ?? index + 1}
              data-move={move.text}
              data-label={props.labelled ? ` · ${label}` : undefined}
            />
          ),
      )}
    </span>
  );
}
