/** The service's statements, as src/server/store/statements.c has them in SQL. */

import { type Cell, type Row, rowsOf, type StoreName, type Transaction } from "./database";

/** What the statements of one query share. */
export interface Run {
  transaction: Transaction;
  now: number;
  /** To be passed on once it has committed. */
  notices: string[];
}

type Statement = (run: Run, ...parameters: never[]) => Promise<Cell[][]>;

const list = (names: string) => names.split(" ");
const EVENT_TIMES = "seat time round_time clock1 clock2 clock3 clock4 number detail";
const TABLE_SETTINGS =
  "game options seats places1 places2 places3 places4 initial increment pause stand_ins created" +
  " shuffle host_hash invite_hash place_invites rated listed";

/** The columns that a new row is given, in the order of its statement's parameters. */
export const COLUMNS = {
  tables: list(`id ${TABLE_SETTINGS}`),
  participants: list("table_id seat place name token_hash"),
  events: list(`table_id seq version kind ${EVENT_TIMES} text key`),
  analyses: list("id token_hash shuffle declared updated summary"),
  edits: list("analysis seq kind node text"),
  reviews: list("game_hash engine review notes"),
  presence: list("table_id node places spectators"),
};

const DUE_AGAIN = 5000;
const DUE_AT_ONCE = 500;
const PEER_KEPT = 60_000;
const NODE_KEPT = 86_400_000;
/** Twice the wait between a resting node's beats. */
const PERHAPS_RESTING = 10_000;

const named = (columns: string[], cells: Cell[]): Row =>
  Object.fromEntries(columns.map((column, index) => [column, cells[index] ?? null]));
const cellsOf = (row: Row, columns: string): Cell[] =>
  list(columns).map((column) => row[column] ?? null);
const all = (run: Run, store: StoreName, range?: IDBKeyRange): Promise<Row[]> =>
  run.transaction.objectStore(store).getAll(range);
const one = (run: Run, store: StoreName, ...key: Cell[]): Promise<Row | undefined> =>
  run.transaction.objectStore(store).get(key as IDBValidKey);
const dueIndex = (run: Run) => run.transaction.objectStore("tables").index("due");

async function put(run: Run, store: StoreName, rows: Row[]): Promise<Cell[][]> {
  await Promise.all(rows.map((row) => run.transaction.objectStore(store).put(row)));
  return [];
}

async function remove(run: Run, store: StoreName, keys: unknown[][]): Promise<Cell[][]> {
  const objects = run.transaction.objectStore(store);
  await Promise.all(keys.map((key) => objects.delete(key as IDBValidKey)));
  return [];
}

function insert(store: keyof typeof COLUMNS, defaults: Row = {}) {
  return async (run: Run, ...cells: Cell[]) => {
    await run.transaction.objectStore(store).add({ ...defaults, ...named(COLUMNS[store], cells) });
    return [];
  };
}

function replace(store: keyof typeof COLUMNS) {
  return (run: Run, ...cells: Cell[]) => put(run, store, [named(COLUMNS[store], cells)]);
}

function update(store: StoreName, columns: string) {
  return async (run: Run, id: string, ...cells: Cell[]) => {
    const row = await one(run, store, id);
    return put(run, store, row ? [{ ...row, ...named(list(columns), cells) }] : []);
  };
}

function select(store: StoreName, columns: string) {
  return async (run: Run, id: string) => {
    const row = await one(run, store, id);
    return row ? [cellsOf(row, columns)] : [];
  };
}

async function beats(run: Run): Promise<Map<Cell | undefined, number>> {
  return new Map((await all(run, "nodes")).map(({ id, alive_at }) => [id, Number(alive_at)]));
}

/** Two tabs at one table must keep beating, to know which of them is still there. */
async function isAnyTableShared(run: Run): Promise<boolean> {
  const aliveAt = await beats(run);
  const tables = (await all(run, "presence"))
    .filter(({ node }) => (aliveAt.get(node) ?? 0) > run.now - PERHAPS_RESTING)
    .map(({ table_id }) => table_id);
  return new Set(tables).size < tables.length;
}

