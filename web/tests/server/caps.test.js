/** The server's limits, with its memory and CPU time capped. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { createConnection } from "node:net";
import { test } from "node:test";
import { capped, connect, startServer } from "../support/server.js";
import { sql } from "../support/store.js";
import { importGame, upload } from "../support/study.js";
import {
  FRIEND,
  HERE,
  joined,
  move,
  refused,
  seatAll,
  sharedServer,
  stopCleanly,
} from "../support/tables.js";

const server = await sharedServer({
  speed: 1000,
  launcher: capped(),
  flags: ["--max-tables", 1, "--workers", 1],
});
const setup = { game: "hive", seats: [HERE, HERE] };

async function create(fields) {
  const client = await connect(server);
  return client.ask("create", { ...setup, ...fields }).finally(client.close);
}

const badField = (request, field) =>
  assert.rejects(request, { code: "bad-message", args: [field] });

test("clocks, pauses, seats and teams", async () => {
  const clock = { initial: 3 * 3600 * 1000, increment: 180000 };
  const turns = { game: "honeycombs-turns", pause: 10000, seats: [[...HERE, ...HERE], HERE] };
  await create({ clock });
  await create(turns);
  await badField(create({ clock: { ...clock, initial: clock.initial + 1 } }), "initial");
  await badField(create({ clock: { ...clock, initial: 999 } }), "initial");
  await badField(create({ clock: { ...clock, increment: 180001 } }), "increment");
  await badField(create({ ...turns, pause: 10001 }), "pause");
  await badField(create({ ...turns, seats: Array(5).fill(HERE) }), "seats");
  await badField(create({ ...turns, seats: [Array(3).fill(HERE[0]), HERE] }), "seats");
});

test("names, tokens and keys", async () => {
  const { table, invite } = await create({ seats: [FRIEND, HERE] });
  const client = await joined(server, table);
  await badField(client.ask("sit", { invite, token: "t".repeat(65) }), "token");
  await badField(client.ask("sit", { invite, token: "t".repeat(21) }), "token");
  await client.ask("sit", { invite, token: "t".repeat(64), name: "🐝".repeat(25) });
  assert.equal(client.state.seats[0].players[0].name, "🐝".repeat(24));
  await badField(move(client, "wQ", { key: "k".repeat(41) }), "key");
  await move(client, "wQ", { key: "k".repeat(40) });
  await client.ask("leave");
});

test("spectators fill a table, and a player still gets in", async () => {
  const { table, token } = await create();
  const clients = await Promise.all(Array.from({ length: 500 }, () => connect(server)));
  await Promise.all(clients.map((client) => client.ask("join", { table })));
  await refused(joined(server, table), "server-full");
  const player = await joined(server, table, token);
  for (const client of clients) client.close();
  await player.until(({ spectators }) => spectators === 0);
  await player.ask("leave");
});

test("a seat's own connections fill a table too", async () => {
  const { table, token } = await create();
  const clients = await Promise.all(Array.from({ length: 1000 }, () => connect(server)));
  await Promise.all(clients.map((client) => client.ask("join", { table, token })));
  await refused(joined(server, table, token), "server-full");
  await Promise.all(clients.map((client) => client.ask("leave").finally(client.close)));
});

test("past its spare sockets, a full server answers 503", async () => {
  const small = await startServer({ launcher: capped(), flags: ["--max-connections", 1] });
  const idle = Array.from({ length: 256 }, () => createConnection(small.port, "127.0.0.1"));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  const last = await connect(small);
  assert(last.hello);
  const [response] = await once(get(`${small.url}/healthz`), "response");
  assert.equal(response.resume().statusCode, 503);
  await last.ask("ping");
  for (const socket of idle) socket.destroy();
  await stopCleanly(small);
});

test("all uploads together", async () => {
  const small = await startServer({ speed: 1000, launcher: capped(), flags: ["--max-uploads", 8] });
  const clients = await Promise.all(Array.from({ length: 9 }, () => connect(small)));
  const late = clients.pop();
  const megabyte = Buffer.alloc(1 << 20, " ");
  const neverFits = Buffer.alloc((8 << 20) + 1, " ");
  await assert.rejects(upload(late, neverFits), { code: "file-too-large", args: ["8"] });
  await upload(late, "");
  await Promise.all(clients.map((client) => upload(client, megabyte)));
  await refused(upload(late, "w"), "busy");
  await upload(clients[0], "wQ");
  await upload(late, "wQ");
  await stopCleanly(small);
});

test("a table's last event is taken, the next is not, and the game can still be ended", async () => {
  const [first] = await seatAll(server, { ...setup, options: { repetition: "off" } });
  for (const text of ["wQ", "bQ wQ-", "wA1 -wQ", "bA1 bQ-"]) await move(first, text);
  await first.ask("leave");
  // Opening another table sends this one to the disk, where ten thousand plies are quicker added.
  await first.ask("join", await create());
  await first.ask("leave");
  const shuffle = ["wA1 \\wQ", "bA1 bQ/", "wA1 -wQ", "bA1 bQ-"];
  const events = `FROM events WHERE table_id = '${first.table}'`;
  sql(
    server,
    `CREATE TEMP TABLE more AS WITH RECURSIVE
       numbers (value) AS (SELECT 0 UNION ALL SELECT value + 1 FROM numbers WHERE value < 9992)
       SELECT events.*, value FROM numbers, events
       WHERE table_id = '${first.table}' AND seq = (SELECT max(seq) ${events});
     UPDATE more SET seq = seq + 1 + value, seat = value % 2, key = '',
       text = CASE value % 4 ${shuffle.map((text, at) => `WHEN ${at} THEN '${text}'`).join(" ")} END;
     ALTER TABLE more DROP COLUMN value;
     INSERT INTO events SELECT * FROM more`,
  );
  const client = await joined(server, first.table, first.token);
  assert.equal((await move(client, shuffle[1])).ply, 9998);
  await refused(move(client, shuffle[2]), "too-many-plies");
  await client.ask("resign", { seat: 0 });
  assert.equal(client.state.status, "over");
  await client.ask("leave");
});

test("uploads, analyses and puzzles", async () => {
  const client = await connect(server);
  await refused(upload(client, Buffer.alloc((32 << 20) + 1, " ")), "file-too-large");
  await refused(importGame(client, `wQ {${"x".repeat(1 << 20)}}`), "analysis-too-large");
  await badField(client.ask("analyses", { analyses: Array(101).fill("a") }), "analyses");
  await badField(client.ask("puzzle", { level: 10001 }), "level");
  await badField(client.ask("hand", { day: 1000001 }), "day");
  client.close();
});
