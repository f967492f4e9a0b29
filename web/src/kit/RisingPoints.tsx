import type { JSX } from "preact";
import type { LogEntry, Note } from "../protocol";
import type { Point } from "./geometry";

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** What a move scored, rising from where it was made: "a bridge +40". It plays once for each ply. */
export function RisingPoints(props: {
  entry: LogEntry;
  at: Point;
  explain(note: Note): string;
  size?: number;
}): JSX.Element {
  const { entry, at, explain, size = 30 } = props;
  const notes = entry.notes.filter((note) => note.points !== 0).slice(0, 4);
  return (
    <g key={entry.ply} transform={`translate(${at.x} ${at.y})`} font-size={size}>
      {notes.map((note, index) => (
        <text class="rising" y={-index * size * 1.2} key={`${entry.ply} ${index}`}>
          {explain(note)} {signed(note.points)}
        </text>
      ))}
    </g>
  );
}