export const statements: Record<string, Statement> = {
  ADD_TABLE: insert("tables", { status: "", seq: 0, due_at: null, summary: null }),
  ADD_PARTICIPANT: insert("participants"),
  ADD_EVENT: insert("events"),
  UPDATE_TABLE: update("tables", "status seq due_at summary"),
  GET_TABLE: select("tables", TABLE_SETTINGS),
  GET_TABLE_SUMMARY: select("tables", "summary"),
  async GET_EVENTS(run, id: string, from: number) {
    const people = await all(run, "participants", rowsOf(id));
    return (await all(run, "events", rowsOf(id, from))).map((event) => {
      const sat = ({ seat, place }: Row) => seat === event.seat && place === event.number;
      const person = event.kind === "sit" && people.find(sat);
      return [
        ...cellsOf(event, `version kind ${EVENT_TIMES}`),
        ...(person ? cellsOf(person, "name token_hash") : cellsOf(event, "text key")),
      ];
    });
  },
  async TAKE_DUE_TABLES(run) {
    const due: Row[] = await dueIndex(run).getAll(IDBKeyRange.upperBound(run.now), DUE_AT_ONCE);
    const later = due.map((table) => ({ ...table, due_at: run.now + DUE_AGAIN }));
    await put(run, "tables", later);
    return due.map((table) => cellsOf(table, "id"));
  },
  async GET_NEXT_DUE(run) {
    const first = await dueIndex(run).openKeyCursor();
    if (first) return [[Number(first.key)]];
    return [[(await isAnyTableShared(run)) ? run.now : null]];
  },

  ADD_ANALYSIS: insert("analyses", { base: 0 }),
  UPDATE_ANALYSIS: update("analyses", "updated summary"),
  GET_ANALYSIS: select("analyses", "token_hash shuffle declared"),
  GET_ANALYSIS_SUMMARY: select("analyses", "summary"),
  ADD_EDIT: insert("edits"),
  async GET_EDITS(run, id: string, from: number) {
    const base = Number((await one(run, "analyses", id))?.base ?? 0);
    const edits = await all(run, "edits", rowsOf(id, Math.max(base, from)));
    return edits.map((edit) => cellsOf(edit, "seq kind node text"));
  },
  async CLEAR_EDITS(run, id: string, from: number, to: number) {
    const edits = (await all(run, "edits", rowsOf(id, from))).filter(({ seq }) => Number(seq) < to);
    const cleared = edits.map((edit) => ({ ...edit, kind: "", node: "", text: "" }));
    return put(run, "edits", cleared);
  },
  SET_BASE: update("analyses", "base"),
  DELETE_ANALYSIS: (run, id: string) => remove(run, "analyses", [[id]]),
  async DELETE_EDITS(run, id: string) {
    await run.transaction.objectStore("edits").delete(rowsOf(id));
    return [];
  },
  PUT_REVIEW: replace("reviews"),
  GET_REVIEW: select("reviews", "engine review notes"),

  async NOTE_OUTAGE(run, silence: number) {
    const latest = Math.max(0, ...(await beats(run)).values());
    const isNew = latest && latest < run.now - silence && !(await one(run, "outages", latest));
    return put(run, "outages", isNew ? [{ from_at: latest, to_at: run.now }] : []);
  },
  async GET_OUTAGES(run, after: number, most: number) {
    const outages: Cell[][] = [];
    let cursor = await run.transaction.objectStore("outages").openCursor(null, "prev");
    while (cursor && cursor.value.to_at > after && outages.length < most) {
      outages.unshift(cellsOf(cursor.value, "from_at to_at"));
      cursor = await cursor.continue();
    }
    return outages;
  },
  async BEAT(run, id: string) {
    await put(run, "nodes", [{ id, alive_at: run.now }]);
    return [[run.now]];
  },
  async GET_NODES(run, own: string) {
    return [...(await beats(run))]
      .filter(([id, aliveAt]) => id !== own && aliveAt > run.now - PEER_KEPT)
      .sort((a, b) => b[1] - a[1]) as Cell[][];
  },
  async FORGET_NODES(run) {
    const old = [...(await beats(run))].filter(([, aliveAt]) => aliveAt < run.now - NODE_KEPT);
    const keys = old.map(([id]) => [id]);
    return remove(run, "nodes", keys);
  },
  async FORGET_PRESENCE(run) {
    const aliveAt = await beats(run);
    const gone = (await all(run, "presence")).filter(({ node }) => !aliveAt.has(node));
    const keys = gone.map((row) => cellsOf(row, "table_id node"));
    return remove(run, "presence", keys);
  },
  PUT_PRESENCE: replace("presence"),
  REMOVE_PRESENCE: (run, table: string, node: string) => remove(run, "presence", [[table, node]]),
  async GET_PRESENCE(run, table: string, own: string) {
    const aliveAt = await beats(run);
    return (await all(run, "presence", rowsOf(table)))
      .filter(({ node }) => node !== own && aliveAt.has(node))
      .map((row) => [...cellsOf(row, "node places spectators"), aliveAt.get(row.node) ?? 0]);
  },
  async NOTIFY(run, text: string) {
    run.notices.push(text);
    return [];
  },
};
