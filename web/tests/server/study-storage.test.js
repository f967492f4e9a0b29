/** Analyses on the disk: crashes, folding, older schemas, quotas, a full disk and damage. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { loadRelease, serveRelease } from "../support/releases.js";
import { connect, killServers, scratchFolder, startServer } from "../support/server.js";
import { dump, sql, sqliteOnly } from "../support/store.js";
import { analyse, conformance, importGame, studyAt } from "../support/study.js";
import { refused, stopCleanly } from "../support/tables.js";

after(killServers);

async function restart(server, study) {
  await server.stop("SIGKILL");
  const again = await startServer({ data: server.data });
  return [again, studyAt(await connect(again), study)];
}

test("an edit and a review outlast a crash, and the token is not stored", async () => {
  let server = await startServer();
  let study = await importGame(await connect(server), "1. wS1 2. bS1 wS1-");
  await study.ask("review");
  const { node } = await study.play("");
  await study.ask("comment", { node, comment: "kept" });
  const before = await study.read();
  assert(before.review && before.editable);
  [server, study] = await restart(server, study);
  assert.deepEqual({ ...(await study.read()), id: before.id }, before);
  await stopCleanly(server);
  const stored = dump(server);
  assert(stored.includes(study.analysis) && !stored.includes(study.token));
});

test("many edits are folded into the base, and read the same after a crash", async () => {
  let server = await startServer({ speed: 1000 });
  let study = await importGame(await connect(server), conformance("honeycombs-turns-01"));
  const line = (await study.mainLine()).filter(({ entry }) => entry).slice(0, 20);
  for (let round = 0; round < 90; round++) {
    const { parent, entry } = line[round % line.length];
    const other = (moves) => moves.find(({ text }) => text !== entry.text);
    const { node, nodes } = await study.play(parent, other);
    await study.ask("comment", { node, comment: `round {${round}}\n` });
    await study.ask(round % 3 ? "prune" : "promote", { node: nodes[0].id });
    await study.ask("promote", { node: line.at(-1).id });
  }
  const [before, pgn] = [await study.read(), await study.pgn()];
  [server, study] = await restart(server, study);
  assert.deepEqual([{ ...(await study.read()), id: before.id }, await study.pgn()], [before, pgn]);
  await stopCleanly(server);
  const [base, first, rows] = sql(
    server,
    "SELECT base, min(seq), count(*) FROM analyses, edits WHERE text <> '' OR kind <> '' GROUP BY base",
  )
    .split("|")
    .map(Number);
  assert(base >= 256 && first === base && rows > 1, `${[base, first, rows]}`);
});

test("an edit to a large analysis stores only itself", sqliteOnly, async () => {
  const server = await startServer({ speed: 1000 });
  const study = await importGame(await connect(server), `1. wQ {${"x".repeat(900000)}}`);
  const written = () =>
    Number(readFileSync(`/proc/${server.process.pid}/io`, "utf8").match(/wchar: (\d+)/)[1]);
  await study.ask("visit", { node: "" });
  const before = written();
  await study.ask("comment", { node: "", comment: "small" });
  assert(written() - before < 100000);
  await stopCleanly(server);
});

test("an edit that loses to another node's, or to its fold, is made after it", async () => {
  const server = await startServer();
  const study = await importGame(await connect(server), "1. wS1");
  const append = (seq, kind, text) =>
    sql(server, `INSERT INTO edits VALUES ('${study.analysis}', ${seq}, '${kind}', '', '${text}')`);
  const branch = (move) => study.ask("branch", { node: "", seat: 0, move });
  const texts = async () => (await study.read()).nodes.map(({ text }) => text).join(" ");
  assert.equal(await texts(), " wS1");
  append(1, "add", "wG1");
  await branch("wA1");
  assert.equal(await texts(), " wS1 wG1 wA1");
  append(3, "", "");
  append(4, "base", "1. wS1 (1. wG1) (1. wA1) (1. wB1)");
  sql(server, "UPDATE analyses SET base = 4");
  await branch("wQ");
  assert.equal(await texts(), " wS1 wG1 wA1 wB1 wQ");
  await stopCleanly(server);
});

const release = loadRelease("1.0.0");

test("a database of schema 1 is brought up to date, and keeps its games", async () => {
  const data = scratchFolder();
  copyFileSync(`${release.folder}/waggle.db`, `${data}/waggle.db`);
  sql({ data }, "DROP TABLE analyses; DROP TABLE reviews; PRAGMA user_version = 1");
  const server = await startServer({ data });
  const { table, contents } = release.tables.find(({ contents }) => contents.status === "over");
  assert.equal(
    (await (await analyse(await connect(server), { table })).read()).plies,
    contents.ply,
  );
  await stopCleanly(server);
});

test("a review of 1.0.0 still annotates, until it is made afresh", async () => {
  const server = await serveRelease(release);
  const client = await connect(server);
  const reviewed = release.analyses.filter(({ contents }) => contents.verdicts);
  let marked = 0;
  for (const study of reviewed.map((stored) => studyAt(client, stored))) {
    const { review, reviewOutdated } = await study.read();
    assert.deepEqual([review.engine, reviewOutdated], [undefined, true]);
    const { nodes } = await (await importGame(client, await study.pgn({ annotated: true }))).read();
    for (const { node, verdict, best, chance } of review.plies) {
      if (verdict === "best" || verdict === "good") continue;
      const { comment } = nodes.find(({ id }) => id === node);
      assert(comment.includes(best.text) && comment.includes(`${Math.round(100 * chance)}%`));
      marked++;
    }
  }
  assert(marked > 0);
  const [shortest] = reviewed.sort(
    (a, b) => a.contents.verdicts.length - b.contents.verdicts.length,
  );
  const { engine } = await studyAt(client, shortest).ask("review");
  const { review, reviewOutdated } = await studyAt(client, shortest).read();
  assert(engine && review.engine === engine && !reviewOutdated);
  await stopCleanly(server);
});

test("a visitor's quota ends copying, and what is stored can still be read", async () => {
  const server = await startServer({ flags: ["--quota", 1] });
  const client = await connect(server);
  const study = await importGame(client, `1. wQ {${"x".repeat(348000)}}`);
  for (const _ of [1, 2]) await analyse(client, { analysis: study.analysis });
  await refused(analyse(client, { analysis: study.analysis }), "over-quota");
  await refused(analyse(client, { index: 0 }), "over-quota");
  await refused(study.ask("comment", { node: "", comment: "x".repeat(5000) }), "over-quota");
  assert.equal((await study.read()).nodes[0].comment, "");
  await analyse(await connect(server), { analysis: study.analysis });
  await stopCleanly(server);
});

test("a write that fails changes nothing", sqliteOnly, async () => {
  let server = await startServer();
  const client = await connect(server);
  let study = await importGame(client, "1. wS1 (1. wQ)");
  const pgn = await study.pgn();
  const node = (await study.read()).nodes[2].id;
  const limitFiles = (size) =>
    execFileSync("prlimit", ["--pid", String(server.process.pid), `--fsize=${size}:unlimited`]);
  limitFiles(1);
  const edit = { node, seat: 1, move: "bQ wQ-", comment: "lost" };
  for (const type of ["branch", "comment", "promote", "prune", "review", "analyse"])
    await refused(study.ask(type, edit), "disk-full");
  assert.deepEqual([await study.pgn(), (await study.read()).review], [pgn, null]);
  limitFiles("unlimited");
  await study.ask("comment", { node, comment: "kept" });
  [server, study] = await restart(server, study);
  assert.equal(await study.pgn(), pgn.replace("wQ", "wQ\n{kept}"));
  await stopCleanly(server);
});

test("a damaged analysis or review is refused, and the others go on", async () => {
  let server = await startServer();
  const client = await connect(server);
  const [damaged, whole] = [await importGame(client, "1. wQ"), await importGame(client, "1. wA1")];
  await whole.ask("review");
  await stopCleanly(server);
  sql(server, "UPDATE edits SET text = replace(text, '1. wQ', '1. bQ')");
  sql(server, "UPDATE reviews SET notes = '9' || notes");
  server = await startServer({ data: server.data });
  const again = await connect(server);
  await refused(studyAt(again, damaged).read(), "damaged-analysis");
  await refused(studyAt(again, whole).pgn({ annotated: true }), "damaged-analysis");
  assert.match(await studyAt(again, whole).pgn(), /1\. wA1/);
  await stopCleanly(server);
});
