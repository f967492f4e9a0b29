/** Rated games, profiles and leaderboards. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, guest } from "../support/accounts.js";
import { beat, meet, members, online, RATED_HIVE, ratingOf, resign } from "../support/lobby.js";
import { connect, startServer } from "../support/server.js";
import { sql } from "../support/store.js";
import { FRIEND, HERE, playInTurn, refused, sharedServer, stopCleanly } from "../support/tables.js";

const server = await sharedServer({ speed: 1 });
const anyone = device(server);
const changes = ({ players }) => Object.fromEntries(players.map((it) => [it.name, it.change]));

test("a rated game allows no help and no analysis until it is over, and then shows its change", async () => {
  const [ann, bob] = await members(server, "Ann", "Bob");
  const table = await meet([ann, bob]);
  await playInTurn([ann, bob], ["wS1", "bS1 wS1-"]);
  const watcher = await connect(server);
  await watcher.ask("join", { table });
  const [seat] = ann.state.you.seats;
  assert(ann.state.rated && !ann.state.standIns);
  await refused(ann.ask("hint", { seat }), "rated-game");
  await refused(ann.ask("offer", { seat, kind: "takeback" }), "rated-game");
  for (const client of [ann, watcher]) {
    await refused(client.ask("record"), "rated-game");
    await refused(client.ask("analyse", { table }), "rated-game");
  }
  assert.deepEqual(changes(await ann.ask("tableRatings", { table })), { Ann: null, Bob: null });
  assert.deepEqual((await anyone.ask("userRecords", { name: "Ann" })).record, "");

  await resign(bob);
  const { name, ratings } = await anyone.ask("user", { name: "ANN" });
  assert.equal(name, "Ann");
  assert.deepEqual(ratings, { hive: { rating: 1741.6, deviation: 396.8, games: 1 } });
  assert.equal((await ratingOf(bob)).rating, 1258.4);
  assert.deepEqual(changes(await watcher.ask("tableRatings", { table })), { Ann: 242, Bob: -242 });
  await watcher.ask("analyse", { table });

  await ann.ask("join", await ann.ask("rematch"));
  await ann.until((state) => state.table !== table && state.rated);
  await ann.ask("abort");
  assert.equal((await ratingOf(ann)).games, 1);
  await assert.rejects(anyone.ask("user", { name: "Nobody" }), { status: 404 });
});

test("three are rated against each other, in that game alone", async () => {
  const three = await members(server, "Cid", "Dee", "Eve");
  await meet(three, { ...RATED_HIVE, game: "triominos" });
  await resign(three[2]);
  await resign(three[1]);
  const [first, second, third] = await Promise.all(three.map((it) => ratingOf(it, "triominos")));
  assert.deepEqual([first.rating, second.rating, third.rating], [1852.5, 1500, 1147.5]);
  assert.equal(await ratingOf(three[0]), undefined);
  const { rivals } = await anyone.ask("userRivals", { name: "Dee" });
  assert.deepEqual(rivals.map(({ name, wins, losses }) => [name, wins, losses]).sort(), [
    ["Cid", 0, 1],
    ["Eve", 1, 0],
  ]);
});

test("a profile lists, filters and exports public games, and no table made by link", async () => {
  const [fay, gus, hal] = await members(server, "Fay", "Gus", "Hal");
  const stranger = await online(await guest(server));
  const tables = [];
  for (let round = 0; round < 21; round++)
    tables.push(await (round % 2 ? beat(gus, fay) : beat(fay, gus)));
  tables.push(await beat(hal, fay, { game: "radioactive-bees" }));
  tables.push(await beat(stranger, fay, { game: "hive", name: '"]<b>\\' }));
  const made = await fay.ask("create", { game: "hive", seats: [HERE, FRIEND] });
  await Promise.all([fay, gus].map((client) => client.ask("join", { table: made.table })));
  await gus.ask("sit", { invite: made.invite });
  await resign(fay);
  assert.equal((await ratingOf(fay)).games, 21);

  const page = (filter) => anyone.ask("userGames", { name: "Fay", ...filter });
  const found = async (filter) => (await page(filter)).games.map(({ table }) => table);
  const { next } = await page();
  assert.deepEqual([...(await found()), ...(await found({ after: next }))], [...tables].reverse());
  assert.deepEqual(await found({ game: "radioactive-bees" }), [tables[21]]);
  assert.deepEqual(await found({ rival: "hal" }), [tables[21]]);
  assert.deepEqual(await found({ rival: "' OR 1" }), []);
  assert.deepEqual(await found({ kind: "unrated" }), [tables[22], tables[21]]);
  assert.equal((await found({ result: "win", kind: "rated" })).length, 11);
  await refused(page({ after: "soon" }), "bad-message");
  await refused(page({ game: "chess" }), "unknown-game");

  const { record } = await anyone.ask("userRecords", { name: "Fay", kind: "unrated" });
  assert.equal(record.match(/\[Termination "resignation"\]/g).length, 2);
  assert(record.includes(String.raw`"\"]<b>\\"]`), record);
  const { points } = await anyone.ask("userHistory", { name: "Fay", game: "hive" });
  assert.equal(points.length, 21);
  assert.equal(points[0].rating, 1742);
  assert.deepEqual((await anyone.ask("userRivals", { name: "Fay" })).rivals, [
    { name: "Gus", account: "member", wins: 11, draws: 0, losses: 10 },
    { name: "Hal", account: "member", wins: 0, draws: 0, losses: 1 },
  ]);

  const leaders = async () =>
    (await anyone.ask("leaderboard", { game: "hive" })).players.map(({ name }) => name);
  assert.deepEqual(await leaders(), ["Fay", "Gus"]);
  sql(server, "UPDATE users SET banned = 1 WHERE name = 'Fay'");
  assert.deepEqual(await leaders(), ["Gus"]);
  sql(server, "UPDATE ratings SET firm_until = 1 WHERE firm_until > 0");
  assert.deepEqual(await leaders(), []);
});

test("a backlog that a kill left is rated at the start, in order, as it would have been", async () => {
  let own = await startServer({ speed: 1 });
  const four = await members(own, "Ivy", "Joe", "Kim", "Lou");
  for (let round = 0; round < 54; round++) {
    const order = [...four.slice(round % 4), ...four.slice(0, round % 4)].slice(round % 7 ? 0 : 1);
    await meet(order, { ...RATED_HIVE, game: "radioactive-bees" });
    for (const loser of order.slice(1)) await resign(loser);
  }
  const all = (client) => Promise.all(four.map(({ name }) => client.ask("user", { name })));
  const before = await all(device(own));
  const rivalries = sql(own, "SELECT * FROM rivalries ORDER BY 1, 2");
  await own.stop("SIGKILL");
  sql(
    own,
    "DELETE FROM ratings; DELETE FROM rivalries; UPDATE results SET pending = 1, number = NULL",
  );
  own = await startServer({ data: own.data });
  assert.deepEqual(await all(device(own)), before);
  assert.equal(sql(own, "SELECT * FROM rivalries ORDER BY 1, 2"), rivalries);
  await stopCleanly(own);
});
