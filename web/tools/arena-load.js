/**
 * An arena of scripted players, who each follow its page, play random moves and resign in the end.
 * It fails unless the results are those that the players saw, and the standings their sum.
 * Usage: arena-load.js [PLAYERS] [MINUTES] [SEATS]. Under `scripts/postgres run` it has two nodes.
 */

import assert from "node:assert/strict";
import { guest } from "../tests/support/accounts.js";
import { connect, cpuSeconds, startServer } from "../tests/support/server.js";
import { onPostgres } from "../tests/support/store.js";
import { move, sleep, stopCleanly } from "../tests/support/tables.js";
import { organise, pointsOf } from "../tests/support/tournaments.js";

const [players = 200, minutes = 2, seats = 2] = process.argv.slice(2).map(Number);
const THINKING = 1500;
const RESIGNING = 0.07;
const pick = (items) => items[Math.floor(Math.random() * items.length)];

const nodes = [await startServer({ speed: 1 })];
if (onPostgres) nodes.push(await startServer({ speed: 1, data: nodes[0].data }));
const event = await organise(await guest(nodes[0]), {
  format: "arena",
  game: seats > 2 ? "radioactive-bees" : "hive",
  clock: { initial: 180000, increment: 2000 },
  seats,
  minutes,
});
const seen = new Map();
const [waits, moveTimes] = [[], []];

async function play(client, table) {
  await client.ask("join", { table });
  const [seat] = (await client.until((state) => state.table === table)).you.seats;
  for (;;) {
    const state = await client.until(({ status, you }) => status === "over" || you.canAct);
    if (state.status === "over") return seen.set(table, state.seats);
    await sleep(Math.random() * THINKING);
    const start = performance.now();
    await (Math.random() < RESIGNING
      ? client.ask("resign", { seat })
      : move(client, pick(state.moves).text));
    moveTimes.push(performance.now() - start);
  }
}

const clients = [];
for (let index = 0; index < players; index++) {
  const node = nodes[index % nodes.length];
  const person = await event.enter(`Player ${index + 1}`, await guest(node));
  const client = await connect(node, { headers: person.headers(), checked: false });
  client.playing = Promise.resolve();
  client.socket.on("message", (data) => {
    client.traffic.length = 0;
    if (!data.subarray(0, 20).includes('"paired"')) return;
    if (client.freeAt) waits.push(performance.now() - client.freeAt);
    client.playing = client.playing.then(async () => {
      await play(client, JSON.parse(data).table);
      client.freeAt = performance.now();
    });
  });
  await event.read(client);
  clients.push(client);
}

await event.ask("startRound");
await sleep(minutes * 60000);
while ((await event.read()).status !== "finished") await sleep(1000);
await Promise.all(clients.map(({ playing }) => playing));
const state = await event.read();
const boards = state.rounds.flat();
assert.equal(boards.length, seen.size, "the answer has only the latest 2,000 boards");

const recount = Object.fromEntries(state.players.map(({ player }) => [player, []]));
for (const { table, numbers, ranks } of boards) {
  assert.deepEqual(
    ranks,
    seen.get(table).map(({ rank }) => rank),
  );
  for (const [seat, player] of numbers.entries()) {
    const beaten = ranks.reduce((sum, rank) => sum + Math.sign(rank - ranks[seat]) + 1, -1);
    recount[player].push(beaten / 2 / (ranks.length - 1));
  }
}
for (const [player, shares] of Object.entries(recount)) {
  const worth = (at) => (shares[at - 1] === 1 && shares[at - 2] === 1 ? 4 : 2);
  const points = shares.reduce((sum, share, at) => sum + share * worth(at), 0);
  assert(Math.abs(points - pointsOf(state)[player]) < 0.001, `player ${player}`);
}
const { text } = await event.ask("tournamentGames");
assert.equal(text.match(/^\[Event /gm).length, boards.length);

function spread(times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor((times.length - 1) * share)].toFixed(0);
  return `median ${at(0.5)} ms, 99% ${at(0.99)} ms`;
}
const counts = Object.values(recount).map(({ length }) => length);
const cpu = nodes.reduce((sum, node) => sum + cpuSeconds(node), 0);
console.log(`${boards.length} games, ${Math.min(...counts)} to ${Math.max(...counts)} a player`);
console.log(`${moveTimes.length} moves: ${spread(moveTimes)}`);
console.log(`From one game to the next: ${spread(waits)}`);
console.log(`${cpu.toFixed(1)} s of CPU in ${nodes.length} node(s); the standings equal a recount`);
for (const client of clients) client.close();
await Promise.all(nodes.map(stopCleanly));
