/** The file that holds all that a browser has. docs/architecture.md gives its format. */

import type { Refusal } from "../backend";
import type { Saved } from "../library/store";
import type { Row } from "../store/database";
import { COLUMNS } from "../store/statements";
import { isObject } from "./keys";

export const FORMAT = "waggle-backup";
export const VERSION = 1;

/** A table or an analysis: its own row, and its events or edits in order. */
export interface Log {
  head: Row;
  rows: Row[];
  participants: Row[];
}

export interface Backup {
  format: typeof FORMAT;
  version: number;
  /** The last time at which its clocks ran. */
  stoppedAt: number;
  tables: Log[];
  analyses: Log[];
  reviews: Row[];
  collections?: Saved[];
  /** From localStorage. */
  keys: Record<string, unknown>;
}

export const KEY_PREFIX = "waggle.";

const refusal = (code: string, message: string): Refusal => ({ code, args: [], message });
const UNKNOWN = refusal("backup-unknown", "that file is not one that Waggle has exported");
const DAMAGED = refusal("backup-damaged", "that file is damaged, or has been cut short");
const NEWER = refusal("backup-newer", "that file is from a newer Waggle");

const TEXTS =
  /^(id|table_id|analysis|game|options|shuffle|place_invites|status|name|kind|text|key|node|engine|notes|\w+_hash)$/;

function parse(text: unknown): unknown {
  try {
    return JSON.parse(text as string);
  } catch {
    return undefined;
  }
}

function fits(column: string, cell: unknown): boolean {
  // The service copies these two into its answers as they are.
  if (column === "summary" || column === "review")
    return typeof cell === "string" && /^\{.+\}$/.test(cell) && isObject(parse(cell));
  if (column === "due_at" && cell === null) return true;
  return TEXTS.test(column) ? typeof cell === "string" : Number.isSafeInteger(cell);
}

function areRows(rows: unknown, columns: string[]): rows is Row[] {
  const isRow = (row: unknown) => isObject(row) && columns.every((name) => fits(name, row[name]));
  return Array.isArray(rows) && rows.every(isRow);
}

function isLog(log: unknown, heads: string[], columns: string[], owner: string): log is Log {
  if (!isObject(log)) return false;
  const { head, rows, participants } = log as unknown as Log;
  return (
    areRows([head], heads) &&
    /^[\w-]{22}$/.test(String(head.id)) &&
    areRows(rows, columns) &&
    rows.every((row, seq) => row[owner] === head.id && row.seq === seq) &&
    areRows(participants, COLUMNS.participants) &&
    participants.every(({ table_id }) => table_id === head.id)
  );
}

const isTable = (log: unknown) =>
  isLog(
    log,
    [...COLUMNS.tables, "status", "seq", "due_at", "summary"],
    COLUMNS.events,
    "table_id",
  ) && log.head.seq === log.rows.length;

const isAnalysis = (log: unknown) =>
  isLog(log, [...COLUMNS.analyses, "base"], COLUMNS.edits, "analysis") &&
  log.rows[Number(log.head.base)] !== undefined;

const isCollection = (saved: unknown) =>
  isObject(saved) &&
  typeof saved.id === "string" &&
  /^[0-9a-f]{16}$/.test(saved.id) &&
  typeof saved.name === "string" &&
  Array.isArray(saved.records) &&
  saved.records.every((record) => typeof record === "string");

/** Throws a `Refusal`. What the events mean is for the service to check, when they are opened. */
export function readBackup(text: string): Backup {
  const file = parse(text);
  if (file === undefined && text.slice(0, 100).includes(FORMAT)) throw DAMAGED;
  if (!isObject(file) || file.format !== FORMAT) throw UNKNOWN;
  if (Number(file.version) > VERSION) throw NEWER;
  const { version, stoppedAt, tables, analyses, reviews, collections = [], keys } = file;
  const whole =
    version === VERSION &&
    Number.isSafeInteger(stoppedAt) &&
    Array.isArray(tables) &&
    tables.every(isTable) &&
    Array.isArray(analyses) &&
    analyses.every(isAnalysis) &&
    areRows(reviews, COLUMNS.reviews) &&
    Array.isArray(collections) &&
    collections.every(isCollection) &&
    isObject(keys) &&
    Object.keys(keys).every((key) => key.startsWith(KEY_PREFIX));
  if (!whole) throw DAMAGED;
  return file as unknown as Backup;
}
