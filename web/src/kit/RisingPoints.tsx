import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { LogEntry, Note } from "../protocol";
import type { Point } from "./geometry";
import { Sight } from "./Viewport";

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

const LETTER_PIXELS = 17;

/** The nearest to `value` that is `margin` inside a span, or else the span's middle. */
function inside(value: number, start: number, length: number, margin: number): number {
  const [middle, reach] = [start + length / 2, Math.max(length / 2 - margin, 0)];
  return Math.min(Math.max(value, middle - reach), middle + reach);
}

/**
 * What a move scored, rising from where it was made: "a bridge +40". It plays once for each ply. It
 * goes in a Viewport, where it keeps its size on the screen and stays clear of the edges.
 */
export function RisingPoints(props: {
  entry: LogEntry;
  at: Point;
  explain(note: Note): string;
}): JSX.Element {
  const { entry, at, explain } = props;
  const { box, scale } = useContext(Sight);
  const size = LETTER_PIXELS / scale;
  const lines = entry.notes
    .filter((note) => note.points !== 0)
    .slice(0, 4)
    .map((note) => `${explain(note)} ${signed(note.points)}`);
  const longest = Math.max(0, ...lines.map((line) => line.length));
  const x = inside(at.x, box.x, box.width, size * (1 + 0.33 * longest));
  const y = Math.max(at.y, box.y + size * (2 + 1.2 * lines.length));
  return (
    <g key={entry.ply} transform={`translate(${x} ${y})`} font-size={size}>
      {lines.map((line, index) => (
        <text class="rising" y={-index * size * 1.2} key={`${entry.ply} ${index}`}>
          {line}
        </text>
      ))}
    </g>
  );
}
