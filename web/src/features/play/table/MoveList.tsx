import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { labelOf } from "../../../board/narration";
import { t } from "../../../lib/i18n/locale";
import type { LogEntry } from "../../../protocol";
import { isPaired, MoveColumns, MoveDetails, useFollowing } from "../../../shared/moveList";
import type { Table } from "./context";
import type { Review } from "./useReview";

/** A race has thousands of rows, so each is drawn again only when it changes. */
function Row(props: {
  table: Table;
  entry: LogEntry;
  number: number;
  review: { current: Review };
}): JSX.Element {
  const { table, entry, number, review } = props;
  const current = number === review.current.count;
  const tabStop = number === Math.max(1, review.current.count);
  return useMemo(
    () => (
      <li data-seat={entry.actor} data-round-over={entry.roundOver}>
        <button
          type="button"
          class="move-row"
          aria-current={current}
          tabIndex={tabStop ? 0 : -1}
          onClick={() => review.current.go(number)}
        >
          <span class="move-number">{number}</span>
          <span class="move-text">{labelOf(table, entry)}</span>
          <MoveDetails table={table} entry={entry} />
        </button>
      </li>
    ),
    [entry, current, tabStop, table.game, table.names.join()],
  );
}

/** `shown` says that a phone has just opened the list, which had no height to scroll until then. */
export function MoveList(props: { table: Table; review: Review; shown: boolean }): JSX.Element {
  const { table, shown } = props;
  const list = useFollowing([props.review.count, shown]);
  const review = useRef(props.review);
  review.current = props.review;
  if (!table.log.length) return <p class="move-list empty">{t("noMoves")}</p>;
  const paired = isPaired(table.names, table.info);
  return (
    <>
      {paired && <MoveColumns names={table.names} />}
      <ol class="move-list" data-paired={paired} aria-label={t("moves")} ref={list}>
        {table.log.map((entry, index) => (
          <Row key={entry.ply} table={table} entry={entry} number={index + 1} review={review} />
        ))}
      </ol>
    </>
  );
}
