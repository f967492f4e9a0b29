/** Downloading and erasing a user's data, what the host can do, and what expires. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { admin, guest, hungUp, member, nextPush, PASSWORD, signIn } from "../support/accounts.js";
import { connect, startServer } from "../support/server.js";
import { dump, onPostgres, sql } from "../support/store.js";
import {
  BOT,
  FRIEND,
  HERE,
  playInTurn,
  refused,
  sharedServer,
  sleep,
  stopCleanly,
} from "../support/tables.js";

after(() => onPostgres && stopCleanly(otherNode));
const server = await sharedServer();
const FORMER = "a former player";

/** On PostgreSQL, a second node, which must hear of all that happens at the first. */
const otherNode = onPostgres ? await startServer({ data: server.data }) : server;

async function eventually(check) {
  for (let tries = 0; !(await check()); tries++) {
    assert(tries < 1000, `never true: ${check}`);
    await sleep(20);
  }
}

/** Seats two users at a table, each through a node of their own. */
async function meet(host, friend, setup = { game: "hive", seats: [HERE, FRIEND] }, name = "") {
  const clients = [await host.connect(), await friend.connect(otherNode)];
  const { table, invite } = await clients[0].ask("create", setup);
  for (const client of clients) await client.ask("join", { table });
  await clients[1].ask("sit", { invite, name });
  await clients[0].until(({ status }) => status === "playing");
  return { table, clients };
}

const namesIn = ({ seats }) =>
  seats.map((seat) => seat.names ?? seat.players.map(({ name }) => name));

function stored({ data }) {
  if (onPostgres) return dump({ data });
  return readdirSync(data)
    .map((file) => readFileSync(`${data}/${file}`, "latin1"))
    .join();
}

test("the download has the user's games, analyses and progress, and no secret or hidden tile", async () => {
  const [ann, rival] = await Promise.all([member(server, "Ann"), guest(server)]);
  const { table, clients } = await meet(ann, rival, undefined, '"]<b>\\');
  await playInTurn(clients, ["wA1"]);
  const hidden = await clients[0].ask("create", { game: "triominos", seats: [HERE, BOT] });
  for (let count = 0; count < 8; count++)
    await clients[0].ask("create", { game: "hive", seats: [HERE, HERE] });
  const { analysis } = await clients[0].ask("analyse", { table });
  await clients[0].ask("comment", { analysis, node: "", comment: "my own words" });
  await ann.ask("keepProgress", { key: "puzzles", value: "{}" });

  const data = await ann.ask("download");
  const recordOf = (id) => data.tables.find((each) => each.table === id).record;
  assert.equal(data.user[0].name, "Ann");
  assert.equal(data.tables.length, 10);
  assert.equal((await ann.ask("myTables")).tables.length, 10);
  assert.equal(recordOf(table), (await clients[0].ask("record")).record);
  assert.equal(recordOf(hidden.table), null);
  assert.match(data.analyses[0].record, /my own words/);
  assert.deepEqual(data.progress, [{ key: "puzzles", value: "{}" }]);
  assert.doesNotMatch(JSON.stringify(data), /argon2|hash/);
  assert.deepEqual((await (await guest(server)).ask("download")).tables, []);
});

test("an erased user's name and analyses go from the files, and rivals keep their games", async () => {
  const [zed, rival] = await Promise.all([member(server, "Zebulon"), member(server, "Rival")]);
  const { table, clients } = await meet(zed, rival);
  await playInTurn(clients, ["wA1", "bA1 wA1-"]);
  await meet(rival, zed, { game: "honeycombs-turns", seats: [[...HERE, ...FRIEND], BOT] });
  const own = await clients[0].ask("analyse", { table });
  await clients[0].ask("comment", { ...own, node: "", comment: "Zebulon's secret plan" });
  const theirs = await clients[1].ask("analyse", { table });
  const copy = await clients[1].ask("analyse", { analysis: theirs.analysis });
  const shared = await clients[0].ask("create", {
    game: "hive",
    seats: [HERE, [{ kind: "here", name: "Zebulon's aunt" }]],
  });
  const waiting = await clients[0].ask("create", { game: "hive", seats: [HERE, FRIEND] });
  assert.match(stored(server), /Zebulon/);

  await refused(zed.ask("erase", { password: "not it" }), "wrong-password");
  await refused(zed.ask("erase"), "wrong-password");
  await zed.ask("erase", { password: PASSWORD });
  assert.doesNotMatch(stored(server), /zebulon/i);
  await hungUp(clients[0]);
  const state = await clients[1].until(({ status }) => status === "over");
  assert.deepEqual(namesIn(state), [[FORMER], ["Rival"]]);
  assert.equal(state.seats[1].rank, 1);
  assert.match((await clients[1].ask("record")).record, /\[White "a former player"\].*wA1-/s);
  for (const kept of [theirs, copy])
    assert.deepEqual((await clients[1].ask("analysis", kept)).players, [FORMER, "Rival"]);
  await refused(clients[1].ask("analysis", own), "no-such-analysis");
  assert.deepEqual((await rival.ask("myTables")).tables.map(namesIn), [
    [["Rival", FORMER], []],
    [[FORMER], ["Rival"]],
  ]);
  const statuses = async () =>
    (await clients[1].ask("list", { tables: [shared.table, waiting.table] })).tables;
  await eventually(async () => (await statuses()).every(({ status }) => status === "over"));
  assert.doesNotMatch(stored(server), /zebulon/i);
  await refused(signIn(server, "Zebulon"), "wrong-password");
  assert.deepEqual((await (await member(server, "Zebulon")).ask("myTables")).tables, []);
});

