/** Chat at a table, blocks and reports. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { device, guest, member, PASSWORD, signIn } from "../support/accounts.js";
import { program } from "../support/server.js";
import { pushed, secondNode, sitDown } from "../support/social.js";
import { dump, sql, storeFlags } from "../support/store.js";
import { refused, sharedServer } from "../support/tables.js";

const server = await sharedServer();
const other = await secondNode(server);

const said = (lines) => lines.map(({ phrase, text }) => phrase ?? text);

async function watch(user, table) {
  const socket = await user.connect(other);
  await socket.ask("join", { table });
  return socket;
}

async function meetStrangers(one, two) {
  const { challenge } = await one.ask("challenge", { game: "hive" });
  return (await two.ask("acceptChallenge", { challenge })).table;
}

test("the spectators' chat is kept from the players until the end, and theirs stays theirs", async () => {
  const [ann, ben, cat] = await Promise.all([guest(server), guest(server), guest(server)]);
  const table = await sitDown([ann, ben]);
  const [benThere, catThere] = [await watch(ben, table), await watch(cat, table)];
  await cat.ask("say", { table, text: "play the ant" });
  await pushed(catThere, "chatChanged");
  await ann.ask("say", { table, text: "hello" });
  await pushed(benThere, "chatChanged");

  const { players, spectators } = await benThere.ask("chat", { table });
  assert.deepEqual([said(players), spectators], [["hello"], []]);
  assert.deepEqual([players[0].name, players[0].seat, players[0].own], ["P0", 0, false]);
  assert.equal(benThere.traffic.filter((text) => text.includes("chatChanged")).length, 1);

  await benThere.ask("resign", { seat: 1 });
  assert.deepEqual(said((await benThere.ask("chat", { table })).spectators), ["play the ant"]);
  for (const reader of [cat, device(server)])
    assert.deepEqual((await reader.ask("chat", { table })).players, []);
  benThere.close();
  catThere.close();
});

test("strangers have set phrases until both allow more, which lasts", async () => {
  const [ann, ben, cat] = await Promise.all([guest(server), guest(server), guest(server)]);
  const table = await meetStrangers(ann, ben);
  const typing = (at) =>
    Promise.all([ann, ben].map(async (user) => (await user.ask("chat", { table: at })).typing));
  await ann.ask("say", { table, phrase: "goodLuck" });
  await refused(ann.ask("say", { table, phrase: "anything" }), "bad-message");
  await refused(ann.ask("say", { table, phrase: "hello", text: "and more" }), "bad-message");
  await ann.ask("allowChat", { table, allow: true });
  assert.deepEqual(await typing(table), ["offered", "asked"]);
  for (const user of [ann, ben, cat])
    await refused(user.ask("say", { table, text: "hi" }), "phrases-only");
  await refused(cat.ask("allowChat", { table, allow: true }), "not-your-seat");

  await ben.ask("allowChat", { table, allow: true });
  await ben.ask("say", { table, text: "hi" });
  assert.deepEqual(said((await ann.ask("chat", { table })).players), ["goodLuck", "hi"]);
  assert.deepEqual(await typing(await meetStrangers(ben, ann)), ["open", "open"]);
  await ben.ask("allowChat", { table, allow: false });
  await refused(ann.ask("say", { table, text: "hi" }), "phrases-only");
});

test("a line stays one line of text, within its limits", async () => {
  const [ann, ben] = await Promise.all([guest(server), guest(server)]);
  const table = await sitDown([ann, ben]);
  const markup = `<img src=x onerror=alert(1)> '); DROP TABLE chat;-- "%s" \\ 👩‍👩‍👧`;
  for (const text of [markup, " a\r\nb\u001b[2J\u202Ec\u0085 ", "🐝".repeat(300)])
    await ann.ask("say", { table, text });
  assert.deepEqual(said((await ben.ask("chat", { table })).players), [
    markup,
    "a  b [2Jc",
    "🐝".repeat(300),
  ]);
  await refused(ann.ask("say", { table, text: "x".repeat(301) }), "text-too-long");
  await refused(ann.ask("say", { table, text: " \n" }), "bad-message");
  await refused(ann.ask("say", { table: "none", text: "x" }), "no-such-table");

  const flood = Array.from({ length: 20 }, () => ann.ask("say", { table, phrase: "oops" }));
  await refused(Promise.all(flood), "too-fast");
  await Promise.allSettled(flood);
  sql(server, `UPDATE chat SET number = 2000 WHERE table_id = '${table}'`);
  await refused(ben.ask("say", { table, text: "x" }), "too-many-lines");
});

test("a block hides each from the other, until its maker ends it", async () => {
  const [ann, ben] = await Promise.all([member(server, "Blocker"), guest(server)]);
  const table = await sitDown([ann, ben]);
  await ann.ask("say", { table, text: "hello" });
  await ben.ask("say", { table, text: "rude" });
  const heard = async (user) => said((await user.ask("chat", { table })).players);
  const [own, { line }] = (await ann.ask("chat", { table })).players;
  await refused(ann.ask("block", { whom: { line: own.line } }), "bad-message");
  await refused(ann.ask("block", { whom: { name: "Nobody" } }), "no-such-user");
  await ann.ask("block", { whom: { line } });
  await ann.ask("block", { whom: { table, seat: 1 } });
  assert.deepEqual([await heard(ann), await heard(ben)], [["hello"], ["rude"]]);

  const { blocks } = await ann.ask("blocks");
  assert.deepEqual(
    blocks.map(({ name }) => name),
    ["P1"],
  );
  await ben.ask("unblock", blocks[0]);
  assert.deepEqual(await heard(ann), ["hello"]);
  await ann.ask("unblock", blocks[0]);
  assert.deepEqual(await heard(ann), ["hello", "rude"]);
});

test("the lobby keeps apart two people of whom one has blocked the other", async () => {
  const [ann, ben, cat] = [
    await member(server, "Ann"),
    await member(server, "Ben"),
    await guest(server),
  ];
  await ben.ask("challenge", { game: "hive", to: "Ann" });
  await ann.ask("block", { whom: { name: "ben" } });
  assert.deepEqual((await ann.ask("challenges")).challenges, []);
  await refused(ann.ask("challenge", { game: "hive", to: "Ben" }), "no-challenge");
  await refused(meetStrangers(ann, ben), "no-such-challenge");
  await refused(meetStrangers(ben, ann), "no-such-challenge");

  const sockets = [await ann.connect(), await ben.connect(other), await cat.connect()];
  for (const socket of sockets) await socket.ask("seek", { game: "hive", name: "Cat" });
  await sockets[2].ask("join", await pushed(sockets[2], "paired"));
  assert.equal((await ann.ask("lobby")).seeks[0].count, 1);
  for (const socket of sockets) socket.close();
});

test("the host reads a report as plain text; chat is in the download, and goes with the account", async () => {
  const admin = (...words) =>
    String(execFileSync(program, ["admin", ...words, ...storeFlags(server.data, program)]));
  const [eve, rude] = [await member(server, "Eve"), await member(server, "Rude")];
  const table = await sitDown([eve, rude]);
  await rude.ask("say", { table, text: "you\tfool\u001b[31m" });
  const [{ line }] = (await eve.ask("chat", { table })).players;
  await eve.ask("report", { whom: { line }, reason: "see\n\u009b2J" });
  await eve.ask("report", { whom: { name: "Rude" }, reason: " =1+1" });
  const [, first, second] = admin("reports")
    .split("\n")
    .map((row) => row.split("\t"));
  assert.deepEqual(first.slice(1, 6), ["Rude", "Eve", table, "you fool [31m", "see  2J"]);
  assert.equal(second[5], "'=1+1");
  admin("dismiss", second[0]);
  assert.equal(admin("reports").trim().split("\n").length, 2);

  const data = await rude.ask("download");
  assert.deepEqual([data.chat[0].text, data.reports], ["you fool [31m", []]);
  await rude.ask("erase", { password: PASSWORD });
  assert.deepEqual((await eve.ask("chat", { table })).players, []);
  assert.doesNotMatch(dump(server), /fool|Rude/);
});

test("a typed name stays one name in the lobby, a profile's export and a download", async () => {
  const name = `"] [Result "1-0"] {\\<b>`;
  const [hal, stranger] = [await member(server, "Hal"), await guest(server)];
  const { challenge } = await stranger.ask("challenge", { game: "hive", name });
  const listed = (await hal.ask("lobby")).challenges.find((it) => it.challenge === challenge);
  assert.equal(listed.players[0].name, name);
  const { table } = await hal.ask("acceptChallenge", { challenge });
  const socket = await watch(hal, table);
  const { you } = await socket.until((state) => state.table === table);
  await socket.ask("resign", { seat: you.seats[0] });
  const { record } = await hal.ask("userRecords", { name: "Hal" });
  assert.equal((await hal.ask("download")).tables[0].record.trim(), record.trim());
  await socket.ask("upload", { offset: 0, data: btoa(record) });
  await socket.ask("index");
  const opened = await socket.ask("analysis", await socket.ask("analyse", { index: 0 }));
  assert.deepEqual(opened.players.sort(), [name, "Hal"]);
  const replayed = execFileSync(program, ["replay", "-", "--json"], { input: record });
  assert.deepEqual(JSON.parse(replayed).winners, [2 - you.seats[0]]);
  socket.close();
});

test("a guest sheds no block by signing in", async () => {
  const [fay, stranger] = [await member(server, "Fay"), await guest(server)];
  await member(server, "Gus");
  await fay.ask("block", { whom: { table: await sitDown([fay, stranger]), seat: 1 } });
  await stranger.ask("login", { name: "Gus", password: PASSWORD });
  const gus = await signIn(server, "Gus");
  await refused(gus.ask("challenge", { game: "hive", to: "Fay" }), "no-challenge");
});
