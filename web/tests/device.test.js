/** What only the browser's own service has: tabs that come and go, its storage, and its backups. */

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { after, mock, test } from "node:test";
import { built, startDevice } from "./support/device.js";
import { connect } from "./support/server.js";
import { importGame, listGames, studyAt, upload } from "./support/study.js";
import { BOT, FRIEND, HERE, joined, move, refused, seatAll, sleep } from "./support/tables.js";

const { exportBackup, importBackup } = await import(built("backup/backup"));

const tabs = [];
after(() => Promise.all(tabs.map((tab) => tab.stop())));

/** It keeps the `queries` that it has run. */
function openTab(data = randomUUID(), options = {}) {
  const queries = [];
  const onQuery = (steps, result) => queries.push({ names: steps.map(([name]) => name), result });
  tabs.push(Object.assign(startDevice({ data, speed: 1, onQuery, ...options }), { queries }));
  return tabs.at(-1);
}

function useLocalStorage(keys = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
  };
  const storage = Object.create(methods);
  for (const [key, value] of Object.entries(keys)) storage[key] = JSON.stringify(value);
  globalThis.localStorage = storage;
  return (key) => JSON.parse(storage[key]);
}

const PAIR = { game: "hive", seats: [HERE, HERE] };
const TIMED = { ...PAIR, clock: { initial: 60_000, increment: 0 } };
const texts = (client) => client.log.map(({ text }) => text);

async function play(tab, setup, ...moves) {
  const [client] = await seatAll(tab, setup);
  for (const text of moves) await move(client, text);
  return client;
}

/** The clock of the seat on turn, once the table has caught up. */
async function clockIn(tab, { table, token }) {
  const client = await joined(tab, table, token);
  await move(client, "wQ -wS1");
  assert.equal(client.state.status, "playing");
  return client.state.seats[0].clock;
}

function skipAnHour(context) {
  const { now } = Date;
  context.mock.method(Date, "now", () => now() + 3_600_000);
}

test("a game goes on after a reload, and its bot with it", async () => {
  const tab = openTab();
  const before = await play(tab, { game: "hive", seats: [HERE, BOT] }, "wS1");
  await tab.stop();
  const client = await joined(openTab(tab.data), before.table, before.token);
  await client.until(({ ply }) => ply === 2);
  assert.equal(texts(client)[0], "wS1");
});

test("two tabs see each other's moves and edits, and one of two rival moves counts", async () => {
  const [one, two] = [openTab("shared"), openTab("shared")];
  const first = await play(one, PAIR, "wS1");
  const second = await joined(two, first.table, first.token);
  const rivals = await Promise.allSettled([move(first, "bS1 wS1-"), move(second, "bG1 wS1-")]);
  assert.deepEqual(rivals.map(({ status }) => status).sort(), ["fulfilled", "rejected"]);
  await move(await first.until(({ ply }) => ply === 2).then(() => first), "wQ -wS1");
  await second.until(({ ply }) => ply === 3);
  assert.deepEqual(texts(second), texts(first));

  const study = await importGame(first, "1. wS1");
  const other = studyAt(second, study);
  await other.read();
  await study.ask("comment", { node: "", comment: "from the first" });
  assert.equal((await other.read()).nodes[0].comment, "from the first");
});

test("a clock stands while no tab is open", async (context) => {
  const tab = openTab();
  const client = await play(tab, TIMED, "wS1", "bS1 wS1-");
  await tab.stop();
  skipAnHour(context);
  assert((await clockIn(openTab(tab.data), client)) > 40_000);
});

test("the heartbeat rests unless a clock runs", async () => {
  const [idle, timed] = [openTab(), openTab()];
  await Promise.all([play(idle, PAIR, "wS1"), play(timed, TIMED, "wS1", "bS1 wS1-")]);
  const beats = (tab) => tab.queries.filter(({ names }) => names.includes("BEAT")).length;
  const before = [beats(idle), beats(timed)];
  while (beats(timed) < before[1] + 6) await sleep(20);
  assert(beats(idle) <= before[0] + 3, `${beats(idle) - before[0]} beats`);
});

