import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Point } from "../lib/geometry";
import { signed } from "../lib/i18n/locale";
import type { LogEntry, Note } from "../protocol";
import { Sight } from "./Viewport";

const LETTER_PIXELS = 17;
/** In letters. The rise is that of the animation in kit.css. */
const LINE_HEIGHT = 1.2;
const RISE = 2;

/** The nearest to `value` that is `margin` inside a span, or else the span's middle. */
function inside(value: number, start: number, length: number, margin: number): number {
  const [middle, reach] = [start + length / 2, Math.max(length / 2 - margin, 0)];
  return Math.min(Math.max(value, middle - reach), middle + reach);
}

/** Lines of text that stand on a point. */
interface Label extends Point {
  ply: number;
  lines: string[];
  halfWidth: number;
  height: number;
}

/** The nearest height at which a label misses the newer ones, which are `rise` behind it at most. */
function clearOf(newer: Label[], label: Label, highest: number, rise: number): number {
  const barred = newer
    .filter((other) => Math.abs(other.x - label.x) < other.halfWidth + label.halfWidth)
    .map((other) => ({ above: other.y - other.height, below: other.y + label.height + rise }));
  const free = [Math.max(label.y, highest), ...barred.flatMap(({ above, below }) => [above, below])]
    .filter((y) => y >= highest && barred.every(({ above, below }) => y <= above || y >= below))
    .sort((a, b) => Math.abs(a - label.y) - Math.abs(b - label.y));
  return free[0] ?? label.y;
}

/**
 * What the latest moves scored, each rising from where it was made: "a bridge +40". It plays once for
 * each ply. It goes in a Viewport, where it keeps its size on the screen and stays clear of the edges.
 * An earlier move's points make way for a later one's.
 */
export function RisingPoints(props: {
  of: { entry: LogEntry; at: Point }[];
  explain(note: Note): string;
}): JSX.Element {
  const { box, scale } = useContext(Sight);
  const size = LETTER_PIXELS / scale;
  const labels: Label[] = [];
  for (const { entry, at } of [...props.of].reverse()) {
    const lines = entry.notes
      .filter((note) => note.points !== 0)
      .slice(0, 4)
      .map((note) => `${props.explain(note)} ${signed(note.points)}`);
    if (!lines.length) continue;
    const halfWidth = size * (1 + 0.33 * Math.max(...lines.map((line) => line.length)));
    const height = size * LINE_HEIGHT * lines.length;
    const x = inside(at.x, box.x, box.width, halfWidth);
    const label = { ply: entry.ply, lines, halfWidth, height, x, y: at.y };
    const rise = size * RISE;
    labels.unshift({ ...label, y: clearOf(labels, label, box.y + rise + height, rise) });
  }
  return (
    <g font-size={size}>
      {labels.map(({ ply, lines, x, y }) => (
        <g key={ply} transform={`translate(${x} ${y})`}>
          {lines.map((line, index) => (
            <text class="rising" y={-index * size * LINE_HEIGHT} key={index}>
              {line}
            </text>
          ))}
        </g>
      ))}
    </g>
  );
}
