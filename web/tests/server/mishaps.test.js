/** A table stays fair, and lists stay true, through whatever befalls the server. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect as connectTcp, createServer } from "node:net";
import { after, describe, test } from "node:test";
import { connect, killServers, program, scratchFolder, startServer } from "../support/server.js";
import { sqliteOnly } from "../support/store.js";
import {
  BOT,
  FRIEND,
  HERE,
  joined,
  move,
  playInTurn,
  playOut,
  refused,
  seatAll,
  sleep,
  stopCleanly,
} from "../support/tables.js";

after(killServers);

const health = async (server) => (await fetch(`${server.url}/healthz`)).status;
const ranks = ({ seats }) => seats.map(({ rank }) => rank);

async function eventually(isSo) {
  while (!(await isSo())) await sleep(100);
}

async function listed(server, table) {
  const client = await connect(server);
  return (await client.ask("list", { tables: [table] }).finally(client.close)).tables[0];
}

/** A game in which White's clock has just begun to run. */
async function timedGame(server, initial) {
  const clock = { initial, increment: 0 };
  const clients = await seatAll(server, { game: "hive", seats: [HERE, FRIEND], clock });
  await playInTurn(clients, ["wS1", "bS1 wS1-"]);
  return clients;
}

/** A way to the server on which each byte takes so long, each way. */
async function slowWayTo(server, milliseconds) {
  const proxy = createServer((near) => {
    const far = connectTcp(server.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), milliseconds));
      from.on("error", () => to.destroy()).on("close", () => to.destroy());
    }
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${proxy.address().port}` };
}

// Each has a server of its own, and mostly waits.
describe("mishaps", { concurrency: true }, () => {
  test("after a crash the list is true, the turn is not refunded, and the flag falls unwatched", async () => {
    let server = await startServer();
    const [white, black] = await timedGame(server, 6000);
    await playInTurn([white, black], ["wQ -wS1"]);
    await eventually(async () => {
      await black.ask("view", { seat: 1 });
      return black.state.seats[1].clock < 4000;
    });
    await server.stop("SIGKILL");
    server = await startServer({ data: server.data, speed: 4 });
    const { ply, must, status } = await listed(server, white.table);
    assert.deepEqual([ply, must, status], [3, [1], "playing"]);
    const watcher = await joined(server, white.table);
    // Among nodes, one is taken for gone only after it has missed its heartbeats.
    const { seats, resumeLeft } = await watcher.until(({ running }) => running === null);
    assert(seats[1].clock < 5300 && seats[1].clock > 0, `${seats[1].clock}`);
    assert(resumeLeft > 0);
    watcher.close();
    await eventually(async () => (await listed(server, white.table)).status === "over");
    const end = await listed(server, white.table);
    assert.deepEqual([end.ending, ranks(end)], ["time", [1, 2]]);
    await stopCleanly(server);
  });

  test("a pause of the server is charged to nobody", async () => {
    const server = await startServer({ speed: 1 });
    const [white] = await timedGame(server, 4000);
    server.process.kill("SIGSTOP");
    await sleep(4500);
    const moved = move(white, "wQ -wS1");
    server.process.kill("SIGCONT");
    await moved;
    assert(white.state.seats[0].clock > 2000 && white.state.resumeLeft > 10000);
    await stopCleanly(server);
  });

  test(
    "a full disk stops the clocks, and fails the health check until there is room",
    sqliteOnly,
    async () => {
      const server = await startServer({ speed: 1 });
      const limit = (size) =>
        execFileSync("prlimit", [`--pid=${server.process.pid}`, `--fsize=${size}:unlimited`]);
      const [white] = await timedGame(server, 4000);
      limit(1);
      await refused(move(white, "wQ -wS1"), "disk-full");
      assert.equal(await health(server), 503);
      await white.until(({ running }) => running === null);
      await sleep(4500);
      await refused(move(white, "wQ -wS1"), "disk-full");
      limit("unlimited");
      await move(white, "wQ -wS1");
      assert(white.state.seats[0].clock > 2000);
      assert.equal(await health(server), 200);
      await stopCleanly(server);
    },
  );

  test("a locked database is busy, not full, and can still be read", sqliteOnly, async () => {
    const server = await startServer();
    const [client] = await seatAll(server, { game: "hive", seats: [HERE, HERE] });
    const holder = spawn("sqlite3", [`${server.data}/waggle.db`]);
    holder.stdin.write(".timeout 5000\nBEGIN IMMEDIATE; SELECT 1;\n");
    await once(holder.stdout, "data");
    await refused(move(client, "wS1"), "busy");
    const during = await Promise.all([health(server), listed(server, client.table)]);
    holder.stdin.end();
    assert.deepEqual([during[0], during[1].ply], [503, 0]);
    await move(client, "wS1");
    await stopCleanly(server);
  });

  test(
    "a failed read is an error, and a failed write spares its neighbours",
    sqliteOnly,
    async () => {
      const server = await startServer({ speed: 1000 });
      const sql = (text) =>
        execFileSync("sqlite3", ["-cmd", ".timeout 5000", `${server.data}/waggle.db`, text]);
      const setup = { game: "hive", seats: [HERE, HERE] };
      const clients = (await Promise.all([...Array(12)].map(() => seatAll(server, setup)))).flat();
      const { table } = await clients[0].ask("create", setup);
      sql(`CREATE TRIGGER fault BEFORE UPDATE ON tables WHEN old.id = '${clients[5].table}'
         BEGIN SELECT raise(ABORT, 'a fault'); END`);
      const answers = await Promise.allSettled(clients.map((client) => move(client, "wS1")));
      assert.deepEqual(
        answers.flatMap(({ reason }, index) => (reason ? [index, reason.code] : [])),
        [5, "store-damaged"],
      );
      sql("DROP TRIGGER fault");
      assert.equal((await move(clients[5], "wA1")).ply, 1);
      sql("ALTER TABLE tables RENAME TO gone");
      await refused(joined(server, table), "store-damaged");
      await refused(listed(server, table), "store-damaged");
      await stopCleanly(server);
    },
  );

  test("the time that a move spends on the way is forgiven", async () => {
    const server = await startServer();
    const [first, black] = await timedGame(server, 600000);
    first.close();
    const white = await joined(await slowWayTo(server, 300), first.table, first.token);
    await white.ask("ping");
    await playInTurn([white, black], ["wQ -wS1"]);
    const before = white.state.seats[0].clock;
    await playInTurn([white, black], ["bQ bS1-", "wA1 -wQ", "bA1 bQ-", "wA2 -wA1"]);
    assert(before - white.state.seats[0].clock < 600, "two round trips take 1,200 ms");
    await stopCleanly(server);
  });

  test("an undo of a finished game goes on at a new table", async () => {
    const server = await startServer({ speed: 1000 });
    const [me] = await seatAll(server, { game: "radioactive-bees", seats: [HERE, BOT] });
    const end = await playOut(me);
    const { table } = await me.ask("offer", { seat: 0, kind: "takeback" });
    const { state } = await joined(server, table, me.token);
    assert(state.you.canAct && state.ply < end.ply && state.seats[0].helped);
    assert.deepEqual(ranks(await listed(server, me.table)), ranks(end));
    await stopCleanly(server);
  });

  test("what 1.0.0 left after a crash is summed up truly, and no clock has run since", async () => {
    const data = scratchFolder();
    const input = readFileSync(new URL("../../../tests/data/schema-2.sql", import.meta.url));
    execFileSync("sqlite3", [`${data}/waggle.db`], { input });
    const server = await startServer({ data, speed: 1 });
    const expected = { repetition: [1, 1], resigned: [2, 1], resigner: [3, 2, 1], timed: [0, 0] };
    for (const [table, places] of Object.entries(expected)) {
      const client = await joined(server, table);
      assert.deepEqual([ranks(await listed(server, table)), ranks(client.state)], [places, places]);
      const { record } = await client.ask("record");
      const { winners } = JSON.parse(
        execFileSync(program, ["replay", "-", "--json"], { input: record }),
      );
      assert.deepEqual(
        winners,
        places.flatMap((rank, seat) => (rank === 1 ? [seat + 1] : [])),
      );
    }
    assert.deepEqual((await listed(server, "timed")).must, [1]);
    const { state } = await joined(server, "timed");
    assert.deepEqual([state.seats[1].clock, state.seats[1].players[0].name], [60000, "Bob"]);
    await stopCleanly(server);
  });
});
