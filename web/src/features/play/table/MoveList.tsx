import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { signed, t } from "../../../lib/i18n/locale";
import type { LogEntry } from "../../../protocol";
import type { Narrator, Table } from "./context";
import type { Review } from "./useReview";
import { labelOf, noteText } from "./wording";

/** A race has thousands of moves, so only this many either side of the one on show are drawn. */
export const REACH = 150;

/** The end of a move's row: who made it, and what it scored. */
export function MoveDetails({ table, entry }: { table: Narrator; entry: LogEntry }): JSX.Element {
  return (
    <>
      <span class="move-actor">{entry.actor !== null && table.names[entry.actor]}</span>
      {entry.notes.map((note, index) => (
        <span class="move-note" key={index}>
          <span class="sentence">{noteText(table, entry, note)}</span>
          {note.points !== 0 && <b>{signed(note.points)}</b>}
        </span>
      ))}
    </>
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

function Row(props: {
  table: Table;
  entry: LogEntry;
  number: number;
  review: Review;
}): JSX.Element {
  const { table, entry, number, review } = props;
  const current = number === review.count;
  return (
    <li data-seat={entry.actor} data-round-over={entry.roundOver}>
      <button
        type="button"
        class="move-row"
        aria-current={current}
        tabIndex={number === Math.max(1, review.count) ? 0 : -1}
        onClick={() => review.go(number)}
      >
        <span class="move-number">{number}</span>
        <span class="move-text">{labelOf(table, entry)}</span>
        <MoveDetails table={table} entry={entry} />
      </button>
    </li>
  );
}

/** `shown` says that a phone has just opened the list, which had no height to scroll until then. */
export function MoveList(props: { table: Table; review: Review; shown: boolean }): JSX.Element {
  const { table, review, shown } = props;
  const list = useFollowing([review.count, shown]);
  if (!table.log.length) return <p class="move-list empty">{t("noMoves")}</p>;
  const from = Math.max(0, review.count - REACH);
  return (
    <ol class="move-list" aria-label={t("moves")} start={from + 1} ref={list}>
      {table.log.slice(from, review.count + REACH).map((entry, index) => (
        <Row
          key={entry.ply}
          table={table}
          entry={entry}
          number={from + index + 1}
          review={review}
        />
      ))}
    </ol>
  );
}
