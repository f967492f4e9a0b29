/** "Match me" below its pages: which games count, where the rating goes, and joining two devices'. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";

const source = (path) => load(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));
const { joinResults, RESULTS_KEPT, ratingAfter, resultsIn } = source("lib/matchMe");
const { countGames, resultAt } = source("features/play/results");
const { mergeKey } = source("backend/backup/keys");

const LONG = { lowest: 400, top: 3000 };
const SHORT = { lowest: 400, top: 1000 };
const result = (at, rating, score) => ({ table: `t${at}`, at, rivals: [[rating, score]] });

/** The ratings that someone of a true strength is given, who always plays the bot that matches. */
function career(strength, ladder, games, seed) {
  const results = [];
  return Array.from({ length: games }, (_, at) => {
    const rating = ratingAfter(results, ladder);
    seed = (seed * 48271) % 2147483647;
    const wins = seed / 2147483647 < 1 / (1 + 10 ** ((rating - strength) / 400));
    results.push(result(at, rating, Number(wins)));
    return rating;
  });
}

test("it finds a player's strength in a dozen games, and then stays near it", () => {
  for (const [strength, ladder] of [
    [700, LONG],
    [2000, LONG],
    [800, SHORT],
  ]) {
    const careers = Array.from({ length: 40 }, (_, n) =>
      career(strength, ladder, 61, 7919 * n + 1),
    );
    const missAt = (game) =>
      careers.reduce((sum, ratings) => sum + Math.abs(ratings[game] - strength), 0) / 40;
    assert(missAt(12) < 150 && missAt(60) < 60, `${strength}: ${missAt(12)}, ${missAt(60)}`);
  }
});

test("it stays on the ladder, and a win against a far weaker bot barely moves it", () => {
  assert.equal(career(9000, SHORT, 20, 1).at(-1), SHORT.top);
  assert.equal(career(-9000, LONG, 20, 1).at(-1), LONG.lowest);
  const upset = [result(0, 3000, 1), result(1, 3000, 1), result(2, 3000, 1)];
  assert.equal(ratingAfter([...upset, result(3, 400, 1)], LONG), ratingAfter(upset, LONG));
});

const me = (more) => ({ names: ["Ann"], rank: 2, ...more });
const bot = (botRating, rank) => ({ names: [], botRating, rank });
const summary = (seats, more) => ({ table: "t", game: "hive", updated: 5, seats, ...more });

test("only a whole game of one person against bots counts, and with help only its losses", () => {
  const rivals = (seats, more) => resultAt(summary(seats, more))?.rivals.join(" ");
  const three = [bot(500, 1), bot(600, 2), bot(700, 4)];
  assert.equal(rivals([me(), ...three]), "500,0 600,0.5 700,1");
  assert.equal(rivals([me({ helped: true }), ...three]), "500,0");
  assert.equal(rivals([me(), ...three], { fromPosition: true }), undefined);
  for (const seats of [
    [me({ rank: 0 }), bot(500, 0)],
    [me(), me(), bot(500, 1)],
    [me({ names: ["Ann", "Bob"] }), bot(500, 1)],
    [me(), bot(undefined, 1)],
  ])
    assert.equal(rivals(seats), undefined);
});

test("a game counts once, and only for someone who sat at it", async () => {
  const asked = [];
  const request = async (_, { table }) => {
    asked.push(table);
    return { seats: table === "mine" ? [0] : [] };
  };
  const games = ["mine", "hosted"].map((table) => summary([me(), bot(500, 1)], { table }));
  await countGames({ request }, games);
  await countGames({ request }, games.slice(0, 1));
  assert.deepEqual(resultsIn("hive"), [{ table: "mine", at: 5, rivals: [[500, 0]] }]);
  assert.deepEqual(asked, ["mine", "hosted"]);
});

test("two devices' results join in order, without repeats or rubbish", () => {
  const [one, two, three] = [1, 2, 3].map((at) => result(at, 500, 1));
  const rubbish = [null, 7, { ...one, table: "x", rivals: [["a", 1]] }];
  const joined = mergeKey("waggle.match.hive", [three, one], [two, three, ...rubbish]);
  assert.deepEqual(joined, [one, two, three]);
  const many = joinResults(Array.from({ length: RESULTS_KEPT + 1 }, (_, at) => result(at, 500, 0)));
  assert.deepEqual([many.length, many[0].at], [RESULTS_KEPT, 1]);
});
