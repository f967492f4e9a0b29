/** What a host does with PostgreSQL: starting on it, its password, and moving to it. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startCluster } from "../support/cluster.js";
import { connect, killServers, program, scratchFolder, startServer } from "../support/server.js";
import { importGame, studyAt } from "../support/study.js";
import { HERE, joined, move, seatAll, stopCleanly } from "../support/tables.js";

after(killServers);
const cluster = await startCluster();

function waggle(...flags) {
  const { status, stdout, stderr } = spawnSync(program, flags, { encoding: "utf8" });
  return { status, output: stdout + stderr };
}

function assertFails({ status, output }, message) {
  assert.equal(status, 1, output);
  assert.match(output, message);
}

test("nodes that start together migrate once, and a newer schema is refused", async () => {
  const name = await cluster.create();
  const database = cluster.address(name);
  const nodes = await Promise.all([0, 1, 2, 3].map(() => startServer({ database })));
  await Promise.all(nodes.map(stopCleanly));
  assert.equal(await cluster.sql(name, "SELECT count(*) FROM waggle_schema"), "1");
  await cluster.sql(name, "UPDATE waggle_schema SET version = 99");
  assertFails(waggle("serve", "--port=0", "--database", database), /newer Waggle.*version 99/);
});

test("a database that is not UTF-8 is refused untouched", async () => {
  const name = await cluster.create("ENCODING LATIN1 LOCALE_PROVIDER libc TEMPLATE template0");
  assertFails(waggle("serve", "--port=0", "--database", cluster.address(name)), /LATIN1.*createdb/);
  assert.equal(
    await cluster.sql(name, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"),
    "0",
  );
});

test("the password may come from the environment, and is never shown", async () => {
  await cluster.sql("postgres", "CREATE ROLE host LOGIN PASSWORD 'honey@SECRET'");
  const place = `127.0.0.1:${cluster.port}/${await cluster.create("OWNER host")}`;
  const url = (password) => `postgresql://host:${password}@${place}`;
  const launcher = ["env", "PGPASSWORD=honey@SECRET"];
  await stopCleanly(await startServer({ database: `postgresql://host@${place}`, launcher }));
  const node = await startServer({ database: url("honey%40SECRET") });
  assert.doesNotMatch(readFileSync(`/proc/${node.process.pid}/cmdline`, "utf8"), /SECRET/);
  await stopCleanly(node);

  const mistakes = [
    [["serve", "--database", url("wrongSECRET")], /password authentication failed/],
    [["serve", "--database", url("honey@SECRET")], /write @ as %40/],
    [["serve", "--database", url("SECRET/SECRET")], /write @ as %40/],
    [["serve", "--database", "postgresql://host:SECRET"], /not a URL/],
    [["serve", "--database", url("SECRET%zz")], /write @ as %40/],
    [["serve", "--database", `host=${cluster.folder} password=honey SECRET`], /not a URL/],
    [["serve", "--database", `mysql://host:SECRET@${place}`], /not a URL/],
    [["serve", `--databse=${url("SECRET")}`], /no flag --databse/],
    [["serve", "--data", url("SECRET")], /takes a folder/],
    [[url("SECRET")], /no command/],
  ];
  for (const [flags, message] of mistakes) {
    const { status, output } = waggle(...flags);
    assert(status > 0);
    assert.match(output, message);
    assert.doesNotMatch(output, /SECRET/);
  }
});

test("migrate copies a folder whole, or not at all", async () => {
  const data = scratchFolder();
  const name = await cluster.create();
  const database = cluster.address(name);
  const migrate = () => waggle("migrate", "--data", data, "--database", database);
  const sqlite = (text) => String(execFileSync("sqlite3", [`${data}/waggle.db`, text])).trim();
  assertFails(migrate(), /cannot read .*waggle.db/);
  assert(!existsSync(`${data}/waggle.db`));

  const old = await startServer({ data });
  const [player] = await seatAll(old, { game: "hive", seats: [HERE, HERE] });
  for (const text of ["wS1", "bS1 \\wS1"]) await move(player, text);
  const study = await importGame(await connect(old), "1. wS1 {\\N \\. é 벌 🐝} 2. bS1 wS1\\");
  const pgn = await study.pgn();
  assertFails(migrate(), /another Waggle server/);
  await stopCleanly(old);

  sqlite("INSERT INTO reviews (game_hash, review) VALUES ('bad', CAST(x'ff' AS TEXT))");
  assertFails(migrate(), /cannot copy reviews, so nothing was copied: invalid byte/);
  sqlite("UPDATE reviews SET review = char(9, 10, 13, 92)");
  await cluster.sql(
    name,
    `CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS
       'BEGIN new.seat = 3; RETURN new; END';
     CREATE TRIGGER spoil BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION spoil()`,
  );
  assertFails(migrate(), /cannot copy events.*read back differs/);
  await cluster.sql(name, "DROP TRIGGER spoil ON events");

  const { status, output } = migrate();
  assert.equal(status, 0, output);
  for (const table of sqlite("SELECT name FROM sqlite_master WHERE type = 'table'").split("\n"))
    assert(output.includes(` ${sqlite(`SELECT count(*) FROM ${table}`)} ${table}\n`), table);
  assertFails(migrate(), /not empty/);

  const node = await startServer({ database });
  const again = await joined(node, player.table, player.token);
  assert.deepEqual(again.log, player.log);
  await move(again, again.state.moves[0].text);
  assert.equal(await studyAt(await connect(node), study).pgn(), pgn);
  await stopCleanly(node);
});
