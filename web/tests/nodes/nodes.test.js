/** Several nodes on one PostgreSQL: play across them, and what befalls a node or its database. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { after, describe, test } from "node:test";
import WebSocket from "ws";
import { startCluster, wireTo } from "../support/cluster.js";
import { connect, killServers, startServer } from "../support/server.js";
import { importGame, studyAt } from "../support/study.js";
import {
  BOT,
  FRIEND,
  HERE,
  joined,
  move,
  playInTurn,
  playOut,
  refused,
  sleep,
  stopCleanly,
  tilesWithPower,
} from "../support/tables.js";

after(killServers);
const cluster = await startCluster();

/** Two nodes that start together on a new database. The first `wires` of them reach it by one. */
async function twoNodes({ speed = 1, wires = 0 } = {}) {
  const name = await cluster.create();
  const nodes = await Promise.all(
    [0, 1].map(async (index) => {
      const wire = index < wires ? await wireTo(cluster, name) : null;
      const database = wire?.address ?? cluster.address(name);
      return Object.assign(await startServer({ database, speed }), { wire });
    }),
  );
  const sql = (text) => cluster.sql(name, text);
  const count = async (table, kind) =>
    Number(
      await sql(`SELECT count(*) FROM events WHERE table_id = '${table}' AND kind = '${kind}'`),
    );
  return Object.assign(nodes, { sql, count, stop: () => Promise.all(nodes.map(stopCleanly)) });
}

/** A test with nodes of its own. The wires run in this process, so all start before any test does. */
const starting = [];
function mishap(title, options, body) {
  const nodes = Promise.all(starting).then(() => twoNodes(options));
  starting.push(nodes);
  test(title, async () => {
    await Promise.all(starting);
    await body(await nodes);
  });
}

/** Rivals, the first at one node and the second at the other. */
async function across([one, other], setup) {
  const host = await connect(one);
  const { table, token, invite } = await host.ask("create", { seats: [HERE, FRIEND], ...setup });
  await Object.assign(host, { table, token }).ask("join", { table, token });
  const friend = await joined(other, table);
  friend.token = (await friend.ask("sit", { invite, name: "Пчела 벌 🐝'\\" })).token;
  await Promise.all([host, friend].map((client) => client.until(bothHere)));
  return [host, friend];
}

const isHere = (state, seat) => state.seats[seat].players[0].connected;
const bothHere = (state) => state.status !== "waiting" && isHere(state, 0) && isHere(state, 1);
const health = async (node) => (await fetch(`${node.url}/healthz`)).status;

async function eventually(isSo) {
  while (!(await isSo())) await sleep(100);
}

/** White's clock has just begun to run. */
async function timedGame(nodes, initial) {
  const clients = await across(nodes, { game: "hive", clock: { initial, increment: 0 } });
  await playInTurn(clients, ["wS1", "bS1 wS1-"]);
  return clients;
}

