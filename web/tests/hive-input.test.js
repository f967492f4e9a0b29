import assert from "node:assert/strict";
import {
  clickMove,
  drag,
  hiveTest,
  inHand,
  legalPlaces,
  middle,
  placeOf,
  QUEENS_OUT,
  spot,
  untilPly,
  untilStill,
} from "./hive-page.js";
import { PHONE } from "./support/browser.js";

const focusedLabel = (page) => page.evaluate(() => document.activeElement.ariaLabel);

async function touchDrag(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const points = (share) =>
    paths.map(([from, to], id) => ({
      id,
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    }));
  await send("touchStart", points(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", points(share));
  await send("touchEnd", []);
}

async function pressUntil(page, key, label) {
  for (let presses = 0; !label.test(await focusedLabel(page)); presses++) {
    assert(presses < 60, `${key} never reached ${label}`);
    await page.keyboard.press(key);
  }
}

const BEETLE_NEAR = ["wS1", "bS1 wS1-", "wQ -wS1", "bQ bS1-", "wB1 -wQ", "bA1 bQ-"];

hiveTest("a queen under a stack is marked", { opening: BEETLE_NEAR }, async (page) => {
  const markers = page.locator("[data-buried]");
  assert.equal(await markers.count(), 0);
  await clickMove(page, "wB1", placeOf(page, "wQ"));
  assert.equal(await markers.getAttribute("data-buried"), "wQ");
});

hiveTest("pieces are dragged, and the view stays still", { opening: QUEENS_OUT }, async (page) => {
  const before = await middle(spot(page, "0,0"));
  await drag(page, spot(page, "-1,0"), spot(page, "0,-1"));
  await untilPly(page, 5);
  assert.equal(placeOf(page, "wQ"), "0,-1");
  assert.deepEqual(await middle(spot(page, "0,0")), before);
  assert.equal(await page.locator(".hive-left").count(), 1);
  await drag(page, inHand(page, "bA1"), spot(page, "2,1"));
  await untilPly(page, 6);
  assert.equal(placeOf(page, "bA1"), "2,1");
});

hiveTest(
  "a finger taps, drags and pinches",
  { opening: QUEENS_OUT, device: PHONE },
  async (page) => {
    await inHand(page, "wB1").tap();
    const target = await middle(spot(page, "-1,1"));
    await touchDrag(page, [await middle(inHand(page, "wA1")), target]);
    await untilPly(page, 5);
    assert.equal(placeOf(page, "wA1"), "-1,1");

    const { width } = await spot(page, "0,0").boundingBox();
    const { x, y } = await middle(spot(page, "0,0"));
    const outwards = (way) => [30, 60].map((reach) => ({ x: x + way * reach, y: y - 70 }));
    await touchDrag(page, outwards(-1), outwards(1));
    await page.getByRole("button", { name: "Show the whole hive" }).waitFor();
    assert((await spot(page, "0,0").boundingBox()).width > 1.5 * width);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
);

hiveTest("the keyboard alone places and moves", { opening: QUEENS_OUT }, async (page) => {
  await pressUntil(page, "Tab", /^white ant, 3 in hand/);
  await page.keyboard.press("Enter");
  await page.locator(".hive-legal:focus").waitFor();
  await pressUntil(page, "ArrowRight", /^Play: white ant 1 enters west of white queen/);
  await page.keyboard.press("Enter");
  await untilPly(page, 5);
  assert.equal(await focusedLabel(page), "white ant 1, west of white queen");

  await pressUntil(page, "ArrowLeft", /^black queen, can be moved/);
  await page.keyboard.press("Space");
  await legalPlaces(page);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Escape");
  await page.locator(".hive-legal").first().waitFor({ state: "detached" });
  await pressUntil(page, "ArrowLeft", /^black queen/);
  await page.keyboard.press("Enter");
  await legalPlaces(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await untilPly(page, 6);
  assert.equal(placeOf(page, "bQ"), "1,1");
});

hiveTest(
  "a hint is shown, and a bot answers",
  { opponent: { kind: "bot", level: 1 } },
  async (page) => {
    await page.getByRole("button", { name: "Hint" }).click();
    await page.locator(".hive-hint").waitFor();
    const piece = await page.locator(".hinted").getAttribute("data-hand");
    await clickMove(page, piece, "0,0");
    await untilPly(page, 2);
    assert.equal(await page.locator(".hive-piece").count(), 2);
    assert.equal(await page.locator(".hive-hint").count(), 0);
  },
);

hiveTest("the table is panned, zoomed and fitted", { opening: QUEENS_OUT }, async (page) => {
  const box = () => spot(page, "0,0").boundingBox();
  const fit = page.getByRole("button", { name: "Show the whole hive" });
  const refit = async () => {
    await fit.click();
    await fit.waitFor({ state: "detached" });
    await untilStill(page);
  };
  const start = await box();
  await page.mouse.move(start.x, start.y - 100);
  await page.mouse.down();
  await page.mouse.move(start.x + 80, start.y - 60);
  await page.mouse.up();
  await fit.waitFor();
  const panned = await box();
  assert.deepEqual([panned.x - start.x, panned.y - start.y].map(Math.round), [80, 40]);
  await refit();
  const fitted = await box();
  await page.mouse.move(fitted.x, fitted.y);
  await page.mouse.wheel(0, -400);
  await fit.waitFor();
  assert((await box()).width > 1.2 * fitted.width);
  await refit();
  assert.deepEqual(await box(), fitted);
});

hiveTest("the view follows the keyboard when zoomed in", { opening: QUEENS_OUT }, async (page) => {
  await pressUntil(page, "Tab", /sides|spider 1/);
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press("+");
  const frame = await page.locator(".viewport").boundingBox();
  for (const queen of [/^black queen/, /^white queen/]) {
    await pressUntil(page, "ArrowRight", queen);
    await untilStill(page);
    const { x, width } = await page.locator(".spot:focus > path").first().boundingBox();
    assert(width > 250 && x >= frame.x - 1 && x + width <= frame.x + frame.width + 1);
  }
});
