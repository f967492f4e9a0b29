/** Tables and analyses as whole logs: reading them, and merging another device's with ours. */

import { markLocal } from "../../lib/localIds";
import { type Row, rowsOf, type Transaction } from "../store/database";
import { COLUMNS } from "../store/statements";
import { hashText } from "../worker/secrets";
import type { Log } from "./file";

const KINDS = {
  tables: { store: "events", owner: "table_id" },
  analyses: { store: "edits", owner: "analysis" },
} as const;

export type Kind = keyof typeof KINDS;

export const ID_LENGTH = 22;

export async function readLog(transaction: Transaction, kind: Kind, head: Row): Promise<Log> {
  const own = rowsOf(String(head.id));
  return {
    head,
    rows: await transaction.objectStore(KINDS[kind].store).getAll(own),
    participants: await transaction.objectStore("participants").getAll(own),
  };
}

async function writeLog(transaction: Transaction, kind: Kind, log: Log): Promise<void> {
  await Promise.all([
    transaction.objectStore(kind).put(log.head),
    ...log.rows.map((row) => transaction.objectStore(KINDS[kind].store).put(row)),
    ...log.participants.map((row) => transaction.objectStore("participants").put(row)),
  ]);
}

/** What each row says. Its time is left out, since an import may move that. */
function contentOf(kind: Kind, { rows }: Log): string[] {
  const columns = COLUMNS[KINDS[kind].store].slice(1).filter((column) => column !== "time");
  return rows.map((row) => JSON.stringify(columns.map((column) => row[column])));
}

/** Rows that `whole` has folded away cannot be compared, and so count as different. */
function contains(kind: Kind, whole: Log, part: Log): boolean {
  const rows = contentOf(kind, whole);
  const base = Number(part.head.base ?? 0);
  return contentOf(kind, part).every((row, seq) => seq < base || row === rows[seq]);
}

function renamed(kind: Kind, { head, rows, participants }: Log, id: string): Log {
  return {
    head: { ...head, id, summary: String(head.summary).replaceAll(String(head.id), id) },
    rows: rows.map((row) => ({ ...row, [KINDS[kind].owner]: id })),
    participants: participants.map((row) => ({ ...row, table_id: id })),
  };
}

/** A clock does not run while its game lies in a file. */
export function postponed(log: Log, milliseconds: number): Log {
  if (log.head.due_at === null) return log;
  return {
    ...log,
    head: { ...log.head, due_at: Number(log.head.due_at) + milliseconds },
    rows: log.rows.map((row) => ({ ...row, time: Number(row.time) + milliseconds })),
  };
}

export interface Merged {
  /** Its id here. */
  id: string;
  changed: boolean;
}

/**
 * Of two logs with one id, the one that goes on from the other is kept. If they have parted, both
 * are, and the copy's id depends on its content, so that importing it again adds nothing.
 */
export async function mergeLog(transaction: Transaction, kind: Kind, log: Log): Promise<Merged> {
  const id = String(log.head.id);
  const head = await transaction.objectStore(kind).get([id]);
  const own = head && (await readLog(transaction, kind, head));
  if (own && contains(kind, own, log)) return { id, changed: false };
  if (own && !contains(kind, log, own)) {
    const copy = hashText([id, ...contentOf(kind, log)].join()).slice(0, ID_LENGTH);
    return mergeLog(transaction, kind, renamed(kind, log, markLocal(copy)));
  }
  await writeLog(transaction, kind, log);
  return { id, changed: true };
}
