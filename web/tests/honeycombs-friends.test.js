/** Two browsers at one table, in real time, since a quickened claim or countdown could run out. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { action, easyTiles, friend, me, seatFriend, spot, tileAt } from "./honeycombs-support.js";
import { assertAccessible, openTable, PHONE, untilState } from "./support/browser.js";
import { stage } from "./support/stage.js";

const live = stage({ speed: 1 });

/** `watch` is given the first page just before the game starts, to catch what passes quickly. */
async function twoPages(setup, watch) {
  const [ann, bo] = [await live.open(), await live.open(PHONE)];
  const made = await openTable(ann, live.server, { seats: [me, friend], ...setup });
  await Promise.all([watch?.(ann), seatFriend(bo, live.server, made)]);
  return [ann, bo];
}

async function layHeld(page, cell) {
  await spot(page, cell).click();
  await action(page, "lay").click();
}

test("a friend claims, gives the claim up, and then steals the turn", async () => {
  const [ann, bo] = await twoPages({
    game: "honeycombs-turns",
    pause: 0,
    options: { tiles: easyTiles("steal") },
  });
  await untilState(ann, (state) => state.you.canAct);
  assert(await action(ann, "steal").isDisabled());
  assert(await action(bo, "extra").isDisabled());
  await action(bo, "steal").tap();
  await ann.locator(".hc-prompt").getByText("Bo is cutting in!").waitFor();
  await layHeld(bo, "1,0");
  const { seats, view } = await untilState(ann, (state) => state.view.tiles.length === 2);
  assert.deepEqual(
    seats.map(({ score }) => score),
    [0, 1],
  );
  assert.equal(tileAt(view.tiles, "1,0").power, "steal");

  await action(ann, "steal").click();
  await untilState(bo, (state) => state.claim?.seat === 0);
  await action(ann, "release").click();
  await untilState(bo, (state) => !state.claim && state.you.canAct);
  assert.deepEqual([...ann.problems, ...bo.problems], []);
});

test("on a shared device, Claim shows the claimer's tiles and lets them steal", async () => {
  const page = await live.open({ ...PHONE, reducedMotion: "reduce" });
  await openTable(page, live.server, {
    game: "honeycombs-turns",
    seats: [me, [{ kind: "here", name: "Bo" }]],
    pause: 0,
    options: { tiles: easyTiles("steal") },
  });
  await untilState(page, ({ turn }) => turn.must.includes(0));
  assert(await page.getByRole("button", { name: "Claim! Ann" }).isDisabled());
  await page.getByRole("button", { name: "Claim! Bo" }).tap();
  await untilState(page, ({ claim, you }) => claim?.seat === 1 && you.viewer === 1);
  await page.locator(".hc-tile").first().tap();
  await layHeld(page, "1,0");
  const { seats } = await untilState(page, ({ view }) => view.tiles.length === 2);
  assert.deepEqual(
    seats.map(({ score }) => score),
    [0, 1],
  );
  assert.deepEqual(page.problems, []);
});

test("the pause is shown, and an extra tile follows the turn's own", async () => {
  const [ann, bo] = await twoPages({
    game: "honeycombs-turns",
    pause: 3000,
    options: { tiles: easyTiles("extra") },
  });
  await untilState(ann, (state) => state.you.canAct);
  await ann.locator(".hc-tile").first().click();
  await Promise.all([
    bo.getByText("A moment for steals and extra tiles").waitFor(),
    layHeld(ann, "1,0"),
  ]);
  await action(ann, "extra").click();
  await ann.locator(".hc-tile[aria-pressed=true]").waitFor();
  await layHeld(ann, "0,1");
  const { seats, turn } = await untilState(bo, (state) => state.view.tiles.length === 3);
  assert.equal(seats[0].score, 3);
  assert.deepEqual(turn.must, [1]);
  assert.deepEqual([...ann.problems, ...bo.problems], []);
});

test("two browsers race, and each sees the other's comb grow", async () => {
  const [ann, bo] = await twoPages(
    { game: "honeycombs-race", options: { tiles: easyTiles() } },
    (page) => page.getByRole("img", { name: "Tiles face down: 26" }).waitFor(),
  );
  const build = async (page, cells) => {
    for (const cell of cells) {
      await page.locator(".hc-tile").first().click();
      await spot(page, cell).click();
      await page.locator(`.hc-laid[data-spot="${cell}"]`).waitFor();
    }
  };
  await Promise.all([build(ann, ["0,0", "1,0", "0,1"]), build(bo, ["0,0", "1,0"])]);
  await ann.getByRole("img", { name: "Bo: 2 of 26 laid, −23 points" }).waitFor();
  await bo.getByRole("img", { name: "Ann: 3 of 26 laid, −20 points" }).waitFor();
  assert.equal(await ann.locator("[data-live-score]").textContent(), "−20 points");
  assert.match(await spot(bo, "0,0").getAttribute("aria-label"), /single match: right/);
  await action(bo, "call").tap();
  await bo.getByText("24 to go").first().waitFor();
  await assertAccessible(bo);
  assert.deepEqual([...ann.problems, ...bo.problems], []);
});
