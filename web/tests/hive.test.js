import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clickMove,
  drag,
  hiveTest,
  inHand,
  legalPlaces,
  middle,
  placeOf,
  QUEENS_OUT,
  shared,
  spot,
  untilPly,
} from "./hive-page.js";
import { assertAccessible, DESKTOP, PHONE, untilState } from "./support/browser.js";

const STILL = { ...DESKTOP, reducedMotion: "reduce" };
const refusal = (page, words) => page.getByRole("alert").getByText(words).waitFor();

hiveTest("a whole game is played by clicks", { device: STILL }, async (page) => {
  await page.getByText("Choose one of your pieces.").waitFor();
  const game =
    "wS1 0,0;bQ 1,0;wQ -1,0;bG1 2,0;wA1 -2,0;bS1 2,-1;wA1 1,-1;bB1 1,1;wA2 -2,0;bA1 3,0;wA2 0,1";
  for (const move of game.split(";")) await clickMove(page, ...move.split(" "));
  assert.equal(page.state.status, "over");
  assert.deepEqual(
    page.state.seats.map(({ rank }) => rank),
    [1, 2],
  );
  assert.equal(await page.locator(".hive-piece").count(), 9);
  assert.equal(await page.locator(".hive-badge.danger").textContent(), "6/6");
});

hiveTest("a refused move says why", { opening: QUEENS_OUT, device: STILL }, async (page) => {
  await spot(page, "0,0").click();
  await refusal(page, "That would split the hive");
  await spot(page, "-1,0").click();
  assert.deepEqual(await legalPlaces(page), ["-1,1", "0,-1"]);
  await spot(page, "1,-1").click();
  await refusal(page, "moves just one step");
  await drag(page, inHand(page, "wA1"), spot(page, "1,1"));
  await refusal(page, "may touch only your own colour");
  assert.equal(page.state.ply, 4);
  await clickMove(page, "wQ", "0,-1");
  assert.equal(await page.locator(".toast").count(), 0);
});

const BEETLE_READY = ["wB1", "bQ wB1-", "wQ \\wB1", "bQ wQ-"];

hiveTest(
  "a stack is looked into, and a pass is forced",
  { opening: BEETLE_READY, device: STILL },
  async (page) => {
    const pass = page.getByRole("button", { name: "Pass", exact: true });
    assert.equal(await pass.count(), 0);
    await clickMove(page, "wB1", "1,-1");
    assert.equal(await page.locator(".hive-badge.height").textContent(), "2");
    await spot(page, "1,-1").click();
    const stack = page.getByRole("list", { name: "The stack" });
    await stack.waitFor();
    assert.deepEqual(await stack.getByRole("listitem").allTextContents(), [
      "white beetle 1",
      "black queen",
    ]);
    await assertAccessible(page);
    await pass.click();
    await untilPly(page, 6);
    assert.deepEqual(page.state.turn.must, [0]);
  },
);

const PILLBUG_READY = ["wP", "bQ wP-", "wQ -wP", "bQ wP/", "wA1 /wP", "bA1 bQ/", "wA2 -wA1"];

hiveTest(
  "a throw shows its thrower before and after",
  { opening: [...PILLBUG_READY, "bA1 wP-", "wA3 -wA2", "bS1 bQ/"] },
  async (page) => {
    const throwersOf = (piece) =>
      Object.fromEntries(
        page.state.moves.filter((move) => move.piece === piece).map((m) => [m.to, m.thrower]),
      );
    assert.deepEqual(throwersOf("wQ"), { "0,-1": undefined, "-2,0": undefined, "0,1": "wP" });
    await spot(page, "1,0").click();
    assert.deepEqual(await legalPlaces(page), ["0,-1", "0,1"]);
    assert.equal(await spot(page, "0,0").locator(".thrower").count(), 1);
    await assertAccessible(page);
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, options) {
        if (this.dataset.piece === "bA1") window.route = frames.map(({ transform }) => transform);
        return animate.call(this, frames, options);
      };
    });
    await page.getByRole("button", { name: /white pillbug throws black ant 1 west of/ }).click();
    await untilPly(page, 11);
    assert.equal(placeOf(page, "bA1"), "0,-1");
    assert.match(await page.evaluate(() => window.route[1]), /^translate\(0px, 0px\)/);
    const [ring, pillbug] = [
      await middle(page.locator(".thrower")),
      await middle(spot(page, "0,0")),
    ];
    assert(Math.hypot(ring.x - pillbug.x, ring.y - pillbug.y) < 2);
    await spot(page, "0,-1").click();
    await refusal(page, "That piece is resting");
  },
);

const SHUFFLE = ["wQ \\wS1", "bQ bS1/", "wQ -wS1", "bQ bS1-"];

hiveTest(
  "a draw by repetition must be confirmed",
  { opening: [...QUEENS_OUT, ...SHUFFLE, ...SHUFFLE.slice(0, 3)], device: STILL },
  async (page) => {
    assert.deepEqual(
      page.state.moves.filter(({ draws }) => draws).map(({ text }) => text),
      ["bQ bS1-"],
    );
    const warning = page.getByRole("alertdialog", { name: /third time/ });
    const answer = async (name) => {
      await spot(page, "2,-1").click();
      await spot(page, "2,0").click();
      await warning.waitFor();
      await assertAccessible(page);
      await warning.getByRole("button", { name }).click();
      await warning.waitFor({ state: "detached" });
    };
    await answer("Cancel");
    assert.equal(page.state.ply, 11);
    await answer("Play and draw");
    const { seats } = await untilState(page, ({ status }) => status === "over");
    assert.equal(seats[0].rank, seats[1].rank);
  },
);

test("the rules page has its diagrams, and is accessible", async () => {
  const page = await shared.open({ ...PHONE, locale: "ru", colorScheme: "dark" });
  await page.goto(`${shared.server.url}/rules/hive`);
  await page.getByRole("heading", { name: "Единый улей" }).waitFor();
  assert.equal(await page.getByRole("figure").count(), 13);
  await assertAccessible(page);
  assert.deepEqual(page.problems, []);
});
