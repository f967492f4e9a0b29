import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, openTable, PHONE, untilState } from "./support/browser.js";
import { stage } from "./support/stage.js";

const shared = stage();

const BOT = { kind: "bot", level: 1 };
const BEN = { kind: "here", name: "Ben" };

async function sitDown(opponents, options, device = DESKTOP) {
  const page = await shared.open({ ...device, reducedMotion: "reduce" });
  const seats = [[{ kind: "here", name: "Ann" }], ...opponents.map((opponent) => [opponent])];
  await openTable(page, shared.server, { game: "radioactive-bees", seats, options });
  await nextStop(page);
  return page;
}

const nextStop = (page, ply = -1) =>
  untilState(page, (state) => state.ply > ply && (state.you.canAct || state.status === "over"));
const kind = (page, id) => page.locator(`[data-kind="${id}"]`);
const cell = (page, name) => page.locator(`[data-spot="${name}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const previewed = (page) => page.locator(".bees-preview").getAttribute("data-cells");
const lastCells = ({ view }) => view.tiles.at(-1).cells.join(" ");

async function confirm(page) {
  const { ply } = page.state;
  await button(page, "Lay").click();
  return nextStop(page, ply);
}

/** Lays whatever the page offers first, until the round ends. */
async function playRound(page) {
  let state = page.state;
  while (state.status === "playing" && state.view.round === 1) {
    await page.locator("[data-kind]:not(.idle)").first().click();
    await page.locator(".bees-cell.takes").first().click();
    state = await confirm(page);
  }
  return state;
}

test("a game is played to its end by clicks on a phone", async () => {
  const page = await sitDown([BOT, BOT, BOT], { side: "3", values: "1,2" }, PHONE);
  const { status, view } = await playRound(page);
  assert.equal(status, "over");
  await page.locator(".bees-round-end").getByText("A mutant queen has hatched").waitFor();
  const queens = view.tiles.filter(({ rings }) => rings === 1);
  assert.equal(await page.locator(".bees-gained").count(), queens.length);
  assert.deepEqual(page.problems, []);
});

test("a finished round stays on show, and its rings go into the next", async () => {
  const page = await sitDown([BOT], { side: "3" });
  const { view } = await playRound(page);
  await page.locator(".bees-round-end").getByText("Round 1 is over").waitFor();
  const ringed = view.supplies.map(({ triangle, angle, line }) => triangle[1] + angle[1] + line[1]);
  const [{ rings: relaid }] = view.tiles;
  assert.equal(await page.locator(".bees-gained").count(), ringed[0] + ringed[1] + relaid);
  await assertAccessible(page);

  await button(page, "Go on").click();
  await page.getByText("Play on layer 1").waitFor();
  assert.equal(await page.getByRole("button", { name: /^\w\d, layer 1/ }).count(), 3);
  assert.deepEqual(page.problems, []);
});

test("a tile is dragged, turned and flipped before it is laid", async () => {
  const page = await sitDown([BEN], {});
  await kind(page, "angle-0").dragTo(cell(page, "d4"), { steps: 4 });
  assert.equal(await previewed(page), "d4 d5 e5");
  await button(page, "Turn").click();
  assert.equal(await previewed(page), "d4 e4 f3");
  await button(page, "Flip").click();
  assert.equal(await previewed(page), "d4 e4 e5");
  assert.equal(page.state.ply, 0);
  await assertAccessible(page);
  assert.equal(lastCells(await confirm(page)), "d4 e4 e5");
  assert.deepEqual(page.problems, []);
});

test("the keyboard alone lays a tile, and comes back to the hand", async () => {
  const page = await sitDown([BEN], {});
  await kind(page, "triangle-0").waitFor();
  for (let presses = 0; !(await page.locator('[data-kind="line-0"]:focus').count()); presses++) {
    assert(presses < 60, "Tab never reaches the lines");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.locator('[data-spot="a1"]:focus').waitFor();
  for (const key of ["ArrowRight", "Enter", "r", "Enter"]) await page.keyboard.press(key);
  assert.equal(lastCells(await nextStop(page, 0)), "a2 b3 c4");
  await page.locator("[data-kind]:focus").waitFor();
  assert.deepEqual(page.problems, []);
});

test("a wrong cell is refused with the reason", async () => {
  const page = await sitDown([BEN], {});
  const tryOn = async (id, name) => {
    await kind(page, id).click();
    await cell(page, name).click();
  };
  await tryOn("line-0", "d1");
  await confirm(page);
  await tryOn("triangle-0", "d2");
  await page.getByRole("alert").getByText("A tile lies flat").waitFor();
  await tryOn("line-0", "d1");
  await page.getByRole("alert").getByText("must rest on at least two others").waitFor();
  await cell(page, "c1").click();
  await confirm(page);
  await tryOn("triangle-0", "d2");
  await page.getByRole("alert").getByText("still fits on layer 1").waitFor();
  assert.equal(page.state.ply, 2);
  assert.deepEqual(page.problems, []);
});

test("a preview tells what a bee would pay, and the points rise from it", async () => {
  const page = await sitDown([BEN], { side: "3", values: "7,9" });
  for (const bee of ["a1", "b1", "c1", "d1", "e1"]) {
    await kind(page, "line-0").click();
    await cell(page, bee).click();
    await confirm(page);
  }
  await kind(page, "triangle-0").click();
  await cell(page, "b4").click();
  await confirm(page);

  await kind(page, "line-0").click();
  await cell(page, "c1").click();
  assert.equal(await previewed(page), "c1 d1 e1");
  await page.getByRole("status").getByText("Covers 3 bees · Ben +7").waitFor();
  const { seats } = await confirm(page);
  assert.deepEqual(
    seats.map(({ score }) => score),
    [0, 7],
  );
  assert.deepEqual(await page.locator(".bees-rising").allTextContents(), ["+7"]);
  assert.deepEqual(page.problems, []);
});

test("a hint is put on the board, ready to lay", async () => {
  const page = await sitDown([BOT], {});
  await button(page, "Hint").click();
  const cells = (await previewed(page)).split(" ");
  const [tile] = (await confirm(page)).view.tiles;
  assert.deepEqual([...tile.cells].sort(), cells.sort());
  assert.deepEqual(page.problems, []);
});

test("the rules page has diagrams and marks the house rules", async () => {
  const page = await shared.open();
  await page.goto(`${shared.server.url}/rules/radioactive-bees`);
  await page.getByText("Ring 4 makes a queen").waitFor();
  assert.equal(await page.getByRole("figure").count(), 3);
  assert.equal(await page.getByText("House rule:").count(), 4);
  await assertAccessible(page);
  assert.deepEqual(page.problems, []);
});

test("a table's rules give its own values and board", async () => {
  const page = await sitDown([BEN], { side: "3", values: "2,5,9" });
  await page.getByRole("button", { name: "Rules" }).click();
  await page.getByText("a bee is worth 2, 5, 9. Ring 2 makes a queen.").waitFor();
  await page.getByText("The board has 3 cells to a side.").waitFor();
  await assertAccessible(page);
});
