/**
 * Times each round of a large Swiss, from the request until its tables are stored, and the longest
 * that the server's loop kept a ping waiting. Usage: swiss-bench.js [PLAYERS] [SEATS] [ROUNDS]
 */

import { guest } from "../tests/support/accounts.js";
import { connect, cpuSeconds, startServer } from "../tests/support/server.js";
import { sleep } from "../tests/support/tables.js";
import { games, organise } from "../tests/support/tournaments.js";

const [players = 500, seats = 2, rounds = 9] = process.argv.slice(2).map(Number);
const server = await startServer();
const game = seats > 2 ? "triominos" : "hive";
const event = await organise(await guest(server), { game, seats, rounds });
const pinger = await connect(server);
await event.enterAll(players);

let slowest = 0;
for (let round = 1; round <= rounds; round++) {
  const [start, cpu] = [performance.now(), cpuSeconds(server)];
  let took;
  let stall = 0;
  const started = event.ask("startRound").finally(() => {
    took = performance.now() - start;
  });
  for (; !took; await sleep(2)) {
    const sent = performance.now();
    await pinger.ask("ping");
    stall = Math.max(stall, performance.now() - sent);
  }
  await started;
  const used = 1000 * (cpuSeconds(server) - cpu);
  const [time, work, wait] = [took, used, stall].map((each) => each.toFixed(0));
  console.log(`Round ${round}: ${time} ms, with ${work} ms of CPU; the slowest ping ${wait} ms`);
  slowest = Math.max(slowest, took);
  for (const { board, numbers } of games((await event.read()).rounds[round - 1])) {
    const ranks = numbers.map(() => 1 + Math.floor(Math.random() * 4));
    await event.ask("setResult", { board, ranks });
  }
}
pinger.close();
await server.stop();
process.exitCode = slowest < 1000 ? 0 : 1;
