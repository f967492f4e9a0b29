/** The library's worker, in Node: importing, filtering, exploring, and the backup. */

import assert from "node:assert/strict";
import { File } from "node:buffer";
import { execFileSync } from "node:child_process";
import { webcrypto } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { shortSgf } from "./study-support.js";
import { built, module } from "./support/device.js";
import { CLUB, gamePgn, zipOf } from "./support/library.js";
import { program } from "./support/server.js";

globalThis.crypto ??= webcrypto;
globalThis.File ??= File;

const { createLibrary } = await import(built("library/library"));
const { startModule } = await import(built("library/module"));
const { createLibraryStore } = await import(built("library/store"));
const { createDatabase } = await import(built("store/database"));
const { exportBackup, importBackup } = await import(built("backup/backup"));

const MLP = { game: "hive", seats: 2, options: { type: "Base+MLP" } };
const picked = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
const counts = ({ added, known, problemCount }) => [added, known, problemCount];
const causes = ({ problems }) => problems.map(({ path, code }) => `${path} ${code}`);
const sample = (name) => readFileSync(new URL(`../../tests/data/${name}`, import.meta.url));

/** Tabs with the same `name` are of one browser. */
const openTab = async (name) => createLibrary(await startModule(module), createLibraryStore(name));

async function club(name) {
  const library = await openTab(name);
  const id = await library.create("Club");
  return { library, id, report: await library.add(id, picked(CLUB)) };
}

test("good games come in once and stay, and a bad one says why", async () => {
  const { library, id, report } = await club("once");
  assert.deepEqual(counts(report), [7, 0, 1]);
  const [{ path, line, ply, move }] = report.problems;
  assert.deepEqual([path, line, ply, move], ["bad.pgn", 9, 3, "wQ bP-"]);

  const others = ["triominos", "radioactive-bees", "honeycombs-race", "honeycombs-puzzle"];
  const more = {
    "club.zip": await zipOf({
      ...CLUB,
      "x/d.SGF": shortSgf(),
      "x/._d.SGF": "\0",
      "index.html": "",
    }),
    "folder/same.sgf": shortSgf(),
    "folder/.DS_Store": "\0",
    "folder/notes.doc": "",
    empty: "",
    ...Object.fromEntries(others.map((game) => [game, sample(`releases/1.0.0/${game}.pgn`)])),
  };
  const again = await library.add(await library.create(" Club "), picked(more));
  assert.deepEqual(counts(again), [5, 8, 4]);
  assert.deepEqual(causes(again).slice(1), [
    "club.zip/index.html not-games",
    "folder/notes.doc not-games",
    "empty no-game",
  ]);

  const reloaded = await openTab("once");
  await reloaded.rename(id, "Ours");
  assert.deepEqual(
    (await reloaded.collections()).map(({ name, games }) => [name, games]),
    [["Ours", 12]],
  );
  const pgn = await (await reloaded.download(id, {})).text();
  assert.deepEqual(counts(await reloaded.add(id, picked({ pgn }))), [0, 12, 0]);
  await reloaded.remove(id);
  await assert.rejects(library.games(id, {}, 1), { code: "no-such-collection" });
  await assert.rejects(library.add(id, picked(CLUB)), { code: "no-such-collection" });
  assert.deepEqual(await createLibraryStore("once").read("records", id), []);
});

test("a file in another encoding comes in once that is named", async () => {
  const { library, id } = await club("encodings");
  const files = picked({ old: sample("cases/cyrillic-1251.pgn"), "a.pgn": CLUB["a.pgn"] });
  assert.deepEqual(causes(await library.add(id, files)), ["old not-utf8"]);
  assert.deepEqual(counts(await library.add(id, files, { encoding: "windows-1251" })), [1, 2, 0]);
  assert((await library.facets(id)).players.some(({ name }) => /^[А-я ]+$/.test(name)));
});

test("a zip that is damaged, locked, or past its limits is refused by name", async () => {
  const { library, id } = await club("zips");
  const game = { "e.pgn": gamePgn("Eve", "Fay", "1-0", "2024.01.01", "wM") };
  const stating = async (size) => {
    const zip = await zipOf(game, { dataDescriptor: false });
    zip.writeUInt32LE(size, 22);
    zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
  };
  const changed = await zipOf(game, { level: 0 });
  changed.write("Eva", changed.indexOf("Eve"));
  const files = {
    "cut.zip": (await zipOf(game)).subarray(0, 90),
    "changed.zip": changed,
    "locked.zip": await zipOf(game, { password: "secret" }),
    "lying.zip": await stating(10),
    "large.zip": await stating(256 * 2 ** 20 + 1),
    "huge.zip": await stating(2048 * 2 ** 20 + 1),
    "nested.zip": await zipOf({ "inner.zip": await zipOf(game) }),
  };
  const report = await library.add(id, picked(files));
  assert.equal(report.added, 0);
  assert.deepEqual(causes(report), [
    "cut.zip bad-zip",
    "changed.zip/e.pgn bad-zip",
    "locked.zip/e.pgn locked-zip",
    "lying.zip/e.pgn bad-zip",
    "large.zip/e.pgn file-too-large",
    "huge.zip zip-too-large",
    "nested.zip/inner.zip not-games",
  ]);
  assert.equal((await library.add(id, picked({ unnamed: await zipOf(game) }))).added, 1);
});

