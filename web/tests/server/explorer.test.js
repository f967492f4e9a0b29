/** The explorer of a server's rated games, and the records of one's own tables. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PASSWORD } from "../support/accounts.js";
import { eventually, meet, members, RATED_HIVE, resign } from "../support/lobby.js";
import { connect, serverOnly, startServer } from "../support/server.js";
import { sql } from "../support/store.js";
import { HERE, playInTurn, refused, sharedServer, stopCleanly } from "../support/tables.js";

const HIVE = { game: "hive", seats: 2 };
const rows = ({ moves }) => moves.map(({ move, games, wins }) => `${move.text} ${games} ${wins}`);

/** Gives the table, and White's and Black's clients. */
async function begin(players, plies, terms) {
  const table = await meet(players, terms);
  const seated = [...players].sort(
    (one, other) => one.state.you.seats[0] - other.state.you.seats[0],
  );
  await playInTurn(seated, plies);
  return [table, ...seated];
}

test("it has each rated game once it is over, and no other", serverOnly, async () => {
  let server = await startServer({ speed: 1 });
  const players = await members(server, "Ann", "Bob");
  let anyone = await connect(server);
  const explore = (fields) => anyone.ask("explore", { ...HIVE, ...fields });

  const [first, white, black] = await begin(players, ["wS1", "bG1 wS1-", "wQ \\wS1"]);
  assert.deepEqual((await explore()).games, 0);
  await resign(black);
  await eventually(async () => (await explore()).games === 1);
  const own = (seat) =>
    explore({ player: white.name.toUpperCase(), seat }).then(({ games }) => games);
  assert.deepEqual([await own(), await own(0), await own(1)], [1, 1, 0]);

  const [, , unrated] = await begin(players, ["wS1", "bG1 wS1-"], { ...RATED_HIVE, rated: false });
  await resign(unrated);
  const { table, token } = await anyone.ask("create", { game: "hive", seats: [HERE, HERE] });
  await anyone.ask("join", { table, token });
  await anyone.ask("move", { seat: 0, move: "wS1" });
  await anyone.ask("resign", { seat: 1 });
  const [second, loser] = await begin(players, ["wS1", "bG1 /wS1", "wQ \\wS1"]);
  await resign(loser);
  await eventually(async () => (await explore()).games > 1);
  assert.deepEqual(rows(await explore()), ["wS1 2 1,1"]);

  const mirrored = { plies: ["wS1", "bG1 -wS1"], prefer: ["wQ wS1\\"] };
  const found = await explore(mirrored);
  assert.deepEqual(rows(found), ["wQ wS1\\ 2 1,1"]);
  assert.deepEqual(
    found.examples.map((game) => [game.table, game.ply, game.move, game.winners]),
    [
      [second, 2, "wQ wS1\\", [1]],
      [first, 2, "wQ wS1\\", [0]],
    ],
  );
  assert(!JSON.stringify(await explore()).includes(table));
  assert.equal((await explore({ options: { type: "Base+M" } })).games, 0);
  assert.equal((await explore({ options: { position: "base,Sg,w" } })).games, 2);
  await refused(explore({ player: "Nobody" }), "no-such-user");
  await refused(explore({ game: "triominos" }), "no-explorer");
  await assert.rejects(explore({ plies: ["bQ"] }));

  await white.device.ask("erase", { password: PASSWORD });
  await refused(explore({ player: white.name }), "no-such-user");
  await stopCleanly(server);
  server = await startServer({ data: server.data });
  anyone = await connect(server);
  const later = await explore(mirrored);
  assert.deepEqual(rows(later), rows(found));
  assert.deepEqual(later.examples[1].players, ["a former player", black.name]);

  // More than a batch, none with a number, and one of them damaged.
  await stopCleanly(server);
  sql(
    server,
    `INSERT INTO explorer_games (table_id, ended, winners, trail)
     SELECT 'copy' || n, n, 3, CASE WHEN n = 300 THEN 'damaged' ELSE trail END
     FROM (WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 601)
      SELECT n FROM up) AS up CROSS JOIN explorer_games WHERE table_id = '${first}'`,
  );
  server = await startServer({ data: server.data });
  anyone = await connect(server);
  const answers = await Promise.all([explore(), explore({ examples: 200 })]);
  assert.deepEqual(
    answers.map(({ games, draws, examples }) => [games, draws, examples.length]),
    [
      [602, 600, 10],
      [602, 600, 200],
    ],
  );
  await stopCleanly(server);
});

const shared = await sharedServer();

test("records gives the games that are over", async () => {
  const client = await connect(shared);
  const tables = [];
  for (const [game, over] of [
    ["triominos", false],
    ["hive", false],
    ["hive", true],
  ]) {
    const { table, token } = await client.ask("create", { game, seats: [HERE, HERE] });
    await client.ask("join", { table, token });
    tables.push(table);
    if (game === "hive") await client.ask("move", { seat: 0, move: over ? "wA1" : "wS1" });
    if (over) await client.ask("resign", { seat: 1 });
  }
  const { record } = await client.ask("records", { tables: ["none", ...tables] });
  assert.equal(record, `${(await client.ask("record")).record}\n`);
  assert.match(record, /1\. wA1/);
  assert.equal((await client.ask("records", { tables: ["none"] })).record, "");
  client.close();
});
