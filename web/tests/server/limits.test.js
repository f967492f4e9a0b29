/** HTTP, bad messages, and the limits. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import WebSocket from "ws";
import { capped, connect, startServer } from "../support/server.js";
import { sql } from "../support/store.js";
import {
  BOT,
  HERE,
  joined,
  move,
  refused,
  seatAll,
  sharedServer,
  sleep,
  stopCleanly,
} from "../support/tables.js";

const server = await sharedServer({
  speed: 1000,
  launcher: capped(),
  flags: ["--origin", "https://club.example", "--workers", 2],
});
const setup = { game: "hive", seats: [HERE, HERE] };

async function statusOf(path) {
  const [response] = await once(get({ host: "127.0.0.1", port: server.port, path }), "response");
  response.resume();
  return response.statusCode;
}

async function answerTo(client, data) {
  client.socket.send(data);
  return JSON.parse((await once(client.socket, "message"))[0]);
}

test("pages come with a Content-Security-Policy, and only from the client's own files", async () => {
  const page = await fetch(`${server.url}/t/anything`);
  assert.match(
    page.headers.get("content-security-policy"),
    /default-src 'self'.*frame-ancestors 'none'/,
  );
  assert.equal(page.headers.get("content-encoding"), "gzip");
  const script = (await page.text()).match(/src="([^"]+\.js)"/)[1];
  assert.match(
    (await fetch(new URL(script, server.url))).headers.get("content-type"),
    /javascript/,
  );
  assert.equal(await statusOf("/healthz"), 200);
  assert.equal(await statusOf("/assets/../../waggle.db"), 404);
  assert.equal((await fetch(server.url, { method: "HEAD" })).status, 200);
  assert.equal((await fetch(server.url, { method: "POST" })).status, 405);
});

test("another site cannot open the socket", async () => {
  for (const origin of ["https://elsewhere.example", "null", `${server.url}.example`]) {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws`, { origin });
    assert.match((await once(socket, "error"))[0].message, /403/);
  }
  for (const origin of [server.url, "https://club.example"])
    assert.equal((await connect(server, { origin })).hello.protocol, 1);
});

test("bad messages get an error that names the field", async () => {
  const client = await connect(server);
  for (const text of [
    "",
    "{",
    "[1]",
    "[".repeat(5000),
    '{"type":"ping","type":"ping"}',
    '{"type":"\\u0000"}',
  ])
    assert.equal((await answerTo(client, text)).code, "bad-message");
  const cases = [
    ["dance", {}, "type"],
    ["create", { ...setup, seats: [] }, "seats"],
    ["create", { ...setup, seats: [HERE, [{ kind: "bot", level: 6 }]] }, "level"],
    ["create", { ...setup, options: { type: 3 } }, "type"],
    ["create", { ...setup, clock: { initial: -1 } }, "initial"],
    ["join", { table: 7 }, "table"],
    ["list", { tables: Array(101).fill("a") }, "tables"],
    ["tiles", { data: "!" }, "data"],
  ];
  for (const [type, fields, field] of cases)
    await assert.rejects(client.ask(type, fields), { code: "bad-message", args: [field] });
  await refused(client.ask("create", { ...setup, game: "chess" }), "unknown-game");
  await refused(client.ask("create", { ...setup, options: { type: "Base+X" } }), "bad-game-type");
  await refused(client.ask("record"), "not-joined");
});

test("any value in any field is answered", async () => {
  const values = [
    null,
    true,
    -1,
    0,
    1,
    2,
    3,
    1.5,
    2 ** 40,
    "",
    "x",
    "draw",
    "takeback",
    "pass",
    "é".repeat(300),
    [],
    [[]],
    {},
  ];
  const types =
    "create sit list tiles move view look hint claim release ready offer answer resign replace rematch record".split(
      " ",
    );
  const keys =
    "game seats options clock pause invite name tables data seat move key ply kind accept level".split(
      " ",
    );
  let seed = 1;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  for (const { name } of (await connect(server)).hello.games) {
    const [client] = await seatAll(server, { game: name, seats: [HERE, HERE] });
    for (let round = 0; round < 300; round++) {
      const type = pick(types);
      if (type === "hint" && round % 8) continue;
      const fields = Object.fromEntries(
        keys.map((key) => [key, key === "seat" && round % 2 ? 0 : pick(values)]),
      );
      await client.ask(type, fields).catch((error) => assert.equal(error.type, "error"));
    }
  }
});

test("a message that is too large is refused, and its connection closed", async () => {
  const client = await connect(server);
  const closed = once(client.socket, "close");
  assert.equal(
    (await answerTo(client, JSON.stringify({ type: "ping", pad: "x".repeat(65000) }))).type,
    "ok",
  );
  assert.equal((await answerTo(client, "x".repeat(66000))).code, "too-large");
  await closed;
});

test("a client that does not read holds nobody up, and is dropped", async () => {
  const [player] = await seatAll(server, { game: "honeycombs-puzzle", seats: [HERE] });
  const slow = await joined(server, player.table);
  const idle = await joined(server, player.table);
  slow.socket.pause();
  idle.socket.pause();
  for (let ply = 0; ply < 1000; ply++) await move(player, ply % 2 ? "lift 0,0" : "bbdbfw@0,0");
  idle.socket.resume();
  await idle.until(({ ply }) => ply === 1000);
  assert.equal(idle.log.length, 1000);
  assert(idle.traffic.length < 1000, "the states that it missed were not kept for it");

  for (let batch = 0; batch < 2000 && player.state.spectators === 2; batch++) {
    for (let request = 0; request < 20; request++) slow.socket.send('{"type":"record"}');
    await player.ask("ping");
  }
  await player.until(({ spectators }) => spectators === 1);
  slow.close();
});

test("requests, connections and hints are limited, and tables are not", async () => {
  const small = await startServer({
    speed: 1,
    launcher: capped(),
    flags: ["--max-connections", 3, "--max-tables", 2, "--workers", 1],
  });
  const clients = [await connect(small), await connect(small), await connect(small)];
  const extra = await connect(small);
  assert.equal(JSON.parse(extra.traffic[0]).code, "server-full");

  const made = [];
  for (const client of clients.slice(0, 2)) {
    made.push(await client.ask("create", { game: "hive", seats: [HERE, BOT] }));
    await client.ask("join", made.at(-1));
  }
  await clients[2].ask("join", await clients[2].ask("create", setup));

  const hint = clients[0].ask("hint", { seat: 0 });
  await refused(clients[0].ask("hint", { seat: 0 }), "busy");
  await hint;

  const answers = await Promise.allSettled(
    Array.from({ length: 400 }, () => clients[2].ask("ping")),
  );
  assert(answers.filter(({ reason }) => reason?.code === "too-fast").length > 200);
  await sleep(200);
  await clients[2].ask("ping");
  await stopCleanly(small);
});

test("an idle table leaves memory", async () => {
  const [client] = await seatAll(server, setup);
  await move(client, "wQ");
  await client.ask("leave");
  // Only a table that is read from the disk again can show a change that was made there.
  const change = `UPDATE events SET text = 'wS1' WHERE table_id = '${client.table}' AND kind = 'ply'`;
  sql(server, change);
  await sleep(2500);
  assert.equal((await joined(server, client.table)).log[0].text, "wS1");
});
