/** The lobby and ratings on two nodes, of which either may be killed. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { guest, member } from "../support/accounts.js";
import { startCluster } from "../support/cluster.js";
import { eventually, online, RATED_HIVE, resign } from "../support/lobby.js";
import { connect, killServers, startServer } from "../support/server.js";
import { sleep, stopCleanly } from "../support/tables.js";

after(killServers);
const cluster = await startCluster();
const KILLS = Number(process.env.KILLS ?? 6);

async function twoNodes() {
  const name = await cluster.create();
  const start = () => startServer({ database: cluster.address(name), speed: 1 });
  const sql = (text) => cluster.sql(name, text);
  return { nodes: await Promise.all([start(), start()]), start, sql };
}

test("seeks on two nodes are each paired once, and a dead node's lapse", async () => {
  const { nodes, sql } = await twoNodes();
  const crowd = await Promise.all(
    Array.from({ length: 40 }, async (_, index) => online(await guest(nodes[index % 2]))),
  );
  await Promise.all(crowd.map((client) => client.ask("seek", { game: "hive" })));
  const tables = await Promise.all(crowd.map(async (it) => (await it.next("paired")).table));
  await eventually(async () => (await sql("SELECT count(*) FROM waiting")) === "0");
  assert.equal(new Set(tables).size, 20);
  assert.equal(await sql("SELECT count(*), count(DISTINCT user_id) FROM participants"), "40|40");
  assert(crowd.every((client) => client.all("paired").length === 1));

  const [here, there] = crowd;
  await here.ask("seek", { game: "triominos" });
  await there.ask("seek", { game: "hive" });
  await nodes[1].stop("SIGKILL");
  const sought = async () => (await here.ask("lobby")).seeks.map(({ game }) => game).join();
  await eventually(async () => (await sleep(100).then(sought)) === "triominos");
  await stopCleanly(nodes[0]);
});

test("games of one player that end at once on two nodes are each rated and indexed once, through kills", async () => {
  const { nodes, start, sql } = await twoNodes();
  const people = await Promise.all(["Ann", "Bob", "Cid"].map((name) => member(nodes[0], name)));
  const [ann] = people;

  /** Ann's game against somebody, with the loser seated at that node. */
  async function begin(index) {
    const rival = people[1 + (index % 2)];
    const { challenge } = await ann.ask("challenge", { ...RATED_HIVE, to: rival.name });
    const loser = await online(index % 3 ? rival : ann, nodes[index % 2]);
    const { table } = await rival.ask("acceptChallenge", { challenge });
    await loser.ask("join", { table });
    await loser.until((state) => state.table === table);
    return loser;
  }

  const explored = async (node) => {
    const client = await connect(node);
    return (await client.ask("explore", { game: "hive", seats: 2 }).finally(client.close)).games;
  };

  let acknowledged = 0;
  for (let round = 0; round < KILLS; round++) {
    const losers = [];
    for (let index = 0; index < 6; index++) losers.push(await begin(index));
    await explored(nodes[(round + 1) % 2]);
    const endings = losers.map(resign);
    const settled = Promise.allSettled(endings);
    await Promise.any(endings.filter((_, index) => index % 2 === round % 2));
    await nodes[round % 2].stop("SIGKILL");
    acknowledged += (await settled).filter(({ status }) => status === "fulfilled").length;
    // The node that is left finishes the other's work, with nobody asking.
    await eventually(
      async () => (await sql("SELECT count(*) FROM results WHERE pending = 1")) === "0",
    );
    nodes[round % 2] = await start();
    for (const person of people) person.server = nodes[0];
    for (const loser of losers) loser.close();
  }

  const ended = Number(await sql("SELECT count(*) FROM events WHERE kind = 'end'"));
  assert(ended >= acknowledged && acknowledged >= 4 * KILLS);
  const ratings = await Promise.all(people.map((it) => it.ask("user", { name: it.name })));
  const [own, ...theirs] = ratings.map((user) => user.ratings.hive.games);
  assert.deepEqual([own, theirs[0] + theirs[1]], [ended, ended]);
  assert.equal(await sql("SELECT sum(wins + draws + losses) FROM rivalries"), String(2 * ended));
  const unchained = `SELECT count(*) FROM results this LEFT JOIN results last
    ON last.user_id = this.user_id AND last.number = this.number - 1
    WHERE this.old_rating IS DISTINCT FROM coalesce(last.new_rating, 1500000)`;
  assert.equal(await sql(unchained), "0");
  for (const node of nodes) {
    await eventually(async () => (await explored(node)) >= ended);
    assert.equal(await explored(node), ended);
  }
  await Promise.all(nodes.map(stopCleanly));
});
