/** The HTTP API's plumbing, and how a connection is known. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createConnection } from "node:net";
import { after, before, test } from "node:test";
import { device, guest, member, PASSWORD, signIn } from "../support/accounts.js";
import { connect, startServer } from "../support/server.js";

let server;
before(async () => {
  server = await startServer();
});
after(async () => assert.equal(await server.stop(), 0, server.errors));

const friends = { game: "hive", seats: [[{ kind: "here", name: "Me" }], [{ kind: "friend" }]] };

async function refusal(path, options) {
  const response = await device(server).fetch(path, options);
  const { code, message } = await response.json();
  assert(message);
  return `${response.status} ${code}`;
}

/** Sends bytes as they are, and gives all that comes back until the server hangs up. */
async function raw(...parts) {
  const socket = createConnection(server.port, "127.0.0.1");
  let text = "";
  socket.on("data", (data) => {
    text += data;
  });
  for (const part of parts) await new Promise((sent) => socket.write(part, sent));
  await once(socket, "close");
  return text;
}

test("a bad request gets a 4xx status, a code and a message", async () => {
  const post = (body) => refusal("/api/login", { method: "POST", body });
  assert.equal(await refusal("/api/nothing"), "404 no-such-route");
  assert.equal(await refusal("/api/me/"), "404 no-such-route");
  assert.equal(await refusal("/api/login"), "405 wrong-method");
  for (const body of ["", "{", "[]", '{"name":1,"password":"x"}', '{"name":"\\u0000"}'])
    assert.equal(await post(body), "400 bad-message", body);
  assert.equal(await post(" ".repeat(65537)), "413 too-large");
  assert.equal(await post('{"type":"me","id":3,"name":"a","password":"b"}'), "401 wrong-password");
});

test("a body may come in pieces, be absent, or be followed by another request", async () => {
  const head = "POST /api/login HTTP/1.1\r\nHost: a\r\n";
  const body = '{"name":"nobody","password":"b"}';
  const sized = `${head}Content-Length: ${body.length}\r\n`;
  const close = "Connection: close\r\n\r\n";
  assert.match(await raw(sized + close, body.slice(0, 9), body.slice(9)), /^HTTP\/1.1 401/);
  assert.match(await raw(`${head}\r\n`), /^HTTP\/1.1 400.*bad-message/s);
  assert.match(await raw(`${head}Transfer-Encoding: chunked\r\n\r\n`), /^HTTP\/1.1 411/);
  const me = "GET /api/me HTTP/1.1\r\nHost: a\r\n";
  assert.match(await raw(`${me}\r\n${me}${close}`), /"guest".*"guest"/s);
});

test("a page sets a cookie that scripts and other sites cannot use, and only once", async () => {
  const browser = device(server);
  const cookie = (await browser.fetch("/t/anything")).headers.get("set-cookie");
  assert.match(cookie, /^waggle=[\w-]{22}; Path=\/; Max-Age=\d+; HttpOnly; SameSite=Lax$/);
  assert.equal((await browser.fetch("/")).headers.get("set-cookie"), null);
  for (const headers of [{ "x-forwarded-proto": "https" }, { forwarded: "for=a;proto=https" }])
    assert.match((await device(server, headers).fetch("/")).headers.get("set-cookie"), /; Secure$/);
});

test("another site's page can ask nothing", async () => {
  const body = JSON.stringify({ name: "Mallory", password: PASSWORD });
  for (const origin of ["https://other.example", "null", `${server.url}1`])
    assert.equal(
      await refusal("/api/register", { method: "POST", body, headers: { origin } }),
      "403 forbidden",
    );
  const own = device(server, { origin: server.url });
  assert.equal((await own.fetch("/api/register", { method: "POST", body })).status, 200);
});

test("join with no token gives a user their own seats, and anyone else none", async () => {
  const [ann, visitor] = await Promise.all([member(server, "Ann"), guest(server)]);
  const { table, invite } = await (await ann.connect()).ask("create", friends);
  const sitter = await visitor.connect();
  await sitter.ask("join", { table });
  await sitter.ask("sit", { invite, name: "Ann" });

  const seatsOf = async (client) => {
    await client.ask("join", { table });
    return client.state.you.seats;
  };
  const bearer = (token) => connect(server, { headers: { authorization: `Bearer ${token}` } });
  assert.deepEqual(await seatsOf(await (await signIn(server, "aNN")).connect()), [0]);
  assert.deepEqual(await seatsOf(await bearer(ann.cookie.split("=")[1])), [0]);
  assert.deepEqual(await seatsOf(await visitor.connect()), [1]);
  assert.deepEqual(await seatsOf(await (await guest(server)).connect()), []);
  assert.deepEqual(await seatsOf(await connect(server)), []);
  await assert.rejects(seatsOf(await bearer("x".repeat(22))), { code: "signed-out" });
  assert.deepEqual(
    sitter.state.seats.map(({ players: [{ name, account }] }) => [name, account]),
    [
      ["Ann", "member"],
      ["Ann", undefined],
    ],
  );
});
