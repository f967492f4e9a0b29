/** Analyses on the disk: crashes, an older schema, a full disk and damage. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { connect, killServers, startServer } from "../support/server.js";
import { analyse, importGame, studyAt } from "../support/study.js";
import { HERE, joined, refused, seatAll, stopCleanly } from "../support/tables.js";

after(killServers);

const sql = (server, text) => String(execFileSync("sqlite3", [`${server.data}/waggle.db`, text]));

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
  const dump = sql(server, ".dump");
  assert(dump.includes(study.analysis) && !dump.includes(study.token));
});

test("a database of schema 1 is brought up to date, and keeps its games", async () => {
  let server = await startServer();
  const [player] = await seatAll(server, { game: "triominos", seats: [HERE, HERE] });
  await player.until(({ ply }) => ply > 0);
  await player.ask("resign", { seat: 1 });
  await stopCleanly(server);
  sql(server, "DROP TABLE analyses; DROP TABLE reviews; PRAGMA user_version = 1");
  server = await startServer({ data: server.data });
  const study = await analyse(await connect(server), { table: player.table });
  assert.deepEqual((await study.read()).winners, [0]);
  assert.deepEqual((await joined(server, player.table, player.token)).state.you.seats, [0, 1]);
  await stopCleanly(server);
  assert.equal(sql(server, "PRAGMA user_version"), "2\n");
});

test("a write that fails changes nothing", async () => {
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
  sql(server, "UPDATE analyses SET record = replace(record, '1. wQ', '1. bQ')");
  sql(server, `UPDATE reviews SET review = replace(review, '"ply":1', '"ply":9')`);
  server = await startServer({ data: server.data });
  const again = await connect(server);
  await refused(studyAt(again, damaged).read(), "damaged-analysis");
  await refused(studyAt(again, whole).pgn({ annotated: true }), "damaged-analysis");
  assert.match(await studyAt(again, whole).pgn(), /1\. wA1/);
  await stopCleanly(server);
});