test("a guest's erasure leaves a rival's equal name alone", async () => {
  const [one, other] = await Promise.all([guest(server), guest(server)]);
  const name = 'A "\\" & B';
  await meet(one, other, { game: "hive", seats: [[{ kind: "here", name }], FRIEND] }, name);
  await other.ask("erase");
  assert.deepEqual(namesIn((await one.ask("myTables")).tables[0]), [[name], [FORMER]]);
});

test("the host renames, bans, resets and erases beside a running server", async () => {
  const [rude, rival] = await Promise.all([member(server, "Rude"), member(server, "Polite")]);
  const { clients } = await meet(rude, rival);
  assert.match(
    await admin(server, "list", "RUD"),
    /^name\t.*\nRude\tmember\tgood\t\d{4}-\d\d-\d\d\t[^\n]*$/,
  );

  await assert.rejects(admin(server, "rename", "rude", "POLITE"), {
    code: 1,
    stderr: /somebody has/,
  });
  await assert.rejects(admin(server, "ban", "Nobody"), { code: 1, stderr: /nobody is called/ });
  await assert.rejects(admin(server, "ban"), { code: 2 });
  await Promise.all([nextPush(clients[0], "account"), admin(server, "rename", "rude", "Meek")]);
  await clients[1].until((state) => namesIn(state)[0][0] === "Meek");

  await Promise.all([nextPush(clients[0], "account"), admin(server, "ban", "Meek")]);
  await refused(clients[0].ask("move", { seat: 0, move: "wA1" }), "banned");
  await refused(signIn(server, "Meek"), "banned");
  await Promise.all([nextPush(clients[0], "account"), admin(server, "unban", "Meek")]);
  await playInTurn(clients, ["wA1"]);

  const password = await admin(server, "reset-password", "Meek");
  await hungUp(clients[0]);
  await refused(signIn(server, "Meek"), "wrong-password");
  await refused(
    rude.ask("recover", { ...rude, name: "Meek", newPassword: PASSWORD }),
    "wrong-recovery",
  );
  await signIn(server, "Meek", password);

  await admin(server, "erase", "Meek");
  await clients[1].until((state) => state.status === "over" && namesIn(state)[0][0] === FORMER);
  await eventually(() => !/Meek|Rude/.test(stored(server)));
});

test("tables that never began expire, and then guests with nothing", async () => {
  let old = await startServer();
  const [idler, player, learner] = await Promise.all([guest(old), guest(old), guest(old)]);
  await member(old, "Absent");
  const create = async (who, other) =>
    (await who.connect()).ask("create", { game: "hive", seats: [HERE, other] });
  const unbegun = await create(idler, FRIEND);
  const begun = await create(player, BOT);
  await learner.ask("keepProgress", { key: "lessons", value: "[]" });
  async function restartAfter(...changes) {
    await stopCleanly(old);
    for (const [table, column] of changes.map((change) => change.split(".")))
      sql(old, `UPDATE ${table} SET ${column} = ${column} - 2700000000`);
    old = await startServer({ data: old.data });
  }
  const ids = (table) => sql(old, `SELECT id FROM ${table}`).split("\n");

  // As after an upgrade: the tables are old, but this is the first month of sweeping.
  await restartAfter("tables.created", "users.seen");
  await eventually(() => sql(old, "SELECT sum(swept) FROM users") === "3");
  assert.equal(ids("tables").length, 2);

  await restartAfter("sweeps.began");
  await eventually(() => ids("users").length === 3);
  assert.deepEqual(ids("tables"), [begun.table]);
  assert(!dump(old).includes(unbegun.table));
  await refused((await connect(old)).ask("join", unbegun), "no-such-table");
  await stopCleanly(old);
});
