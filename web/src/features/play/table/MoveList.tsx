import type { JSX } from "preact";
import { labelOf } from "../../../board/narration";
import { t } from "../../../lib/i18n/locale";
import type { LogEntry } from "../../../protocol";
import { isPaired, MoveColumns, MoveDetails, REACH, useFollowing } from "../../../shared/moveList";
import type { Table } from "./context";
import type { Review } from "./useReview";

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
  const paired = isPaired(table.names, table.info);
  return (
    <>
      {paired && <MoveColumns names={table.names} />}
      <ol
        class="move-list"
        data-paired={paired}
        aria-label={t("moves")}
        start={from + 1}
        ref={list}
      >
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
    </>
  );
}
