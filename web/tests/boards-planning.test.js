/** Premoves, tries on another's turn, and moves that wait to be confirmed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { action, easyTiles, spot } from "./honeycombs-support.js";
import { friend, here, press, useSite } from "./shell-support.js";
import { assertAccessible, movesSent, openTable, PHONE, untilState } from "./support/browser.js";

const site = useSite();

/** Ann is on the page, in the second seat. Bo has the first, and `ann` is a second device of hers. */
async function sitDown(setup) {
  const page = await site.page({ ...PHONE, reducedMotion: "reduce" });
  const { table, token, invite } = await openTable(page, site.server, {
    ...setup,
    seats: [friend, here("Ann")],
  });
  const [ann, bo] = [await site.device(table, token), await site.device(table)];
  await bo.ask("sit", { invite, name: "Bo" });
  await untilState(page, ({ status }) => status === "playing");
  return { page, ann, bo, boPlays: (move) => bo.ask("move", { seat: 0, move }) };
}

async function askToConfirm(page) {
  await press(page, "Settings");
  await page.getByLabel("Confirm each move").check();
  await page.keyboard.press("Escape");
}

test("a Hive premove is played if it is legal, and dropped if not; a move can wait to be confirmed", async () => {
  const { page, ann, boPlays } = await sitDown({ game: "hive" });
  await boPlays("wS1");
  await ann.ask("move", { seat: 1, move: "bS1 wS1-" });
  async function premove(ply, piece, place) {
    await untilState(page, (state) => state.ply === ply);
    await page.locator(`[data-hand="${piece}"]`).tap();
    await spot(page, place).tap();
    await page.getByText("It will be played on your turn").waitFor();
  }
  await premove(2, "bQ", "2,0");
  await assertAccessible(page);
  await boPlays("wQ -wS1");
  await premove(4, "bA1", "-2,0");
  await boPlays("wA1 \\wS1");
  await page.getByText("Your premove is not legal here.").waitFor();
  assert.deepEqual(movesSent(page), ["bQ bS1-"]);

  await askToConfirm(page);
  await page.locator('[data-hand="bA1"]').tap();
  await spot(page, "3,0").tap();
  await spot(page, "3,-1").tap();
  await action(page, "confirm").tap();
  await untilState(page, ({ ply }) => ply === 6);
  assert.deepEqual(movesSent(page), ["bQ bS1-", "bA1 bQ/"]);
});

test("a Bees premove is played if it is legal, and dropped if not", async () => {
  const { page, boPlays } = await sitDown({ game: "radioactive-bees" });
  async function premove(ply, cell) {
    await untilState(page, (state) => state.ply === ply);
    await page.locator('[data-kind="line-0"]').tap();
    await spot(page, cell).tap();
    await press(page, "Premove");
    await page.getByText("It will be played on your turn").waitFor();
  }
  await premove(0, "d1");
  await boPlays("a1-a2-a3");
  await premove(2, "b1");
  await boPlays("b1-b2-b3");
  await page.getByText("Your premove is not legal here.").waitFor();
  assert.deepEqual(movesSent(page), ["d1-d2-d3"]);
});

test("a Honeycombs tile that is tried while waiting stays there, to be laid on my turn", async () => {
  const options = { tiles: easyTiles() };
  const { page, bo, boPlays } = await sitDown({ game: "honeycombs-turns", pause: 0, options });
  const { moves, view } = await bo.until(({ you }) => you.canAct);
  // The first tile has a bee on its left or right side, where anything fits.
  const [wild, other] = view.tiles[0].face[4] === "w" ? ["-1,0", "1,0"] : ["1,0", "-1,0"];
  await page.locator(".hc-tile").first().tap();
  await spot(page, wild).tap();
  await page.getByText("Only you can see this try.").waitFor();
  await boPlays(moves.find(({ at }) => String(at) === other).text);
  await action(page, "lay").tap();
  await untilState(page, (state) => state.view.tiles.length === 3);
  assert.match(movesSent(page).join(), new RegExp(`^\\w{6}@${wild}$`));
});

test("a Tri-Ominos tile is tried while waiting, and a lay can wait to be confirmed", async () => {
  const { page, ann, bo } = await sitDown({ game: "triominos" });
  await askToConfirm(page);
  /** Others play on until the page has a state that passes. */
  async function playUntil(isThere) {
    for (let state = await untilState(page, () => true); ; ) {
      if (state.view.laid.length && isThere(state)) return state;
      const mover = state.you.canAct ? ann : bo;
      await mover.until(({ ply }) => ply === state.ply);
      const { ply } = await mover.playFirstMove();
      state = await untilState(page, (next) => next.ply >= ply);
    }
  }
  const { view } = await playUntil(({ you }) => !you.canAct);
  await page.locator("[data-tile]").first().tap();
  await spot(page, view.open[0].slice(0, 2)).tap();
  await page.getByText("Only you can see this try.").waitFor();
  await assertAccessible(page);
  await page.locator("[data-tile]").first().tap();

  const { moves, ply } = await playUntil((state) => state.moves[0]?.tile);
  await page.locator(`[data-tile="${moves[0].tile}"]`).tap();
  await spot(page, moves[0].cell).tap();
  await action(page, "confirm").waitFor();
  assert.deepEqual(movesSent(page), []);
  await action(page, "confirm").tap();
  await untilState(page, (state) => state.ply > ply);
  assert.deepEqual(movesSent(page), [moves[0].text]);
});