test("a full or a barred storage refuses a move, which can be made afterwards", async () => {
  const tab = openTab();
  const [client] = await seatAll(tab, { game: "hive", seats: [HERE, FRIEND] });
  for (const [name, code] of [
    ["QuotaExceededError", "disk-full"],
    ["SecurityError", "store-down"],
  ]) {
    // The event has been added by then, and must be taken back.
    const failing = mock.method(IDBObjectStore.prototype, "put", () => {
      throw new DOMException("no", name);
    });
    await refused(move(client, "wS1"), code).finally(() => failing.mock.restore());
  }
  await move(client, "wG1");
  assert.deepEqual(texts(await joined(openTab(tab.data), client.table)), ["wG1"]);
});

test("moves and edits wait for no search, and for no review", async () => {
  const client = await play(openTab(undefined, { threads: 1 }), { ...PAIR, seats: [HERE, BOT] });
  const study = await importGame(client, "1. wS1");
  const ended = [];
  const note = () => ended.push(true);
  for (const type of ["review", "evaluate"]) study.ask(type, { node: "" }).then(note, note);
  client.ask("hint", { seat: 0 }).then(note, note);
  await move(client, "wS1");
  await study.ask("comment", { node: "", comment: "meanwhile" });
  await client.ask("resign", { seat: 0 });
  assert.deepEqual([client.state.status, client.state.ply], ["over", 1]);
  assert.deepEqual(ended, []);
});

test("edits that have been folded read the same after a reload, and from a backup", async () => {
  const [tab, other] = [openTab(undefined, { speed: 1000 }), openTab()];
  const study = await importGame(await connect(tab), "1. wS1");
  const folds = () => tab.queries.filter(({ names }) => names.includes("SET_BASE")).length;
  for (let edit = 0; !folds(); edit++) await study.ask("comment", { node: "", comment: `${edit}` });
  await study.play("");
  const pgn = await study.pgn();
  useLocalStorage();
  const file = await exportBackup(tab.database);
  const [{ rows }] = JSON.parse(await file.text()).analyses;
  assert(rows.length > 100 && rows.filter(({ text }) => text).length < 5);
  await importBackup(file, other.database);
  for (const each of [openTab(tab.data), other])
    assert.equal(await studyAt(await connect(each), study).pgn(), pgn);
});

test("a long request is taken after the edit that was sent before it", async () => {
  const client = await connect(openTab());
  const study = await importGame(client, "1. wS1");
  const { node } = await study.play("");
  const judge = () => study.ask("judge", { node, seat: 1, move: "bS1 wS1-" }).catch((why) => why);
  assert.notEqual((await judge()).code, "no-such-node");
  const [, judged] = await Promise.all([study.ask("prune", { node }), judge()]);
  assert.equal(judged.code, "no-such-node");
});

test("TextDecoder names the line that does not decode, and half a character at the end", async () => {
  const client = await connect(openTab());
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const long = `[White "한"]\n\n1. wS1 {${"벌".repeat(5000)}}\n`;
  const study = await importGame(client, utf16(long));
  assert.equal((await study.read()).nodes[1].comment, "벌".repeat(5000));
  for (const file of [utf16(`${long}\uDC00\n`), Buffer.concat([utf16(long), Buffer.of(65)])]) {
    await upload(client, file);
    const { error } = (await listGames(client)).at(-1);
    assert.deepEqual([error.code, error.line], ["bad-encoding", 4]);
  }
});

