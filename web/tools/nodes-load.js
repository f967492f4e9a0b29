/**
 * Compares SQLite, and PostgreSQL with one node and with two, on loopback. Each table has a clock and
 * two rivals, on different nodes if there are two, and makes a random move every two seconds.
 * Usage: node web/tools/nodes-load.js [TABLES] [SECONDS]
 */

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { startCluster } from "../tests/support/cluster.js";
import { startServer } from "../tests/support/server.js";
import { games, leanClient, nextMove, openTables, startGame } from "./lean-tables.js";

const [tableCount = 1000, seconds = 60] = process.argv.slice(2).map(Number);
const MOVE_INTERVAL = 2000;
const TARGET = 100;
const PING_ROUNDS = 20;
const clock = { initial: 3600000, increment: 0 };

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Microseconds, of a process and of all that it has started. The kernel counts in hundredths. */
function cpuTime(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return 10000 * sum(fields.slice(11, 15).map(Number)) + sum(children.map(cpuTime));
  } catch (error) {
    if (error.code !== "ENOENT" && error.code !== "ESRCH") throw error;
    return 0;
  }
}

async function openTable(nodes, index) {
  const table = { game: games[index % games.length], clock, spectators: [] };
  table.players = await Promise.all(
    [0, 1].map((seat) =>
      leanClient(nodes[(index + seat) % nodes.length], {
        plays: true,
        onState: () => table.onState?.(),
      }),
    ),
  );
  await startGame(table);
  return table;
}

/** From sending a move until the rival has a state that holds it. */
async function timeMove(table) {
  const { seat, request } = await nextMove(table);
  const rival = table.players[1 - seat];
  const before = Number(rival.field("ply"));
  const start = performance.now();
  const seen = new Promise((resolve) => {
    table.onState = () => Number(rival.field("ply")) > before && resolve(performance.now() - start);
  });
  await table.players[seat].ask("move", request);
  return seen;
}

async function play(tables, duration) {
  const start = performance.now() + 100;
  const latencies = [];
  await Promise.all(
    tables.map(async (table, index) => {
      for (let at = (MOVE_INTERVAL * index) / tables.length; at < duration; at += MOVE_INTERVAL) {
        await sleep(start + at - performance.now());
        latencies.push(await timeMove(table));
      }
    }),
  );
  const rate = (1000 * latencies.length) / (performance.now() - start);
  return { latencies: latencies.sort((a, b) => a - b), rate };
}

async function measure(label, nodes, postmaster) {
  const nodeTime = () => sum(nodes.map((node) => cpuTime(node.process.pid)));
  const times = () => [nodeTime(), postmaster ? cpuTime(postmaster) : 0];
  const tables = await openTables(tableCount, (index) => openTable(nodes, index));
  await play(tables, MOVE_INTERVAL);
  const before = times();
  const { latencies, rate } = await play(tables, 1000 * seconds);
  const after = times();
  const players = tables.flatMap((table) => table.players);
  for (let round = 0; round < PING_ROUNDS; round++)
    await Promise.all([sleep(50), ...players.map((player) => player.ask("ping"))]);
  const ping = (nodeTime() - after[0]) / PING_ROUNDS / players.length;
  const peak = ({ process: { pid } }) =>
    readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] / 1024;
  const memory = Math.max(...nodes.map(peak));
  await Promise.all(nodes.map((node) => node.stop()));

  const at = (share) => latencies[Math.ceil(share * latencies.length) - 1];
  const [node, database] = after.map((time, index) => (time - before[index]) / latencies.length);
  const cells = [rate, at(0.5), at(0.99), at(1), node, database, ping, memory];
  console.log(`| ${label} | ${cells.map((cell) => cell.toFixed(cell < 10 ? 1 : 0)).join(" | ")} |`);
  if (at(0.99) > TARGET) process.exitCode = 1;
}

console.log(`${2 * tableCount} connections, ${seconds} s each, load average ${loadavg()[0]}\n`);
console.log(
  "| Store | Moves a second | Median, ms | 99%, ms | Slowest, ms | Nodes' µs a move |" +
    " PostgreSQL's µs a move | µs a ping | A node's MB |\n|---|---|---|---|---|---|---|---|---|",
);
await measure("SQLite", [await startServer({ speed: 1 })]);

const cluster = await startCluster("-c fsync=on");
const password = randomUUID();
const postmaster = Number.parseInt(readFileSync(`${cluster.folder}/data/postmaster.pid`), 10);
await cluster.sql("postgres", `ALTER ROLE waggle PASSWORD '${password}'`);
for (const [label, length] of Object.entries({ "one node": 1, "two nodes": 2 })) {
  const database = `postgresql://waggle:${password}@127.0.0.1:${cluster.port}/${await cluster.create()}`;
  const nodes = await Promise.all(
    Array.from({ length }, () => startServer({ database, speed: 1 })),
  );
  await measure(`PostgreSQL, ${label}`, nodes, postmaster);
}
if (process.exitCode) console.log(`\nFewer than 99% of moves took ${TARGET} ms or less.`);
