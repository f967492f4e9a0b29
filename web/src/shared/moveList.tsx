/** What a table's list of moves and an analysis's have in common. */

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Narrator } from "../board/narration";
import { noteText } from "../board/narration";
import { signed } from "../lib/i18n/locale";
import type { GameInfo, LogEntry } from "../protocol";
import { Name } from "../ui/Name";

/** A race has thousands of moves, so only this many either side of the one on show are drawn. */
export const REACH = 150;

/** The end of a move's row: who made it, and what it scored. */
export function MoveDetails({ table, entry }: { table: Narrator; entry: LogEntry }): JSX.Element {
  return (
    <>
      <span class="move-actor">
        {entry.actor !== null && <Name names={table.names} seat={entry.actor} />}
      </span>
      {entry.notes.map((note, index) => (
        <span class="move-note" key={index}>
          <span class="sentence">{noteText(table, entry, note)}</span>
          {note.points !== 0 && <b>{signed(note.points)}</b>}
        </span>
      ))}
    </>
  );
}

/** Two seats that take turns have a column each, and so a row a turn. */
export const isPaired = (names: string[], info: GameInfo): boolean =>
  names.length === 2 && !info.simultaneous;

/** The heads of those columns. Each move still says whose it is to a screen reader. */
export function MoveColumns({ names }: { names: string[] }): JSX.Element {
  return (
    <div class="move-columns" aria-hidden="true">
      {names.map((_, seat) => (
        <Name key={seat} names={names} seat={seat} />
      ))}
    </div>
  );
}

/** Keeps a list's tab stop in view, and the focus on it if the list had that. */
export function useFollowing(inputs: unknown[]): RefObject<HTMLOListElement> {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !row) return;
    if (box.contains(document.activeElement)) row.focus({ preventScroll: true });
    // What follows the row, such as its comment, should show too.
    const lowest = row.offsetTop + row.offsetHeight - 0.75 * box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(lowest, box.scrollTop));
  }, inputs);
  return list;
}
