import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  assertAccessible,
  DESKTOP,
  launchBrowser,
  openPage,
  openTable,
  PHONE,
  untilState,
} from "./support/browser.js";
import { startServer } from "./support/server.js";

let server;
let browser;
before(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
});
after(() => Promise.all([browser.close(), server.stop()]));

async function sitDown(context, target, { device = DESKTOP, bots = 1 } = {}) {
  const page = await openPage(browser, { ...device, reducedMotion: "reduce" });
  context.after(() => page.context().close());
  const seats = [[{ kind: "here", name: "Ann" }], ...Array(bots).fill([{ kind: "bot", level: 1 }])];
  await openTable(page, server, { game: "triominos", seats, options: { target } });
  return page;
}

const held = (page, tile) => page.locator(`[data-tile="${tile}"]`);
const place = (page, [x, y]) => page.locator(`[data-spot="${x},${y}"]`);
const isLaid = ({ view }, { text }) =>
  view.laid.some(([x, y, numbers]) => `${numbers}@${x},${y}` === text);

/** Waits for my turn or the end of the round, after a ply. */
const nextStop = (page, ply = -1) =>
  untilState(page, (state) => state.ply > ply && (state.you.canAct || state.view.winner !== null));

async function click(page, move) {
  if (!move.tile) {
    const name = move.text === "draw" ? /^Draw from the well/ : /^Pass/;
    return page.getByRole("button", { name }).click();
  }
  await held(page, move.tile).click();
  await place(page, move.cell).click();
}

/** Clicks through moves until the state passes the test, or the round ends. */
async function playUntil(page, isThere = () => false) {
  let state = await nextStop(page);
  while (state.view.winner === null && !isThere(state)) {
    await click(page, state.moves[0]);
    state = await nextStop(page, state.ply);
  }
  return state;
}

const canLay = (state) => state.moves.some(({ tile }) => tile);

async function assertSheet(page, { view, seats }) {
  const sheet = page.getByRole("region", { name: "Score sheet" });
  await sheet.waitFor();
  const totals = await sheet.locator("tfoot td").allTextContents();
  assert.deepEqual(
    totals.map((text) => Number(text.replace("−", "-"))),
    seats.map(({ score }) => score),
  );
  const left = view.hands.reduce((sum, { count }) => sum + count, 0);
  assert(left > 0);
  assert.equal(await sheet.getByRole("img").count(), left);
}

test("a game is played to its end by clicks on a phone", async (context) => {
  const page = await sitDown(context, "1", { device: PHONE, bots: 3 });
  const state = await playUntil(page);
  assert.equal(state.status, "over");
  assert.equal(await page.locator(".viewport [role=img]").count(), state.view.laid.length);
  await assertSheet(page, state);
  assert.deepEqual(page.problems, []);
});

test("a round ends in a score sheet, and the next is dealt", async (context) => {
  const page = await sitDown(context, "10000", { bots: 3 });
  const state = await playUntil(page);
  assert.equal(state.status, "break");
  await assertSheet(page, state);
  await page.getByRole("heading", { name: /^Round 1 goes to/ }).waitFor();
  await assertAccessible(page);

  await page.getByRole("button", { name: "Ready" }).click();
  const next = await untilState(page, ({ view, you }) => view.round === 2 && you.canAct);
  assert(next.view.laid.length <= 3);
  assert.equal(await page.locator("[data-tile]").count(), 7);
  assert.equal(await page.getByRole("region", { name: "Score sheet" }).count(), 0);
  assert.deepEqual(page.problems, []);
});

test("a tile is dragged to its place, and turns to fit", async (context) => {
  const page = await sitDown(context, "400");
  const state = await playUntil(page, (each) => canLay(each) && each.view.laid.length > 0);
  const [move] = state.moves;
  await held(page, move.tile).dragTo(place(page, move.cell), { steps: 4 });
  assert(isLaid(await nextStop(page, state.ply), move));
  assert.deepEqual(page.problems, []);
});

test("the keyboard alone lays a tile, and comes back to the rack", async (context) => {
  const page = await sitDown(context, "400");
  const state = await playUntil(page, canLay);
  await page.reload();
  await page.locator(".tri-held.fits").first().waitFor();
  const pressUntil = async (key, selector) => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert(presses < 60, `${key} never reaches ${selector}`);
      await page.keyboard.press(key);
    }
  };
  const move = state.moves.at(-1);
  await pressUntil("Tab", "[data-tile]");
  await pressUntil("ArrowRight", `[data-tile="${move.tile}"]`);
  await page.keyboard.press("Enter");
  await page.locator(".tri-place:focus").waitFor();
  await pressUntil("ArrowRight", `[data-spot="${move.cell}"]`);
  await page.keyboard.press("Enter");
  assert(isLaid(await nextStop(page, state.ply), move));
  await page.locator("[data-tile]:focus").waitFor();
  assert.deepEqual(page.problems, []);
});

test("a misfit and a needless draw are refused, and a hint shows", async (context) => {
  const page = await sitDown(context, "400");
  const { view, moves, ply } = await playUntil(
    page,
    (state) => canLay(state) && state.view.laid.length > 0,
  );
  const [tile, cell] = view.hands[0].tiles
    .flatMap((each) => view.open.map(([x, y]) => [each, [x, y]]))
    .find(([each, at]) => !moves.some((move) => move.tile === each && `${move.cell}` === `${at}`));
  await click(page, { tile, cell });
  await page
    .getByRole("alert")
    .getByText(/but your \d would meet a \d/)
    .waitFor();
  await click(page, { text: "draw" });
  await page.getByRole("alert").getByText("You hold a tile that fits").waitFor();
  assert.equal(page.state.ply, ply);

  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator(".tri-held.hinted[aria-pressed=true]").waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: /the hint$/ }).click();
  assert((await nextStop(page, ply)).view.laid.length > view.laid.length);
  assert.deepEqual(page.problems, []);
});

test("the rules page has diagrams and marks the house rules", async (context) => {
  const page = await openPage(browser);
  context.after(() => page.context().close());
  await page.goto(`${server.url}/rules/triominos`);
  await page.getByText("A bridge, +40").waitFor();
  assert.equal(await page.getByRole("figure").count(), 3);
  assert.equal(await page.getByText("House rule:").count(), 5);
  await assertAccessible(page);
  assert.deepEqual(page.problems, []);
});