test("filters, the explorer and a player's page", async () => {
  const { library, id } = await club("filters");
  await library.add(id, picked({ sgf: shortSgf("Ann", "Bob") }));
  const total = async (filter) => (await library.games(id, filter, 0)).total;
  for (const [filter, expected] of [
    [{}, 8],
    [{ player: " zoe\u0308" }, 6],
    [{ player: "Zo" }, 0],
    [{ player: "Zoë", seat: 0 }, 1],
    [{ player: "Zoë", result: "win" }, 2],
    [{ player: "Zoë", seat: 1, result: "loss" }, 3],
    [{ result: "draw" }, 1],
    [{ result: "unfinished" }, 1],
    [{ result: 0 }, 4],
    [{ type: "hive Base" }, 1],
    [{ from: 20240105, to: 20240205 }, 2],
    [{ to: 20231231 }, 2],
  ])
    assert.equal(await total(filter), expected, JSON.stringify(filter));

  const found = await library.explore(
    id,
    { ...MLP, plies: ["wL"], prefer: ["bP wL\\"] },
    { player: "zoë", seat: 1 },
  );
  assert.deepEqual(
    found.moves.map(({ move, games, wins }) => [move.piece, games, wins]),
    [
      ["bP", 3, [3, 0]],
      ["bL", 2, [0, 2]],
    ],
  );
  const [latest] = found.examples;
  assert.deepEqual([latest.game.players, latest.ply, latest.move], [["Cid", "ZOË"], 1, "bP wL\\"]);
  assert.match(await library.record(id, latest.game), /Cid.*6\. bA1/s);
  await assert.rejects(library.explore(id, { ...MLP, plies: ["bQ"] }, {}), ({ code }) => !!code);

  const [type] = (await library.facets(id, { player: "Zoë" })).types;
  const [white, black] = await library.profile(id, "Zoë", type);
  assert.deepEqual(white.score, { win: 0, draw: 1, loss: 0, unfinished: 0 });
  assert.deepEqual(black.score, { win: 2, draw: 0, loss: 3, unfinished: 0 });
  const pieces = (plies) => plies.map((ply) => ply.split(" ")[0]).join(" ");
  const lines = (list) => list.map(({ plies, sequel }) => `${pieces(plies)}|${pieces(sequel)}`);
  assert.deepEqual(lines(black.usual), ["wL bP|wQ bQ wA1", "wL bL|"]);
  assert.deepEqual([lines(black.weak), lines(white.weak)], [["wL bP|"], []]);
});

const many = (count) =>
  Array.from({ length: count }, (_, index) => gamePgn(`P${index}`, "Q", "1-0", "", "wL")).join("");

test("two tabs that import the same games keep each once, and an import can be stopped", async () => {
  const tabs = [await openTab("tabs"), await openTab("tabs")];
  const id = await tabs[0].create("Both");
  const reports = await Promise.all(tabs.map((tab) => tab.add(id, picked({ file: many(700) }))));
  assert.equal(reports[0].added + reports[1].added, 700);
  for (const tab of tabs) assert.equal((await tab.explore(id, MLP, {})).games, 700);

  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  const other = await tabs[0].create("Stopped");
  const { added } = await tabs[0].add(other, picked({ file: many(700) }), options);
  assert(added > 0 && added < 700);
  assert.equal((await tabs[1].games(other, {}, 0)).total, added);
});

test("a backup has the collections, and adds to what another browser has", async () => {
  const { library, id } = await club("old");
  const backup = await exportBackup(createDatabase("old tables"), createLibraryStore("old"));
  for (const time of [1, 2]) {
    await importBackup(backup, createDatabase("new tables"), createLibraryStore("new"));
    const there = await openTab("new");
    assert.deepEqual(
      (await there.collections()).map(({ name, games }) => [name, games]),
      [["Club", 7]],
      `import ${time}`,
    );
    assert.deepEqual(await there.explore(id, MLP, {}), await library.explore(id, MLP, {}));
  }
  const damaged = new Blob([(await backup.text()).replace('"records":[', '"records":[1,')]);
  await assert.rejects(importBackup(damaged), { code: "backup-damaged" });
});

const folder = fileURLToPath(new URL("../../../shared/hive/games/", import.meta.url));

test("real games count as they do on the command line", { skip: !existsSync(folder) }, async () => {
  const library = await openTab("real");
  const id = await library.create("Real");
  const files = readdirSync(folder).map((name) => [`games/${name}`, readFileSync(folder + name)]);
  const report = await library.add(id, picked(Object.fromEntries(files)));
  assert.equal(report.problems.filter(({ code }) => code === "hive-ultimate").length, 3);
  assert.deepEqual([report.added, report.known], [702, 20]);
  const input = await (await library.download(id, {})).text();
  const flags = ["explore", "-", "--json", "--after", "Base+MLP;InProgress;Black[1];wL"];
  const { games, moves } = await library.explore(id, { ...MLP, plies: ["wL"] }, {});
  assert(games > 50);
  assert.deepEqual(JSON.parse(execFileSync(program, flags, { input, stdio: "pipe" })), {
    games,
    moves: moves.map(({ move, games, draws, wins: [white, black] }) => {
      return { move: move.text, games, white, draws, black };
    }),
  });
});
