/**
 * Plays all six games on loopback for a long time, with people who drop their connections and return,
 * spectators, bots and reviews. It fails on any error, on a lost move, and on memory that keeps
 * growing. Usage: node web/tools/soak.js [MINUTES] [TABLES]
 */

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { connect, startServer } from "../tests/support/server.js";

const minutes = Number(process.argv[2] ?? 20);
const tableCount = Number(process.argv[3] ?? 36);
const end = Date.now() + minutes * 60000;

const SPEED = 10;
const DROP_CHANCE = 0.05;
const REVIEW_CHANCE = 0.05;
/** Random Hive seldom ends by itself. */
const RESIGN_AT = 400;
const GROWTH_ALLOWED = 1.1;

/** What a player is rightly told when the table has moved on while the request was on its way. */
const TOO_LATE = ["stale", "not-playing", "not-your-turn", "game-over", "busy"];

const [HERE, FRIEND] = [[{ kind: "here" }], [{ kind: "friend" }]];
const bot = (level) => [{ kind: "bot", level }];
const setups = [
  { game: "hive", seats: [HERE, FRIEND], clock: { initial: 600000, increment: 2000 } },
  { game: "hive", seats: [HERE, bot(3)], options: { type: "Base+MLP" } },
  { game: "triominos", seats: [HERE, FRIEND, bot(4)], options: { target: "100" } },
  { game: "honeycombs-turns", seats: [HERE, bot(3), FRIEND], pause: 0 },
  { game: "honeycombs-race", seats: [HERE, bot(2)] },
  { game: "honeycombs-puzzle", seats: [HERE] },
  { game: "radioactive-bees", seats: [HERE, FRIEND] },
  { game: "radioactive-bees", seats: [HERE, bot(4), FRIEND, bot(2)] },
];

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const pick = (list) => list[Math.floor(Math.random() * list.length)];

let server = await startServer({ speed: SPEED });
const counts = { games: 0, moves: 0, drops: 0, resent: 0, reviews: 0 };
/** For each table, the moves that were acknowledged, by their ply. */
const promised = new Map();

async function visit(table, token) {
  const client = await connect(server);
  await client.ask("join", { table, token });
  return client;
}

function assertKept(table, { log }, moves) {
  const stored = new Map(log.map(({ ply, text }) => [ply, text]));
  for (const [ply, text] of moves)
    assert.equal(stored.get(ply), text, `table ${table} lost ply ${ply}`);
}

async function unlessTooLate(request) {
  try {
    return await request;
  } catch (error) {
    if (!TOO_LATE.includes(error.code)) throw error;
    return null;
  }
}

async function comeBack(client, table, token) {
  const earlier = [...promised.get(table)];
  client.close();
  counts.drops++;
  await sleep(Math.random() * 1500);
  const again = await visit(table, token);
  assertKept(table, again, earlier);
  return again;
}

async function chooseMove(client) {
  const { moves, ply, you } = client.state;
  const request = { seat: you.viewer, key: randomUUID() };
  if (moves.length) return { ...request, move: pick(moves).text, ply };
  const hint = await unlessTooLate(client.ask("hint", { seat: you.viewer }));
  return hint?.move && { ...request, move: hint.move.text };
}

/** Now and then the connection is cut with the move on its way. Gives the client to go on with. */
async function makeMove(client, table, token) {
  const request = await chooseMove(client);
  if (!request) return client;
  if (Math.random() < DROP_CHANCE) {
    client.ask("move", request).catch(() => {});
    await sleep(Math.random() * 3);
    client = await comeBack(client, table, token);
    counts.resent++;
  }
  const answer = await unlessTooLate(client.ask("move", request));
  if (!answer) return client;
  if (request.ply !== undefined) assert.equal(answer.ply, request.ply + 1, "played twice");
  promised.get(table).set(answer.ply, request.move);
  counts.moves++;
  return client;
}

async function play(table, token) {
  let client = await visit(table, token);
  while (client.state.status !== "over" && Date.now() < end) {
    const { status, you, seats, ply, game } = client.state;
    const [seat] = you.seats;
    if (status === "break" && !seats[seat].ready) await unlessTooLate(client.ask("ready"));
    else if (game === "hive" && ply > RESIGN_AT)
      await unlessTooLate(client.ask("resign", { seat }));
    else if (you.canAct) client = await makeMove(client, table, token);
    else if (Math.random() < DROP_CHANCE / 5) client = await comeBack(client, table, token);
    client.traffic.length = 0;
    await sleep(100 + Math.random() * 300);
  }
  const over = client.state.status === "over";
  client.close();
  return over;
}

async function watch(table) {
  const client = await visit(table);
  await sleep(Math.random() * 5000);
  client.close();
}

/** Leaves in the middle of the review, as a long one would take the time of many games. */
async function review(table, game) {
  const client = await connect(server);
  const { analysis } = await client.ask("analyse", { table });
  if (client.hello.games.find(({ name }) => name === game).analysed)
    await Promise.race([unlessTooLate(client.ask("review", { analysis })), sleep(2000)]);
  counts.reviews++;
  client.close();
}

async function playGame(setup) {
  const maker = await connect(server);
  const { table, token, invite } = await maker.ask("create", setup);
  maker.close();
  promised.set(table, new Map());
  const tokens = [token];
  for (const _ of setup.seats.filter((seat) => seat === FRIEND)) {
    const friend = await visit(table);
    tokens.push((await friend.ask("sit", { invite })).token);
    friend.close();
  }
  const [over] = await Promise.all([...tokens.map((each) => play(table, each)), watch(table)]);
  counts.games += over;
  if (over && Math.random() < REVIEW_CHANCE) await review(table, setup.game);
}

function megabytes() {
  const status = readFileSync(`/proc/${server.process.pid}/status`, "utf8");
  return Number(status.match(/VmRSS:\s+(\d+)/)[1]) / 1024;
}

const memory = [];
const sampler = setInterval(() => memory.push(megabytes()), minutes * 300);
await Promise.all(
  Array.from({ length: tableCount }, async (_, first) => {
    for (let index = first; Date.now() < end; index++)
      await playGame(setups[index % setups.length]);
  }),
);
clearInterval(sampler);
assert.equal(await server.stop(), 0);
assert.equal(server.errors, "");

server = await startServer({ data: server.data, speed: SPEED });
for (const [table, moves] of promised) {
  const client = await visit(table);
  assertKept(table, client, moves);
  client.close();
}
assert.equal(await server.stop(), 0);

const fifth = Math.floor(memory.length / 5);
const medians = [0, 1, 2, 3, 4].map(
  (part) => memory.slice(part * fifth, (part + 1) * fifth).sort((a, b) => a - b)[fifth >> 1],
);
console.log(`${minutes} minutes at ${tableCount} tables:`, counts);
console.log(`no error, and no move lost at any of ${promised.size} tables, also after a restart`);
console.log(
  `median memory in each fifth of the time: ${medians.map((each) => each.toFixed(1))} MB`,
);
assert(medians[4] <= medians[1] * GROWTH_ALLOWED, "the memory is not flat");
