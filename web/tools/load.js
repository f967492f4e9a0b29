/**
 * A load benchmark on loopback. Each table has two players and three spectators, and makes one random
 * move a second. Usage: node web/tools/load.js [TABLES] [SECONDS] [PROGRAM]
 */

import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { startServer } from "../tests/support/server.js";
import { games, leanClient, nextMove, openTables, startGame } from "./lean-tables.js";

const tableCount = Number(process.argv[2] ?? 1000);
const seconds = Number(process.argv[3] ?? 60);
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const server = await startServer({ speed: 1, executable: process.argv[4] });
const latencies = [];
let states = 0;

const onState = () => states++;

async function openTable(index) {
  const table = {
    game: games[index % games.length],
    players: await Promise.all([1, 2].map(() => leanClient(server, { plays: true, onState }))),
    spectators: await Promise.all(
      [1, 2, 3].map(() => leanClient(server, { plays: false, onState })),
    ),
  };
  await startGame(table);
  return table;
}

async function makeMove(table) {
  const { seat, request } = await nextMove(table);
  const start = performance.now();
  await table.players[seat].ask("move", request);
  latencies.push(performance.now() - start);
}

const tables = await openTables(tableCount, openTable);

const ownDelay = monitorEventLoopDelay({ resolution: 2 });
ownDelay.enable();
const start = performance.now() + 1000;
await Promise.all(
  tables.map(async (table, index) => {
    for (let second = 0; second < seconds; second++) {
      await sleep(start + 1000 * (second + index / tableCount) - performance.now());
      await makeMove(table);
    }
  }),
);
const elapsed = (performance.now() - start) / 1000;

const status = readFileSync(`/proc/${server.process.pid}/status`, "utf8");
const peak = Number(status.match(/VmHWM:\s+(\d+)/)[1]) / 1024;
latencies.sort((a, b) => a - b);
const at = (share) => latencies[Math.ceil(share * latencies.length) - 1].toFixed(1);
console.log(
  `${5 * tableCount} connections at ${tableCount} tables, ${(latencies.length / elapsed).toFixed(0)} moves a second`,
);
console.log(`acknowledged in ms: median ${at(0.5)}, 99% ${at(0.99)}, slowest ${at(1)}`);
console.log(`${states} states were sent; the server's peak memory was ${peak.toFixed(0)} MB`);
console.log(
  `those times include this process's own pauses, of up to ${(ownDelay.max / 1e6).toFixed(0)} ms`,
);
process.exit(await server.stop());
