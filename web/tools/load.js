/**
 * A load benchmark on loopback. Each table has two players and three spectators, and makes one random
 * move a second. Usage: node web/tools/load.js [TABLES] [SECONDS] [PROGRAM]
 */

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import WebSocket from "ws";
import { startServer } from "../tests/support/server.js";

const tableCount = Number(process.argv[2] ?? 1000);
const seconds = Number(process.argv[3] ?? 60);
const games = ["hive", "triominos", "honeycombs-turns", "radioactive-bees"];
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const server = await startServer({ speed: 1, executable: process.argv[4] });
const latencies = [];
let states = 0;

/**
 * A client that keeps its last state as bytes, and reads only what it needs from them. Parsing them
 * all would make this process's garbage collector, and not the server, the thing that is measured.
 */
async function leanClient({ plays }) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws`, {
    skipUTF8Validation: true,
  });
  await once(socket, "message");
  const client = {
    ask: (type, fields) =>
      new Promise((resolve, reject) => {
        client.answer = (reply) =>
          reply.type === "ok" ? resolve(reply) : reject(new Error(reply.message));
        socket.send(JSON.stringify({ type, ...fields }));
      }),
    field(key) {
      const start = client.state.indexOf(`"${key}":`) + key.length + 3;
      return client.state.toString("latin1", start, start + 16).match(/\w+|\]/)[0];
    },
    randomMove() {
      const [first, end] = [client.state.indexOf('"moves":['), client.state.indexOf('"log":{')];
      const start =
        client.state.lastIndexOf(
          '"text":',
          first + 10 + Math.floor(Math.random() * (end - first - 20)),
        ) + 7;
      return JSON.parse(
        client.state.toString("latin1", start, client.state.indexOf('"', start + 1) + 1),
      );
    },
  };
  socket.on("message", (bytes) => {
    if (bytes.toString("latin1", 9, 14) !== "state") return client.answer(JSON.parse(bytes));
    if (plays) client.state = bytes;
    states++;
  });
  return client;
}

async function startGame({ game, players, spectators }) {
  const seats = [[{ kind: "here" }], [{ kind: "friend" }]];
  const { table, token, invite } = await players[0].ask("create", { game, seats, pause: 0 });
  await players[0].ask("join", { table, token });
  await players[1].ask("join", { table });
  await players[1].ask("sit", { invite });
  await Promise.all(spectators.map((spectator) => spectator.ask("join", { table })));
}

async function openTable(index) {
  const table = {
    game: games[index % games.length],
    players: await Promise.all([1, 2].map(() => leanClient({ plays: true }))),
    spectators: await Promise.all([1, 2, 3].map(() => leanClient({ plays: false }))),
  };
  await startGame(table);
  return table;
}

async function makeMove(table) {
  const { players } = table;
  if (players[0].field("status") === "over") await startGame(table);
  if (players[0].field("status") === "break")
    await Promise.all(players.map((player) => player.ask("ready")));
  const isDue = (player) =>
    player.field("canAct") === "true" &&
    players.every((other) => other.field("ply") === player.field("ply"));
  while (!players.some(isDue)) await sleep(5);
  const seat = players.findIndex(isDue);
  const request = {
    seat,
    move: players[seat].randomMove(),
    key: `ply ${players[seat].field("ply")}`,
  };
  const start = performance.now();
  await players[seat].ask("move", request);
  latencies.push(performance.now() - start);
}

const tables = [];
while (tables.length < tableCount) {
  const batch = Math.min(50, tableCount - tables.length);
  tables.push(
    ...(await Promise.all(
      Array.from({ length: batch }, (_, index) => openTable(tables.length + index)),
    )),
  );
}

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