test("a backup brings everything to another device, where its clocks have stood", async (context) => {
  const tab = openTab();
  const client = await play(tab, TIMED, "wS1", "bS1 wS1-");
  const study = await importGame(client, "1. wS1 {kept}");
  await study.ask("review");
  const before = await study.read();
  useLocalStorage({
    "waggle.lessons.hive": ["a", "b"],
    "waggle.puzzles": { level: 1200, seen: ["p", "q"] },
    "waggle.preferences": { theme: "dark", sound: false },
    "waggle.hand": { day: 9, plies: ["x"] },
    "waggle.honeycombs.best": 40,
    stranger: 1,
  });
  const file = await exportBackup(tab.database);
  await tab.stop();

  skipAnHour(context);
  const other = openTab();
  const key = useLocalStorage({
    "waggle.lessons.hive": ["c"],
    "waggle.puzzles": { level: 900, seen: ["r"] },
    "waggle.preferences": { theme: "light" },
    "waggle.hand": { day: 8, plies: ["y"] },
    "waggle.honeycombs.best": 30,
  });
  assert.deepEqual(await importBackup(file, other.database), { tables: 1, analyses: 1 });
  assert((await clockIn(other, client)) > 40_000);
  const copy = await studyAt(await connect(other), study).read();
  assert.deepEqual({ ...copy, id: before.id }, before);
  assert.deepEqual(Object.keys(localStorage).map(key), [
    ["c", "a", "b"],
    { level: 1200, seen: ["r", "p", "q"] },
    { theme: "light", sound: false },
    { day: 9, plies: ["x"] },
    40,
  ]);
  assert.deepEqual(await importBackup(file, other.database), { tables: 0, analyses: 0 });
});

test("an import lengthens a game that is behind, and keeps both of two that have parted", async () => {
  const [home, away] = [openTab(), openTab()];
  const client = await play(home, PAIR, "wS1");
  const { table, token } = client;
  const key = useLocalStorage({ [`waggle.table.${table}`]: { token } });
  const carry = async () => importBackup(await exportBackup(home.database), away.database);
  await carry();
  const there = await joined(away, table, token);
  await move(client, "bS1 wS1-");
  assert.equal((await carry()).tables, 1);
  await there.until(({ ply }) => ply === 2);

  await Promise.all([move(client, "wQ -wS1"), move(there, "wA1 -wS1")]);
  assert.deepEqual([(await carry()).tables, (await carry()).tables], [1, 0]);
  const tables = Object.keys(localStorage).map((name) => name.split(".")[2]);
  const listed = (await there.ask("list", { tables })).tables.map((each) => each.table);
  assert.deepEqual(listed.sort(), [...tables].sort());
  const last = async (id) => texts(await joined(away, id, key(`waggle.table.${id}`).token))[2];
  assert.deepEqual(await Promise.all(tables.map(last)), ["wA1 -wS1", "wQ -wS1"]);
});

test("a bad file is refused with its cause, and nothing of it is kept", async () => {
  const [tab, empty] = [openTab(), openTab()];
  await importGame(await play(tab, PAIR, "wS1"), "1. wS1");
  useLocalStorage();
  const text = await (await exportBackup(tab.database)).text();
  const changed = (change) => {
    const backup = JSON.parse(text);
    change(backup);
    return JSON.stringify(backup);
  };
  const files = {
    "backup-unknown": ["", "1. wS1", "null", "{}", Buffer.of(0xff, 0)],
    "backup-newer": [changed((backup) => backup.version++)],
    "backup-damaged": [
      text.slice(0, -9),
      changed(({ tables }) => tables[0].rows.pop()),
      changed(({ tables }) => tables.push(null)),
      changed(({ analyses }) => Object.assign(analyses[0].head, { summary: "{" })),
      changed(({ analyses }) => Object.assign(analyses[0].rows[0], { text: 7 })),
      changed(({ keys }) => Object.assign(keys, { stranger: 1 })),
    ],
  };
  for (const [code, each] of Object.entries(files))
    for (const file of each)
      await assert.rejects(importBackup(new Blob([file]), empty.database), { code });
  const saved = new Blob([`\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}\r\n`]);
  assert.deepEqual(await importBackup(saved, empty.database), { tables: 1, analyses: 1 });
});