describe("as on one node", { concurrency: true }, async () => {
  const nodes = await twoNodes({ speed: 50 });
  after(nodes.stop);

  test("moves, offers, presence and a rematch", async () => {
    const [white, black] = await across(nodes, { game: "hive" });
    assert.equal(white.state.seats[1].players[0].name, "Пчела 벌 🐝'\\");
    await playInTurn([white, black], ["wS1", "bS1 wS1-", "wQ -wS1"]);
    const watcher = await joined(nodes[1], white.table);
    await white.until(({ spectators }) => spectators === 1);
    await white.ask("offer", { seat: 0, kind: "takeback" });
    await black.ask("answer", { accept: true });
    await white.until(({ ply }) => ply === 2);
    assert.deepEqual(white.log, black.log);
    await white.ask("resign", { seat: 0 });
    const [one, other] = await Promise.all([white, black].map((client) => client.ask("rematch")));
    const { rematch } = await watcher.until((state) => state.rematch);
    for (const { table } of [one, other]) assert.equal(table ?? rematch, rematch);
    black.close();
    await white.until((state) => !isHere(state, 1));
  });

  test("of two moves at once, one is played; and one sent to both nodes counts once", async () => {
    const [white, black] = await across(nodes, { game: "hive" });
    const twin = await joined(nodes[1], white.table, white.token);
    const answers = await Promise.allSettled([
      move(white, "wS1", { ply: 0 }),
      move(twin, "wA1", { ply: 0 }),
    ]);
    assert.deepEqual(answers.map(({ reason }) => reason?.code).sort(), ["stale", undefined]);
    const { moves } = await black.until(({ ply }) => ply === 1);
    const blackTwin = await joined(nodes[0], black.table, black.token);
    await Promise.all([black, blackTwin].map((each) => move(each, moves[0].text, { key: "one" })));
    assert.equal(await nodes.count(white.table, "ply"), 2);
  });

  test("a flag falls once", async () => {
    const clients = await timedGame(nodes, 1500);
    for (const client of clients)
      assert.equal((await client.until(({ status }) => status === "over")).ending, "time");
    assert.equal(await nodes.count(clients[0].table, "end"), 1);
  });

  test("a bot moves and a deal is made once", async () => {
    const clients = await across(nodes, {
      game: "triominos",
      options: { target: "1" },
      seats: [HERE, FRIEND, BOT],
      pause: 0,
    });
    const [one, other] = await Promise.all(clients.map((client) => playOut(client)));
    assert.deepEqual([one.ply, await nodes.count(one.table, "ply")], [other.ply, other.ply]);
  });

  test("a claim of a steal holds the rival", async () => {
    const options = { tiles: await tilesWithPower(nodes[0], "steal") };
    const [first, thief] = await across(nodes, { game: "honeycombs-turns", options, pause: 10000 });
    await thief.until(({ you }) => you.canClaim);
    await thief.ask("claim", { seat: 1 });
    await refused(move(first, first.state.moves[0].text), "claimed");
    await move(thief, thief.state.moves[0].text);
    await first.until(({ claim, turn }) => !claim && turn.must[0] === 1);
    assert.equal(first.log[0].notes[0].code, "steal");
  });

  test("rivals build in one race at once", async () => {
    const clients = await across(nodes, { game: "honeycombs-race" });
    await Promise.all(clients.map((client) => client.until(({ you }) => you.canAct)));
    const start = clients[0].state.ply;
    const lay = (client, q) => move(client, `${client.state.view.bench.hand[0].face}@${q},0`);
    for (let q = 0; q < 4; q++) await Promise.all(clients.map((client) => lay(client, q)));
    await Promise.all(clients.map((client) => client.until(({ ply }) => ply === start + 8)));
  });

  test("either node edits an analysis", async () => {
    const here = await importGame(await connect(nodes[0]), "1. wS1 2. bS1 wS1-");
    const there = studyAt(await connect(nodes[1]), here);
    const ids = (await there.read()).nodes.map(({ id }) => id);
    await Promise.all([
      here.ask("comment", { node: ids[1], comment: "here" }),
      there.ask("comment", { node: ids[2], comment: "there" }),
    ]);
    assert.match(await here.pgn(), /here.*there/s);
    assert.equal(await there.pgn(), await here.pgn());
  });
});

