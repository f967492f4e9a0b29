import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  DESKTOP,
  openTable,
  PHONE,
  pressUntil,
  untilState,
} from "./support/browser.js";
import { stage } from "./support/stage.js";

const shared = stage();

async function sitDown(target, { device = DESKTOP, bots = 1 } = {}) {
  const page = await shared.open({ ...device, reducedMotion: "reduce" });
  const seats = [[{ kind: "here", name: "Ann" }], ...Array(bots).fill([{ kind: "bot", level: 1 }])];
  await openTable(page, shared.server, { game: "triominos", seats, options: { target } });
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
  const totals = await sheet.locator(".tri-total").allTextContents();
  assert.deepEqual(
    totals.map((text) => Number(text.replace("−", "-"))),
    seats.map(({ score }) => score),
  );
  const left = view.hands.reduce((sum, { count }) => sum + count, 0);
  assert(left > 0);
  assert.equal(await sheet.getByRole("img").count(), left);
}

test("a game is played to its end by clicks on a phone", async () => {
  const page = await sitDown("1", { device: PHONE, bots: 3 });
  const state = await playUntil(page);
  assert.equal(state.status, "over");
  assert.equal(await page.locator(".viewport [role=img]").count(), state.view.laid.length);
  await assertSheet(page, state);
  const heading = await page.locator(".tri-sheet h2").textContent();
  const winner = state.seats.findIndex(({ rank }) => rank === 1);
  assert.match(heading, /^The game goes to /);
  assert.equal(heading.includes("Ann"), winner === 0);
  await page.locator(".tri-sheet p", { hasText: /^Round 1 goes to/ }).waitFor();
  assert.deepEqual(page.problems, []);
});

test("a round ends in a score sheet, and the next is dealt", async () => {
  const page = await sitDown("10000", { bots: 3 });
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

/** The lines of rising points that lie across one another. */
function overlaps(lines) {
  const boxes = lines.map((line) => line.getBoundingClientRect());
  const cross = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 17;
  return boxes.filter((box, index) => boxes.slice(0, index).some((other) => cross(box, other)));
}

test("the points of quick replies keep clear of each other", async () => {
  const page = await sitDown("10000", { device: PHONE, bots: 3 });
  const lines = page.locator(".viewport .rising");
  let state = await nextStop(page);
  let most = 0;
  for (let turns = 0; (turns < 5 || most < 2) && state.view.winner === null; turns++) {
    await click(page, state.moves[0]);
    state = await nextStop(page, state.ply);
    assert.deepEqual(await lines.evaluateAll(overlaps), []);
    most = Math.max(most, await lines.count());
  }
  assert(most > 1);
});

test("a tile is dragged to its place, and turns to fit", async () => {
  const page = await sitDown("400");
  const state = await playUntil(page, (each) => canLay(each) && each.view.laid.length > 0);
  const [move] = state.moves;
  await held(page, move.tile).dragTo(place(page, move.cell), { steps: 4 });
  assert(isLaid(await nextStop(page, state.ply), move));
  assert.deepEqual(page.problems, []);
});

test("the keyboard alone lays a tile, and comes back to the rack", async () => {
  const page = await sitDown("400");
  const state = await playUntil(page, canLay);
  await page.reload();
  await page.locator(".tri-held.fits").first().waitFor();
  const move = state.moves.at(-1);
  await pressUntil(page, "Tab", "[data-tile]");
  await pressUntil(page, "ArrowRight", `[data-tile="${move.tile}"]`);
  await page.keyboard.press("Enter");
  await page.locator(".tri-place:focus").waitFor();
  await pressUntil(page, "ArrowRight", `[data-spot="${move.cell}"]`);
  await page.keyboard.press("Enter");
  assert(isLaid(await nextStop(page, state.ply), move));
  await page.locator("[data-tile]:focus").waitFor();
  assert.deepEqual(page.problems, []);
});

test("a misfit and a needless draw are refused, and a hint shows", async () => {
  const page = await sitDown("400");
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

test("the rules page has diagrams and marks the house rules", async () => {
  const page = await shared.open();
  await page.goto(`${shared.server.url}/rules/triominos`);
  await page.getByText("A bridge, +40").waitFor();
  assert.equal(await page.getByRole("figure").count(), 3);
  assert.equal(await page.getByText("House rule:").count(), 5);
  await assertAccessible(page);
  assert.deepEqual(page.problems, []);
});
