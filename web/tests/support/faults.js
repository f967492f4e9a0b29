/** Three nodes under play, which are killed and frozen while their database is restarted. */

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, startServer } from "./server.js";

const HUMANS = [[{ kind: "here" }], [{ kind: "friend" }]];
const SETUPS = [
  { game: "hive", seats: HUMANS, clock: { initial: 600000, increment: 0 } },
  { game: "triominos", seats: [...HUMANS, [{ kind: "bot", level: 1 }]], pause: 0 },
  { game: "honeycombs-turns", seats: HUMANS },
  { game: "radioactive-bees", seats: HUMANS },
];
const PASSING = ["store-down", "busy", "too-fast"];
const OUTDATED = ["stale", "game-over", "not-playing", "not-in-break"];
const PATIENCE = 1500;
const STUCK = 60000;
const PLIES_A_TABLE = 300;

const pick = (items) => items[Math.floor(Math.random() * items.length)];

async function inTime(promise) {
  const timer = new AbortController();
  const late = sleep(PATIENCE, null, timer).then(() => Promise.reject(new Error("no answer")));
  return Promise.race([promise, late]).finally(() => timer.abort());
}

/** Does something through any node, and then through others until it is done. */
async function atAnyNode(run, action) {
  for (;;) {
    const connecting = connect(pick(run.nodes), { checked: false });
    try {
      return await action(await inTime(connecting));
    } catch (error) {
      const passing = error.type === "error" ? PASSING.includes(error.code) : true;
      if (!passing || error instanceof assert.AssertionError || error instanceof TypeError)
        throw error;
      run.reconnections++;
      await sleep(50);
    } finally {
      connecting.then((client) => client.close()).catch(() => {});
    }
  }
}

const texts = (log) => log.map(({ ply, text }) => `${ply} ${text}`);

function assertPrefix(history, log) {
  assert.deepEqual(texts(log).slice(0, history.length), history, "a history was changed");
}

/** A move that got no answer is sent again, with its key. */
async function sendMove(run, player, client) {
  try {
    const { ply } = await inTime(client.ask("move", player.unanswered));
    run.acknowledged.push({ ...player.unanswered, table: player.table, ply });
  } catch (error) {
    if (!OUTDATED.includes(error.code)) throw error;
  }
  player.unanswered = null;
}

async function playAt(run, player, client) {
  await inTime(client.ask("join", { table: player.table, token: player.token }));
  run.resent += Boolean(player.unanswered);
  let movedAt = Date.now();
  for (let heardAt = Date.now(); ; await sleep(run.pace)) {
    if (player.unanswered) await sendMove(run, player, client);
    assertPrefix(player.history, client.log);
    if (client.log.length > player.history.length) movedAt = Date.now();
    assert(Date.now() - movedAt < STUCK, `table ${player.table} is stuck`);
    player.history = texts(client.log);
    const { status, ply, you, moves, seats } = client.state;
    if (status === "over" || ply >= PLIES_A_TABLE || ply > player.lastPly) return;
    if (run.ending) player.lastPly = Math.min(player.lastPly, ply);
    if (player.rival.done) return;
    if (status === "break" && !seats[you.viewer].ready) {
      await inTime(client.ask("ready")).catch((error) => {
        if (client.state.status === "break") throw error;
      });
    } else if (you.canAct && moves.length) {
      player.unanswered = { seat: you.viewer, move: pick(moves).text, ply, key: randomUUID() };
    } else if (Date.now() - heardAt > PATIENCE / 3) {
      heardAt = Date.now();
      await inTime(client.ask("ping"));
    }
  }
}

async function playTables(run, setup) {
  while (!run.ending) {
    const { table, token, invite } = await atAnyNode(run, (client) =>
      inTime(client.ask("create", setup)),
    );
    const players = [token, randomUUID()].map((own) => ({
      table,
      token: own,
      history: [],
      lastPly: Infinity,
    }));
    await atAnyNode(run, async (client) => {
      await inTime(client.ask("join", { table }));
      await inTime(client.ask("sit", { invite, token: players[1].token }));
    });
    run.players.push(...players);
    await Promise.all(
      players.map(async (player, index) => {
        player.rival = players[1 - index];
        await atAnyNode(run, (client) => playAt(run, player, client));
        player.done = true;
      }),
    );
  }
}

async function injure(run, index, kind) {
  const node = run.nodes[index];
  if (kind === "kill") {
    await node.stop("SIGKILL");
  } else {
    node.process.kill("SIGSTOP");
    await sleep(300 + Math.random() * 2500);
    node.process.kill("SIGCONT");
  }
  if (kind !== "kill") return;
  assert.equal(node.process.signalCode, "SIGKILL", node.errors);
  run.nodes[index] = await run.startNode();
}

async function causeFaults(run, cluster, faults, restarts) {
  for (let fault = 1; fault <= faults; fault++) {
    // Play must go on between any two faults.
    for (const before = run.acknowledged.length; run.acknowledged.length < before + 20; )
      await sleep(20);
    await injure(run, Math.floor(Math.random() * 3), fault % 2 ? "kill" : "freeze");
    if (Math.floor((fault * restarts) / faults) > Math.floor(((fault - 1) * restarts) / faults)) {
      await cluster.stop(pick(["immediate", "fast"]));
      await sleep(Math.random() * 2000);
      await cluster.start();
    }
  }
  run.ending = true;
}

async function checkStored(run, sql) {
  const stored = (
    await sql("SELECT right(key, 36) FROM events WHERE kind = 'ply' AND key <> ''")
  ).split("\n");
  assert.deepEqual(stored.sort(), run.acknowledged.map(({ key }) => key).sort());
  const uneven = `SELECT id FROM tables, LATERAL (SELECT count(*), max(seq) FROM events
    WHERE table_id = id) AS log WHERE count <> seq OR max <> seq - 1`;
  assert.equal(await sql(uneven), "");
  assert.equal(await sql("SELECT table_id FROM events WHERE text = 'time'"), "", "a flag fell");
  const reader = await run.startNode();
  for (const { table, token, history } of run.players) {
    const client = await connect(reader);
    await client.ask("join", { table, token });
    assertPrefix(history, client.log);
    client.close();
  }
  for (const node of [reader, ...run.nodes]) assert.equal(await node.stop(), 0, node.errors);
}

/** Fails unless just the acknowledged moves are stored, and each client saw a prefix of its table. */
export async function runFaults(cluster, { faults, restarts, tables, pace }) {
  const name = await cluster.create();
  const startNode = () => startServer({ database: cluster.address(name), speed: 10 });
  const nodes = await Promise.all([0, 1, 2].map(startNode));
  const run = { nodes, startNode, pace, players: [], acknowledged: [] };
  Object.assign(run, { resent: 0, reconnections: 0 });
  await Promise.all([
    causeFaults(run, cluster, faults, restarts),
    ...Array.from({ length: tables }, (_, index) => playTables(run, SETUPS[index % SETUPS.length])),
  ]);
  await checkStored(run, (text) => cluster.sql(name, text));
  return (
    `${faults} kills and freezes, ${restarts} restarts: ${run.acknowledged.length} moves at ` +
    `${run.players.length / 2} tables, ${run.reconnections} reconnections, ${run.resent} moves sent again`
  );
}
