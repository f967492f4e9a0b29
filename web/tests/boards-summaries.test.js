/** What each game says of a table's options and of its result, held against the server. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";
import { connect } from "./support/server.js";
import { HERE, seatAll, sharedServer } from "./support/tables.js";

const server = await sharedServer({ speed: 1000 });
const client = await connect(server);
const source = (path) => load(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));
const { translator } = source("lib/i18n/translate");

const [hive, triominos, honeycombs, bees] = [
  "hive",
  "triominos",
  "honeycombs",
  "radioactive_bees",
].map((folder) => ({
  ...source(`games/${folder}/summary`),
  t: translator("en", source(`games/${folder}/messages/en`).default),
}));

async function finishOf(line) {
  const { view, log, scores, ranks, over } = await client.ask("position", { seats: 2, ...line });
  assert(over);
  const seats = scores.map((score, seat) => ({ score, rank: ranks[seat] }));
  return { view, log, seats, names: ["Ann", "Bob"] };
}

test("the defaults that the client words are the server's", () => {
  const games = { hive, triominos, "honeycombs-race": honeycombs, "radioactive-bees": bees };
  for (const [name, { DEFAULTS }] of Object.entries(games)) {
    const { options } = client.hello.games.find((game) => game.name === name);
    const defaults = options
      .filter(({ key }) => key !== "tiles")
      .map((each) => [each.key, each.default]);
    assert.deepEqual(DEFAULTS, Object.fromEntries(defaults), name);
  }
});

test("options are worded as a table has them", async () => {
  async function worded(game, options, describe, t) {
    const [player] = await seatAll(server, { game, options, seats: [HERE, HERE] });
    player.close();
    return describe(player.state.options, t).join("; ");
  }
  assert.equal(await worded("hive", {}, hive.describeOptions, hive.t), "Base game");
  assert.equal(
    await worded(
      "hive",
      { type: "Base+MP", opening: "Tournament", repetition: "off" },
      hive.describeOptions,
      hive.t,
    ),
    "Extra bugs: mosquito, pillbug; Tournament opening; No draw by repetition",
  );
  assert.equal(
    await worded("triominos", { rules: "european" }, triominos.describeOptions, triominos.t),
    "European rules; Target: 400",
  );
  assert.equal(
    await worded("radioactive-bees", { values: "2,5,9" }, bees.describeOptions, bees.t),
    "4 cells to a side; Bees’ points: 2, 5, 9",
  );
  assert.equal(
    await worded("honeycombs-race", { rounds: "1" }, honeycombs.describeRace, honeycombs.t),
    "1 round; 10 min a round; Waggle’s tiles",
  );
});

test("Hive's result names the surrounded queen, or the repetition", async () => {
  const { plies, answer } = source("games/hive/course/steps").default.steps.find(
    ({ name }) => name === "win",
  );
  const won = await finishOf({ game: "hive", plies: [...plies, answer] });
  assert.equal(hive.explainResult(won, hive.t), "Bob’s queen is surrounded");
  const roundTrip = ["wA1 \\wQ", "bA1 bQ/", "wA1 -wQ", "bA1 bQ-"];
  const opening = ["wQ", "bQ wQ-", "wA1 -wQ", "bA1 bQ-"];
  const drawn = await finishOf({ game: "hive", plies: [...opening, ...roundTrip, ...roundTrip] });
  assert.equal(hive.explainResult(drawn, hive.t), "The same position has come three times");
});

test("Tri-Ominos's result says why a lower total can win", () => {
  const why = (winner, ...seats) =>
    triominos.explainResult(
      { view: { winner, target: 150 }, seats: seats.map(([score, rank]) => ({ score, rank })) },
      triominos.t,
    );
  assert.equal(
    why(0, [172, 1], [230, 2]),
    "Reached 150 and won the last round, which beats any total",
  );
  assert.equal(why(1, [172, 2], [230, 1]), "Reached 150 and won the last round");
  assert.match(why(0, [120, 2], [230, 1]), /^The best total of those who reached 150/);
});

test("a drawn tile is marked for its holder alone, until the next lay or turn", async () => {
  const steps = (folder) => source(`games/${folder}/course/steps`).default.steps;
  const views = (game, plies) =>
    Promise.all(
      [0, 1].map(
        async (viewer) => (await client.ask("position", { game, seats: 2, plies, viewer })).view,
      ),
    );

  const draw = steps("triominos").find(({ name }) => name === "draw");
  const drew = [...draw.plies, "p1 draw", "bag p1 344"];
  const drawn = async (plies) => (await views("triominos", plies)).map((view) => view.drawn);
  assert.deepEqual(await drawn(drew), [["344"], []]);
  const { moves } = await client.ask("position", { game: "triominos", seats: 2, plies: drew });
  assert.deepEqual(await drawn([...drew, `p1 ${moves[0].text}`]), [[], []]);

  const marked = async (name) =>
    (
      await views("honeycombs-turns", steps("honeycombs").find((step) => step.name === name).plies)
    ).map(({ hand }) => hand.filter((tile) => tile.drawn).map(({ face }) => face));
  assert.deepEqual(await marked("match"), [[], []]);
  assert.deepEqual(await marked("core"), [["bhhfjj"], ["bbjwbd"]]);
});
