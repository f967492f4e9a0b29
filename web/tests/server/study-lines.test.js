/** The engine's lines, how long it may think, and questions about games that are stored nowhere. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { connect, onDevice } from "../support/server.js";
import { conformance, importGame } from "../support/study.js";
import { refused, sharedServer } from "../support/tables.js";

const client = await connect(await sharedServer({ speed: 10 }));

async function opening(name, plies) {
  const study = await importGame(client, String(conformance(name)).split(`\n${plies}. `)[0]);
  return { study, line: await study.mainLine() };
}

/** The first report that is good enough; the search is then stopped. */
async function evaluateUntil(study, fields, isEnough) {
  const opinion = await new Promise((resolve, reject) =>
    study
      .ask("evaluate", fields, (report) => isEnough(report) && resolve(report))
      .then(resolve, reject),
  );
  await client.ask("cancel", { request: opinion.id });
  return opinion;
}

for (const [name, plies, longest] of [
  ["triominos-02", 41, 1],
  ["honeycombs-turns-01", 19, 1],
  ["radioactive-bees-01", 9, 2],
  ["hive", 0, 3],
])
  test(`${name}: each of the lines asked for is previewed and added as it was told`, async () => {
    const study = plies
      ? (await opening(name, plies)).study
      : await importGame(client, "1. wS1 2. bS1 wS1-");
    const node = (await study.mainLine()).at(-1).id;
    const isLong = ({ best }) => best[0].entries.length >= longest;
    assert.equal((await evaluateUntil(study, { node, lines: 1 }, () => true)).best.length, 1);
    const { best, seat } = await evaluateUntil(study, { node, lines: 5 }, isLong);
    const { moves } = await study.ask("visit", { node });
    assert(isLong({ best }) && best.length >= Math.min(moves.length, 4));
    for (const { move, ply, line, entries } of best) {
      assert.equal(entries[0].text, move.text);
      const before = await study.pgn();
      const plies = [ply, ...line].slice(0, entries.length);
      const previewed = await study.ask("visit", { node, viewer: seat, plies });
      assert.equal(await study.pgn(), before);
      let added = { node };
      for (const entry of entries) {
        added = await study.ask("branch", {
          node: added.node,
          seat: entry.actor,
          move: entry.text,
        });
        assert.deepEqual(added.nodes[0].entry, entry);
      }
      const visited = await study.ask("visit", { node: added.nodes[0].id, viewer: seat });
      assert.deepEqual(previewed.view, visited.view);
    }
    await refused(study.ask("evaluate", { node, lines: 6 }), "bad-message");
  });

// At this speed a search has a tenth of its time: 2 seconds, or on a server 3 if it goes deeper.
test("going deeper outlasts the usual search, and only a server ends it", async () => {
  const study = await importGame(client, "1. wS1 2. bS1 wS1-");
  const node = (await study.mainLine()).at(-1).id;
  const usual = study.ask("evaluate", { node });
  let request;
  let ended = false;
  const deeper = study
    .ask("evaluate", { node, deeper: true }, ({ id }) => {
      request = id;
    })
    .finally(() => {
      ended = true;
    });
  await usual;
  assert.equal(ended, false);
  if (!onDevice) return assert.equal((await deeper).settled, false);
  await study.ask("evaluate", { node });
  await Promise.all([refused(deeper, "cancelled"), client.ask("cancel", { request })]);
});

test("a move after a line is judged as it is after the same node", async () => {
  const { study, line } = await opening("triominos-02", 41);
  const { game, options, players } = await study.read();
  const node = line.at(-1).id;
  const { viewer: seat, moves } = await study.ask("visit", { node });
  const tried = { seat, move: moves[0].text };
  const plies = line.slice(1).map(({ text }) => text);
  const given = { game, options, seats: players.length, plies };
  const judged = await client.ask("judge", { ...given, ...tried });
  assert.deepEqual({ ...(await study.ask("judge", { node, ...tried })), id: judged.id }, judged);
  await refused(client.ask("judge", tried), "bad-message");
  await refused(study.ask("judge", tried), "bad-message");
});

test("a puzzle of one's own is checked, and is tried as the same shipped one is", async () => {
  const rows = readFileSync(new URL("../../../src/puzzles/puzzles.tsv", import.meta.url), "utf8");
  const row = rows.split("\n").find((each) => each.split("\t")[1] === "2");
  const [id, , , , moves, position] = row.split("\t");
  const solution = moves.split(";");
  const shipped = (await client.ask("puzzle", { puzzle: id })).puzzle;
  const { puzzle } = await client.ask("puzzle", { position, solution });
  assert.deepEqual(puzzle, { ...shipped, difficulty: 0, themes: [] });
  for (const count of [0, 1, 2])
    await refused(
      client.ask("puzzle", { position, solution: solution.slice(0, count) }),
      "bad-solution",
    );
  await refused(client.ask("puzzle", { position, solution: ["pass"] }), "cannot-pass");

  const legal = (await client.ask("position", puzzle.start)).moves;
  for (const move of [solution[0], legal.find(({ text }) => text !== solution[0]).text]) {
    const { verdict, line } = await client.ask("attempt", { position, length: 2, move });
    const known = await client.ask("attempt", { puzzle: id, move });
    assert.deepEqual([verdict, line], [known.verdict, known.line]);
    assert.equal(verdict === "right", move === solution[0]);
  }
  await refused(client.ask("attempt", { position, move: solution[0] }), "bad-message");
});