// These mostly wait.
describe("mishaps", { concurrency: true }, () => {
  for (const signal of ["SIGKILL", "SIGTERM"]) {
    mishap(
      `after ${signal}, a player is back at once, and the clock runs on`,
      {},
      async (nodes) => {
        const [white, black] = await timedGame(nodes, 60000);
        await nodes[0].stop(signal);
        const back = await joined(nodes[1], white.table, white.token);
        await eventually(() => nodes.count(white.table, "outage"));
        await back.ask("view", { seat: 0 });
        assert.equal(back.state.running, 0);
        await playInTurn([back, black], ["wQ -wS1"]);
        await stopCleanly(nodes[1]);
      },
    );
  }

  mishap(
    "a frozen node's player is not charged, and what it finds on waking is not done",
    {},
    async (nodes) => {
      const [white, black] = await timedGame(nodes, 4000);
      nodes[0].process.kill("SIGSTOP");
      white.ask("resign", { seat: 0 }).catch(() => {});
      white.socket.close();
      await black.until((state) => !isHere(state, 0));
      await sleep(3500);
      const back = await joined(nodes[1], white.table, white.token);
      assert(back.state.seats[0].clock > 2500 && back.state.running === 0);
      await playInTurn([back, black], ["wQ -wS1"]);
      nodes[0].process.kill("SIGCONT");
      const { state } = await joined(nodes[0], white.table);
      assert.deepEqual([state.status, state.ply], ["playing", 3]);
      await nodes.stop();
    },
  );

  mishap("a race's clock waits for a killed node's player", { speed: 5 }, async (nodes) => {
    const [first, second] = await across(nodes, { game: "honeycombs-race" });
    await second.until(({ you }) => you.canAct);
    await nodes[0].stop("SIGKILL");
    const { timeLeft } = await second.until(({ resumeLeft }) => resumeLeft > 0);
    await sleep(1500);
    const back = await joined(nodes[1], first.table, first.token);
    assert(timeLeft - back.state.timeLeft < 1000 && !back.state.resumeLeft);
    await stopCleanly(nodes[1]);
  });

  mishap(
    "a node that is cut off says so, holds nobody up, and catches up",
    { wires: 1 },
    async (nodes) => {
      const [white, black] = await timedGame(nodes, 60000);
      nodes[0].wire.silent = true;
      await refused(move(white, "wQ -wS1"), "store-down");
      assert.deepEqual(await Promise.all(nodes.map(health)), [503, 200]);
      assert.equal((await white.ask("ping")).cutOff, true);
      assert.equal((await black.ask("ping")).cutOff, undefined);
      const choosy = (node) =>
        once(new WebSocket(`${node.url.replace("http", "ws")}/ws?well`), "open");
      await Promise.all([assert.rejects(choosy(nodes[0]), /503/), choosy(nodes[1])]);
      const back = await joined(nodes[1], white.table, white.token);
      assert(back.state.seats[0].clock > 58000);
      await playInTurn([back, black], ["wQ -wS1"]);
      nodes[0].wire.mend();
      await white.until(({ ply }) => ply === 3);
      await white.ask("view", { seat: 0 });
      assert.equal(white.state.running, 1, "its failure must not stop the rival's clock");
      await nodes.stop();
    },
  );

  mishap(
    "while the database is down, changes are refused and no clock runs",
    { wires: 2 },
    async (nodes) => {
      const [white, black] = await timedGame(nodes, 4000);
      for (const { wire } of nodes) Object.assign(wire, { broken: true }).cut();
      await refused(move(white, "wQ -wS1"), "store-down");
      await refused(black.ask("create", { game: "hive", seats: [HERE, BOT] }), "store-down");
      await black.until(({ running }) => running === null);
      await sleep(3500);
      for (const { wire } of nodes) wire.mend();
      await eventually(async () => (await Promise.all(nodes.map(health))).join() === "200,200");
      await playInTurn([white, black], ["wQ -wS1"]);
      assert(black.state.seats[0].clock > 2500);
      await nodes.stop();
      assert.match(nodes[0].errors, /cannot store changes.*\n.*being stored again\n/);
    },
  );

  mishap(
    "a node that fails to read a table's people again keeps them, and tries later",
    { wires: 1 },
    async (nodes) => {
      const { wire } = nodes[0];
      const [white, black] = await across(nodes, { game: "hive" });
      await nodes.sql("UPDATE participants SET name = 'Renamed' WHERE seat = 1");
      // A read is tried twice.
      let failures = 0;
      wire.onSend = (bytes, far) =>
        bytes.includes("SELECT host_hash FROM tables") && failures++ < 2 && far.destroy();
      await nodes.sql(`NOTIFY waggle, 'elsewhere @!table ${white.table}'`);
      await white.until(({ seats }) => seats[1].players[0].name === "Renamed");
      assert(failures > 2);
      white.close();
      await black.until((state) => !isHere(state, 0));
      await nodes.stop();
    },
  );

  mishap("a node that drops a table no longer claims that anyone is at it", {}, async (nodes) => {
    const [{ table }] = await across(nodes, { game: "hive" });
    const claims = () => nodes.sql("SELECT count(*) FROM presence");
    assert.equal(await claims(), "2");
    await nodes.sql(`INSERT INTO events SELECT id, seq, 'ply', 0, 0, 'no move', '', 0, 0, 0, 0, 0, 0
      FROM tables; NOTIFY waggle, 'elsewhere ${table}'`);
    await eventually(async () => (await claims()) === "0");
    await nodes.stop();
  });

  for (const arrives of [true, false]) {
    mishap(
      `a commit that ${arrives ? "arrived" : "was lost"} gets a true answer, however late`,
      { wires: 1 },
      async (nodes) => {
        const { wire } = nodes[0];
        const [white, black] = await across(nodes, { game: "hive" });
        const twin = await joined(nodes[0], white.table, white.token);
        let sender;
        wire.onSend = (bytes, far) => {
          if (bytes.includes("the-key")) sender = far;
          if (far !== sender || !bytes.includes("COMMIT\0")) return false;
          if (arrives) far.write(bytes);
          Object.assign(wire, { broken: true, silent: true });
          setTimeout(wire.cut, 100);
          return true;
        };
        let answer;
        const answered = move(white, "wS1", { key: "the-key" }).then(
          ({ ply }) => (answer = ply),
          ({ code }) => (answer = code),
        );
        await eventually(() => wire.broken);
        await refused(twin.ask("resign", { seat: 0 }), "store-down");
        assert.equal(answer, undefined);
        wire.mend();
        assert.equal(await answered, arrives ? 1 : "store-down");
        assert.equal(await nodes.count(white.table, "ply"), Number(arrives));
        await move(white, "wS1", { key: "the-key" });
        await black.until(({ ply }) => ply === 1);
        assert.equal(await nodes.count(white.table, "ply"), 1);
        await nodes.stop();
      },
    );
  }
});
