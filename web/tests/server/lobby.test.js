/** Seeks, challenges, and what the lobby lists. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, guest, member } from "../support/accounts.js";
import {
  eventually,
  members,
  online,
  RATED_HIVE,
  resign,
  SLOW,
  sitDown,
} from "../support/lobby.js";
import { startServer } from "../support/server.js";
import { sql } from "../support/store.js";
import { FRIEND, HERE, refused, sharedServer, stopCleanly } from "../support/tables.js";

const server = await sharedServer({ speed: 1 });
const [ann, bob, cid] = await members(server, "Ann", "Bob", "Cid");
const lobby = () => device(server).ask("lobby");
const aGuest = async () => online(await guest(server));
const namesAt = ({ state }) => state.seats.map(({ players }) => players[0].name).sort();
const emptied = () =>
  eventually(async () => {
    const { seeks, challenges } = await lobby();
    return seeks.length + challenges.length === 0;
  });

test("two who seek the same game are paired, and only that game is listed", async () => {
  const watcher = await aGuest();
  const { seeks, challenges, games } = await watcher.ask("lobby");
  assert.deepEqual([seeks, challenges, games], [[], [], []]);
  await cid.ask("create", { game: "hive", seats: [HERE, FRIEND] });
  await cid.ask("seek", { ...RATED_HIVE, rated: false });
  await ann.ask("seek", RATED_HIVE);
  await bob.ask("seek", { ...RATED_HIVE, options: { type: "base" } });
  const table = await sitDown(ann, bob);
  assert.deepEqual(namesAt(ann), ["Ann", "Bob"]);
  assert.deepEqual([...ann.state.you.seats, ...bob.state.you.seats].sort(), [0, 1]);
  assert.deepEqual([ann.state.clock, ann.state.rated], [SLOW, true]);
  const latest = () => watcher.all("lobbyChanged").at(-1);
  await eventually(() => latest()?.games.length);
  assert.deepEqual(
    latest().games.map((game) => game.table),
    [table],
  );
  assert.deepEqual(latest().seeks, [{ ...RATED_HIVE, options: {}, rated: false, count: 1 }]);

  await watcher.ask("seek", { game: "hive", clock: SLOW, name: "<b>Ann" });
  await sitDown(cid, watcher);
  assert.deepEqual(namesAt(cid), ["<b>Ann", "Cid"]);
  await Promise.all([ann.ask("abort"), resign(cid)]);
  await eventually(() => latest().games.length === 0);
});

test("a seek ends with its socket, with `unseek`, or with the user's next", async () => {
  const phone = await online(ann.device);
  const { seek } = await ann.ask("seek", RATED_HIVE);
  await phone.ask("seek", RATED_HIVE);
  assert.equal((await ann.next("withdrawn")).proposal, seek);
  assert.equal((await lobby()).seeks[0].count, 1);
  phone.close();
  await emptied();
  await bob.ask("seek", { game: "honeycombs-race" });
  await bob.ask("unseek");
  assert.deepEqual((await lobby()).seeks, []);
  await bob.next("withdrawn");
});

test("a far rating is taken only after a wait, and a program only by a program", async () => {
  const [low, high, peer] = await members(server, "Low", "High", "Peer");
  const program = await online(await member(server, "Program", { bot: true }));
  const rate = (name, rating) =>
    `INSERT INTO ratings SELECT id, 'hive', 30, ${Date.now()}, ${rating}000, 60000, 90000000, NULL
     FROM users WHERE name = '${name}';`;
  sql(server, rate("Low", 0) + rate("High", 4000) + rate("Peer", 3950) + rate("Program", 4000));
  for (const client of [low, program, high, peer]) await client.ask("seek", RATED_HIVE);
  await sitDown(high, peer);
  await high.ask("seek", RATED_HIVE);
  assert.equal((await lobby()).seeks[0].count, 2);
  sql(server, "UPDATE waiting SET since = since - 100000");
  await sitDown(low, high);
  assert.deepEqual(program.all("paired"), []);
  program.close();
});

test("what cannot be played or rated is refused", async () => {
  const stranger = await aGuest();
  const tiles = ann.hello.games
    .find(({ name }) => name === "honeycombs-race")
    .options.find(({ key }) => key === "tiles")
    .default.replace(/:\w+/g, "");
  await refused(stranger.ask("seek", RATED_HIVE), "members-only");
  await refused(ann.ask("seek", { game: "honeycombs-puzzle" }), "bad-message");
  await refused(ann.ask("seek", { game: "honeycombs-race", clock: SLOW }), "bad-message");
  await refused(ann.ask("seek", { game: "hive", options: { opening: "odd" } }), "bad-option");
  await refused(
    ann.ask("seek", { game: "honeycombs-race", rated: true, options: { tiles } }),
    "unrateable",
  );
  const options = { position: "AQqa,b" };
  await refused(ann.ask("challenge", { game: "hive", rated: true, options }), "unrateable");
  await refused(ann.ask("challenge", { game: "hive", seats: 3 }), "bad-seats");
  await refused(ann.ask("challenge", { game: "hive", to: "ann" }), "own-challenge");
  await refused(ann.ask("challenge", { game: "hive", to: "Nobody" }), "no-such-user");
  const { challenge } = await ann.ask("challenge", RATED_HIVE);
  await refused(stranger.ask("acceptChallenge", { challenge }), "members-only");
  await refused(ann.ask("acceptChallenge", { challenge }), "own-challenge");
  await refused(bob.ask("declineChallenge", { challenge }), "no-such-challenge");
  await ann.ask("declineChallenge", { challenge });
  await ann.next("withdrawn");
  await refused(bob.ask("acceptChallenge", { challenge }), "no-such-challenge");
});

test("an open challenge for four frees the place of one who leaves, and fills only once", async () => {
  const terms = { game: "triominos", seats: 4, options: { target: "100" } };
  const { challenge } = await ann.ask("challenge", terms);
  const [leaver, ...crowd] = await Promise.all(Array.from({ length: 6 }, aGuest));
  const taken = async () => (await lobby()).challenges[0].players.length;
  for (const client of [leaver, bob, bob])
    assert.equal((await client.ask("acceptChallenge", { challenge })).table, null);
  assert.equal(await taken(), 3);
  assert.equal((await bob.ask("challenges")).challenges[0].role, "accepted");
  leaver.close();
  await eventually(async () => (await taken()) === 2);
  const tries = await Promise.allSettled(
    crowd.map((it) => it.ask("acceptChallenge", { challenge })),
  );
  const seated = crowd.filter((_, index) => tries[index].status === "fulfilled");
  assert.equal(seated.length, 2);
  await sitDown(ann, bob, ...seated);
  assert.deepEqual([ann.state.seats.length, ann.state.options], [4, { target: "100" }]);
});

test("those who accepted are told when a challenge's maker leaves", async () => {
  const maker = await aGuest();
  const { challenge } = await maker.ask("challenge", { game: "triominos", seats: 3 });
  await bob.ask("acceptChallenge", { challenge });
  maker.close();
  assert.equal((await bob.next("withdrawn")).proposal, challenge);
});

test("a challenge by name is for that user alone, who may be a program on HTTP", async () => {
  const program = await online(await member(server, "Engine", { bot: true }));
  const first = await ann.ask("challenge", { ...RATED_HIVE, to: "engine" });
  const told = await program.next("challenged");
  assert.deepEqual([told.challenge, told.players[0].name], [first.challenge, "Ann"]);
  assert.deepEqual((await lobby()).challenges, []);
  assert.deepEqual((await bob.ask("challenges")).challenges, []);
  await refused(ann.ask("challenge", { game: "hive", to: "Engine" }), "too-many-challenges");
  for (const type of ["acceptChallenge", "declineChallenge"])
    await refused(bob.ask(type, { challenge: first.challenge }), "no-such-challenge");
  await program.device.ask("declineChallenge", { challenge: first.challenge });
  assert.equal((await ann.next("withdrawn")).proposal, first.challenge);

  await ann.ask("challenge", { ...RATED_HIVE, to: "Engine" });
  const [{ challenge, role }] = (await program.device.ask("challenges")).challenges;
  assert.equal(role, "received");
  const { table } = await program.device.ask("acceptChallenge", { challenge });
  assert.equal(await sitDown(ann, program), table);
});

test("a challenge by days outlasts its maker's socket and a kill, and a user has 30", async () => {
  let own = await startServer();
  const [dee, eve] = await members(own, "Dee", "Eve");
  const terms = { game: "hive", clock: { days: 3 } };
  for (let count = 0; count < 30; count++) await dee.ask("challenge", terms);
  await refused(dee.ask("challenge", terms), "too-many-challenges");
  await own.stop("SIGKILL");
  own = await startServer({ data: own.data });
  eve.device.server = own;
  const { challenges } = await eve.device.ask("lobby");
  assert.equal(challenges.length, 30);
  assert((await eve.device.ask("acceptChallenge", challenges[0])).table);
  await stopCleanly(own);
});

test("60 guests behind one address are each paired once", async () => {
  const crowd = await Promise.all(Array.from({ length: 60 }, aGuest));
  await Promise.all(crowd.map((client) => client.ask("seek", { game: "radioactive-bees" })));
  const tables = await Promise.all(crowd.map(async (it) => (await it.next("paired")).table));
  assert.equal(new Set(tables).size, 30);
  await emptied();
  assert(crowd.every((client) => client.all("paired").length === 1));
  assert.equal(sql(server, "SELECT count(*) FROM tables WHERE game = 'radioactive-bees'"), "30");
});
