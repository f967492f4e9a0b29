/** Tournaments on two nodes, and on one with SQLite, through kills. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { guest } from "../support/accounts.js";
import { startCluster } from "../support/cluster.js";
import { eventually, online } from "../support/lobby.js";
import { killServers, scratchFolder, startServer } from "../support/server.js";
import { sql } from "../support/store.js";
import { sleep, stopCleanly } from "../support/tables.js";
import { organise } from "../support/tournaments.js";

after(killServers);
const cluster = await startCluster();
const ROUNDS = Number(process.env.KILLS ?? 4);
const PLAYERS = 12;
const fulfilled = (outcomes) => outcomes.filter(({ status }) => status === "fulfilled");

async function onPostgres() {
  const name = await cluster.create();
  const start = () => startServer({ database: cluster.address(name) });
  return {
    nodes: await Promise.all([start(), start()]),
    start,
    sql: (it) => cluster.sql(name, it),
  };
}

async function onSqlite() {
  const data = scratchFolder();
  const start = () => startServer({ data });
  return { nodes: [await start()], start, sql: async (text) => sql({ data }, text) };
}

/** Each board of these rounds has one table, and no other was ever made. */
async function checkPairedOnce(site, event, count) {
  const { rounds } = await event.read();
  assert.equal(rounds.length, count);
  for (const round of rounds)
    assert.deepEqual(
      round.flatMap(({ numbers }) => numbers).sort((a, b) => a - b),
      Array.from({ length: PLAYERS }, (_, at) => at + 1),
    );
  assert.equal(await site.sql("SELECT count(*) FROM tables"), String((count * PLAYERS) / 2));
  assert.equal((await event.codes()).filter((code) => code === "started").length, count);
}

for (const open of [onPostgres, onSqlite])
  test(`${open.name}: no kill has a round paired twice, or loses a result`, async () => {
    const site = await open();
    const { nodes } = site;
    const organiser = await guest(nodes[0]);
    const event = await organise(organiser, { rounds: ROUNDS });
    await event.enterAll(PLAYERS);
    const nodeAt = (index) => nodes[index % nodes.length];

    async function kill(index) {
      await nodeAt(index).stop("SIGKILL");
      nodes[index % nodes.length] = await site.start();
      for (const each of [organiser, ...event.people.values()]) each.server = nodes[0];
    }

    for (let round = 1; round <= ROUNDS; round++) {
      const desks = await Promise.all([0, 1, 2, 3].map((at) => organiser.connect(nodeAt(at))));
      const starts = Promise.allSettled(desks.map((desk) => event.ask("startRound", {}, desk)));
      // The kill falls before, during and after the pairing in turn.
      await (round % 4 ? sleep(4 * (round % 4) - 4) : starts);
      await kill(round);
      const answered = fulfilled(await starts).length;
      const again = await Promise.allSettled([event.ask("startRound", { round })]);
      assert(answered + fulfilled(again).length <= 1);
      await checkPairedOnce(site, event, round);

      const boards = (await event.read()).rounds[round - 1];
      const losers = await Promise.all(boards.map((it, at) => event.sit(it, 1, nodeAt(at))));
      const endings = losers.map((loser) => loser.ask("resign", { seat: 1 }));
      const settled = Promise.allSettled(endings);
      await Promise.any(endings.filter((_, at) => nodeAt(at) === nodeAt(round)));
      await kill(round);
      const outcomes = await settled;
      // It is counted with nobody asking.
      await eventually(
        async () => (await site.sql("SELECT count(*) FROM tournament_endings")) === "0",
      );
      for (const [at, board] of (await event.read()).rounds[round - 1].entries()) {
        if (outcomes[at].status === "fulfilled" || board.ranks)
          assert.deepEqual(board.ranks, [1, 2]);
        else await event.resign(board);
      }
      for (const client of [...desks, ...losers]) client.close();
    }
    const { status, standings } = await event.read();
    assert.equal(status, "finished");
    assert.equal(
      standings.reduce((sum, { points }) => sum + points, 0),
      (ROUNDS * PLAYERS) / 2,
    );
    await Promise.all(nodes.map(stopCleanly));
  });

test("two nodes take joins at once, and both timers start each round once", async () => {
  const site = await onPostgres();
  const event = await organise(await guest(site.nodes[0]), { rounds: 3, gap: 0 });
  const watchers = await Promise.all(site.nodes.map(async (node) => online(await guest(node))));
  for (const watcher of watchers) await event.read(watcher);
  const people = await Promise.all(
    Array.from({ length: PLAYERS }, (_, at) => guest(site.nodes[at % 2])),
  );
  await Promise.all(people.map((person, at) => event.enter(`Player ${at}`, person)));
  await event.start();
  for (let round = 1; round <= 3; round++) {
    const { rounds } = await event.until((state) => state.round === round);
    await Promise.all(rounds[round - 1].map((board) => event.resign(board)));
  }
  for (const { all } of watchers)
    await eventually(() => all("tournamentChanged").at(-1).status === "finished");
  await checkPairedOnce(site, event, 3);
  await Promise.all(site.nodes.map(stopCleanly));
});
