import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../lib/geometry";
import { centre, type HiveMove, placeOf, type View } from "./model";
import { Tile } from "./Tile";

const GLIDE_MILLISECONDS = 380;

/** A piece higher up is smaller and further back, so that the rims beneath it show. */
function pose({ x, y }: Point, level: number, lift = 1): string {
  return `translate(${x}px, ${y - 6 * level}px) scale(${(level ? 0.84 : 1) * lift})`;
}

function Piece(props: {
  piece: string;
  at: Point;
  level: number;
  /** The thrower that it passes over. */
  over: Point | undefined;
  enters: boolean;
  carried: boolean;
}): JSX.Element {
  const element = useRef<SVGGElement>(null);
  const previous = useRef<typeof props | null>(null);
  const transform = pose(props.at, props.level);

  // CSS transitions would not do: they are lost when a piece changes its place in the drawing order.
  useLayoutEffect(() => {
    const old = previous.current;
    previous.current = props;
    if (old?.carried || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const animate = (frames: Keyframe[], duration: number): void =>
      void element.current?.animate([...frames, { transform }], {
        duration,
        easing: "ease-in-out",
      });
    if (!old && props.enters && !props.carried)
      animate([{ transform: pose(props.at, 0, 1.6), opacity: 0 }], GLIDE_MILLISECONDS * 0.6);
    if (!old || pose(old.at, old.level) === transform) return;
    const halfway = { x: (old.at.x + props.at.x) / 2, y: (old.at.y + props.at.y) / 2 };
    animate(
      [{ transform: pose(old.at, old.level) }, { transform: pose(props.over ?? halfway, 0, 1.18) }],
      GLIDE_MILLISECONDS * (props.over ? 1.8 : 1),
    );
  });

  return (
    <g
      ref={element}
      class={props.carried ? "hive-piece carried" : "hive-piece"}
      data-piece={props.piece}
      style={{ transform }}
    >
      <Tile piece={props.piece} />
    </g>
  );
}

/** Every piece on the table. The one that moved last is drawn last, to pass over the others. */
export function Pieces(props: {
  view: View;
  last: HiveMove | undefined;
  /** The last move was played in sight. */
  fresh: boolean;
  carried: string | null;
}): JSX.Element {
  const { view, last, fresh } = props;
  const thrower = placeOf(view, last?.thrower);
  const pieces = view.stacks
    .flatMap(({ at, pieces }) =>
      pieces.map((piece, depth) => ({
        piece,
        at: centre(at),
        level: pieces.length - 1 - depth,
        isLast: piece === last?.piece,
      })),
    )
    .sort((a, b) => Number(a.isLast) - Number(b.isLast) || a.level - b.level || a.at.y - b.at.y);
  return (
    <g>
      {pieces.map(({ isLast, ...placed }) => (
        <Piece
          key={placed.piece}
          {...placed}
          over={isLast && fresh && thrower ? centre(thrower) : undefined}
          enters={isLast && fresh && !last?.from}
          carried={placed.piece === props.carried}
        />
      ))}
    </g>
  );
}
