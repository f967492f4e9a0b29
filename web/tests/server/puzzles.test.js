/** Hive puzzles and the daily hand, through the protocol. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { shipped } from "../support/puzzles.js";
import { connect } from "../support/server.js";
import { refused, sharedServer } from "../support/tables.js";

const client = await connect(await sharedServer({}));
after(client.close);

/** After its first move, there is more than one way to go on. */
const WIN_IN_THREE = "4r1wmf9s";

const get = async (wish) => (await client.ask("puzzle", wish)).puzzle;
const positionAfter = ({ start }, plies) =>
  client.ask("position", { ...start, plies: [...start.plies, ...plies] });
const attempt = ({ id }, plies, move) => client.ask("attempt", { puzzle: id, plies, move });

/** Judges every legal move but the solution's, at one step of it. */
async function* otherMoves(puzzle, step) {
  const plies = puzzle.solution.slice(0, step);
  for (const { text } of (await positionAfter(puzzle, plies)).moves)
    if (text !== puzzle.solution[step]) yield { plies, ...(await attempt(puzzle, plies, text)) };
}

async function assertWins(puzzle, plies) {
  assert.equal((await positionAfter(puzzle, plies)).ranks[puzzle.start.plies.length % 2], 1);
}

test("a puzzle is near the level, has the theme, and is repeated only when all are seen", async () => {
  for (const level of [700, 1200, 1900])
    assert(Math.abs((await get({ level })).difficulty - level) <= 250);
  const pins = shipped.filter(({ themes }) => themes.includes("pin")).map(({ id }) => id);
  const wish = { level: 0, theme: "pin" };
  assert.equal((await get({ ...wish, seen: [...pins.slice(0, -1), "old"] })).id, pins.at(-1));
  assert(pins.includes((await get({ ...wish, seen: pins })).id));
});

test("a win in four is played through against the longest defence", async () => {
  const puzzle = await get({ puzzle: shipped.find(({ length }) => length === 4).id });
  let [plies, rest] = [[], puzzle.solution];
  while (rest.length) {
    const { verdict, line } = await attempt(puzzle, plies, rest[0].toLowerCase());
    assert.deepEqual([verdict, line.length, line[0]], ["right", 7 - plies.length, rest[0]]);
    [plies, rest] = [[...plies, ...line.slice(0, 2)], line.slice(2)];
  }
  await assertWins(puzzle, plies);
});

test("another move that wins as fast is accepted, in the middle and at the end", async () => {
  const puzzle = await get({ puzzle: WIN_IN_THREE });
  for (const [step, move] of [
    [2, "wS1 -wB1"],
    [4, "wM wG1\\"],
  ]) {
    const plies = puzzle.solution.slice(0, step);
    assert.notEqual(move, puzzle.solution[step]);
    const { verdict, line } = await attempt(puzzle, plies, move);
    assert.deepEqual([verdict, line[0]], ["right", move]);
    assert.equal(step + line.length, puzzle.solution.length);
    await assertWins(puzzle, [...plies, ...line]);
  }
});

test("a wrong move has a defence, and a slower one its longer win", async () => {
  const puzzle = await get({ puzzle: WIN_IN_THREE });
  const verdicts = new Set();
  for await (const { plies, verdict, line } of otherMoves(puzzle, 4)) {
    if (verdict === "right") continue;
    verdicts.add(verdict === "slower");
    if (verdict === "slower") await assertWins(puzzle, [...plies, ...line]);
    else assert.match(`${verdict} ${line.length}`, /^(wrong|unproved) 2$/);
    if (verdicts.size === 2) break;
  }
  assert.equal(verdicts.size, 2);
});

test("bad requests are refused with their cause", async () => {
  const puzzle = await get({ puzzle: shipped.find(({ length }) => length === 2).id });
  const [key, defence] = puzzle.solution;
  await refused(get({ puzzle: "00000000" }), "no-such-puzzle");
  for (const wish of [{}, { level: 1, theme: "ant" }, { level: 1, seen: [1] }, { puzzle: 1 }])
    await refused(get(wish), "bad-message");
  for (const plies of [[key], [key, defence, key, defence], [1, 2], "none"])
    await refused(attempt(puzzle, plies, key), "bad-message");
  await refused(attempt(puzzle, [], "hello"), "unreadable-move");
  await refused(attempt(puzzle, ["hello", "there"], key), "unreadable-move");
  await refused(client.ask("hand", { day: -1 }), "bad-message");
  await refused(client.ask("comb", {}), "bad-message");
});

test("a day has one hand, whose best comb scores what the solver says", async () => {
  const before = Date.now();
  const { day, puzzle } = await client.ask("daily", {});
  assert([before, Date.now()].some((time) => day === Math.floor(time / 86400000)));
  assert.equal((await get({ puzzle })).id, puzzle);

  const facesOf = async (day) =>
    (await client.ask("hand", { day })).view.bench.hand.map(({ face }) => face);
  const faces = await facesOf(20000);
  assert.equal(faces.length, 14, "day 20,000 was a Friday");
  assert.deepEqual(await facesOf(20000), faces);
  const foreign = (await facesOf(20001)).find((face) => !faces.includes(face));
  await refused(client.ask("hand", { day: 20000, plies: [`${foreign}@0,0`] }), "not-in-hand");

  const { score, plies } = await client.ask("comb", { day: 20000 });
  assert.deepEqual((await client.ask("comb", { day: 20000 })).plies, plies);
  assert(score > 30);
  assert.equal((await client.ask("hand", { day: 20000, plies })).view.score, score);
});
