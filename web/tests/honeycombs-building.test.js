/** The race and the puzzle. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  action,
  drag,
  easyTiles,
  layExactly,
  me,
  openPuzzle,
  perfectLays,
  spot,
  tileAt,
  tileButton,
  untilFocus,
} from "./honeycombs-support.js";
import {
  assertAccessible,
  DESKTOP,
  doubleTap,
  openTable,
  PHONE,
  pressUntil,
  untilState,
} from "./support/browser.js";
import { stage } from "./support/stage.js";

const quick = stage();

test("a mismatch is allowed and marked, and dragging the tile on mends it", async () => {
  const page = await openPuzzle(quick, DESKTOP);
  await layExactly(page, { face: "ffdfdj", cell: "0,0" });
  await layExactly(page, { face: "bjjdjd", cell: "1,0" });
  assert.match(
    await spot(page, "1,0").getAttribute("aria-label"),
    /mismatch: left; does not count/,
  );
  await drag(page, spot(page, "1,0"), spot(page, "0,1"));
  const { view } = await untilState(page, (state) => tileAt(state.view.tiles, "0,1"));
  assert.equal(view.score, 1);
  assert.equal(await page.locator("[data-mark=mismatch]").count(), 0);

  const { face } = tileAt(view.tiles, "0,1");
  await page.getByRole("button", { name: "Turn the tile" }).click();
  const turned = await untilState(
    page,
    (state) => ![face, undefined].includes(tileAt(state.view.tiles, "0,1")?.face),
  );
  assert.equal(turned.view.score, 1);
  await drag(page, spot(page, "0,1"), page.getByRole("toolbar", { name: "50 tiles to lay" }));
  await untilState(page, (state) => state.view.tiles.length === 1);
  assert.deepEqual(page.problems, []);
});

test("on a phone, a chosen place brings the tiles that fit it to the front", async () => {
  const page = await openPuzzle(quick, PHONE);
  for (const lay of perfectLays.slice(0, 2)) await layExactly(page, lay);
  await spot(page, "1,0").tap();
  await page.locator(".hc-idle").first().waitFor();
  await assertAccessible(page);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.locator(".hc-tile").first().tap();
  const { view } = await untilState(page, (state) => state.view.tiles.length === 3);
  assert.equal(view.score, 3);
  assert.deepEqual(page.problems, []);
});

test("tiles are laid and taken back by keyboard alone", async () => {
  const page = await openPuzzle(quick, DESKTOP);
  await page.locator(".hc-tile").first().waitFor();
  await pressUntil(page, "Tab", ".hc-tile");
  for (const count of [1, 2]) {
    await page.keyboard.press("Enter");
    await untilFocus(page, ".hc-fits");
    await page.keyboard.press("Enter");
    await untilState(page, ({ view }) => view.tiles.length === count);
    await untilFocus(page, ".hc-tile");
  }
  assert.equal(page.state.view.score, 1);
  await page.keyboard.press("Shift+Tab");
  await pressUntil(page, "ArrowRight", "[data-spot='0,0']");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Delete");
  const { view } = await untilState(page, (state) => state.view.tiles.length === 1);
  assert.equal(tileAt(view.tiles, "0,0"), undefined);
  assert.deepEqual(page.problems, []);
});

test("Worker Bee is played to its end, and every comb is then shown", async () => {
  const page = await quick.open({ ...PHONE, reducedMotion: "reduce" });
  const idle = ["Bo", "Cy", "Di"].map((name) => [{ kind: "here", name }]);
  const options = { rounds: "1", minutes: "1440", tiles: easyTiles() };
  await openTable(page, quick.server, { game: "honeycombs-race", seats: [me, ...idle], options });
  for (const { cell } of perfectLays.slice(0, 13)) {
    await page.locator(".hc-tile").first().tap();
    await spot(page, cell).tap();
    await untilState(page, ({ view }) => tileAt(view.combs[0].tiles, cell));
  }
  assert.equal(await page.locator("[data-live-score]").textContent(), "41 points");
  await doubleTap(action(page, "call"));
  const { seats } = await untilState(page, ({ status }) => status === "over");
  assert.deepEqual(
    seats.map(({ score }) => score),
    [41, -13, -13, -13],
  );
  assert.equal(await page.locator(".hc-tally").count(), 4);
  await page.getByText("Ann called “Honeycombs!”").first().waitFor();
  assert.match(
    await page.locator(".hc-tally").first().textContent(),
    /Ann41 points26 matches, 3 cores, 0 unused/,
  );
  assert.deepEqual(page.sent.filter(({ move }) => move === "call").length, 1);
  await assertAccessible(page);
  assert.deepEqual(page.problems, []);
});

test("a racer whose tiles fit nowhere is told what to do", async () => {
  // Only the first has a flower, and none has a bee.
  const faces = Array.from({ length: 51 }, (_, index) =>
    `bb${index.toString(3).padStart(4, "0")}`.replace(/\d/g, (digit) => "jhd"[digit]),
  );
  const page = await quick.open({ ...PHONE, reducedMotion: "reduce" });
  const options = { minutes: "1440", tiles: ["ffffff", ...faces].join() };
  const seats = [me, [{ kind: "here", name: "Bo" }]];
  await openTable(page, quick.server, { game: "honeycombs-race", seats, options });
  const { view } = await untilState(page, (state) => state.view.bench);
  if (!view.bench.hand.some(({ face }) => face === "ffffff"))
    await page.getByRole("button", { name: "Play as Bo" }).tap();
  await tileButton(page, "ffffff").tap();
  await spot(page, "0,0").tap();
  await page.getByText("No tile fits.").waitFor();
  assert.equal(await page.locator(".hc-idle").count(), 25);
  await page.getByRole("button", { name: "Hint" }).tap();
  await page.getByText("Take the marked tile back.").waitFor();
  assert.match(await spot(page, "0,0").getAttribute("aria-label"), /suggested$/);
  await page.getByRole("button", { name: "Take the tile back" }).tap();
  await page.getByText("Choose a tile.").waitFor();
  assert.equal(await page.locator(".hc-idle").count(), 0);
  assert.deepEqual(page.problems, []);
});

test("a hint marks a tile and a place, and a tap on the place plays it", async () => {
  const page = await openPuzzle(quick, DESKTOP);
  await page.getByRole("button", { name: "Hint" }).click();
  const tile = await page.locator(".hc-tile.hc-hinted").getAttribute("data-tile");
  await page.locator(".spot[aria-label$=suggested]").click();
  const { view } = await untilState(page, (state) => state.view.tiles.length === 1);
  assert((tile + tile).includes(view.tiles[0].face));
  assert.deepEqual(page.problems, []);
});
