/**
 * A load benchmark on loopback. Each table has two players and three spectators, and makes one random
 * move a second. Usage: node web/tools/load.js [TABLES] [SECONDS]
 */

import { once } from "node:events";
import { readFileSync } from "node:fs";
import WebSocket from "ws";
import { connect, startServer } from "../tests/support/server.js";

const tableCount = Number(process.argv[2] ?? 1000);
const seconds = Number(process.argv[3] ?? 60);
const games = ["hive", "triominos", "honeycombs-turns", "radioactive-bees"];
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const server = await startServer({ speed: 1 });
const latencies = [];
let watched = 0;

/** A spectator's messages are counted, and not parsed, to leave the processor to the server. */
async function spectator() {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws`, {
    skipUTF8Validation: true,
  });
  await once(socket, "message");
  socket.on("message", () => watched++);
  return socket;
}

async function startGame({ game, players, spectators }) {
  const seats = [[{ kind: "here" }], [{ kind: "friend" }]];
  const { table, token, invite } = await players[0].ask("create", { game, seats, pause: 0 });
  await players[0].ask("join", { table, token });
  await players[1].ask("join", { table });
  await players[1].ask("sit", { invite });
  for (const socket of spectators) socket.send(JSON.stringify({ type: "join", table }));
}

async function openTable(index) {
  const table = {
    game: games[index % games.length],
    players: [await connect(server), await connect(server)],
    spectators: [await spectator(), await spectator(), await spectator()],
  };
  await startGame(table);
  return table;
}

async function makeMove(table) {
  const { players } = table;
  for (const player of players) player.traffic.length = 0;
  if (players[0].state.status === "over") await startGame(table);
  if (players[0].state.status === "break")
    await Promise.all(players.map((player) => player.ask("ready")));
  const { turn, ply } = await players[0].until((state) => state.turn.must.length);
  const [seat] = turn.must;
  const { moves } = await players[seat].until((state) => state.ply === ply && state.you.canAct);
  const start = performance.now();
  const move = moves[Math.floor(Math.random() * moves.length)].text;
  await players[seat].ask("move", { seat, move, ply, key: `ply ${ply}` });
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
console.log(
  `${watched} messages to spectators; the server's peak memory was ${peak.toFixed(0)} MB`,
);
process.exit(await server.stop());
