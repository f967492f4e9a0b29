/** The puzzle pages: training, the daily puzzle and the daily hand. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, press, useSite } from "./shell-support.js";
import { assertAccessible, DESKTOP, PHONE } from "./support/browser.js";
import { shipped } from "./support/puzzles.js";

const site = useSite();

const says = (page, text) => page.locator(".puzzle-status", { hasText: text }).waitFor();
const spot = (page, place) => page.locator(`[data-spot="${place}"]`);
const fact = async (page, name) =>
  Number(await page.locator(`[data-${name}]`).getAttribute(`data-${name}`));

/** The page keeps the server's latest answer of each kind, as it has no table's state. */
async function open(path, device) {
  const page = await site.page({ ...device, reducedMotion: "reduce" });
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const answer = JSON.parse(payload);
      if (answer.view) page.scene = answer;
      if (answer.verdict) page.judgement = answer;
      if (answer.puzzle?.id) page.puzzle = answer.puzzle;
      if (answer.day) page.daily = answer;
      if (answer.plies) page.comb = answer;
    }),
  );
  await page.goto(site.server.url + path);
  await page.locator("[data-board] .viewport").waitFor();
  return page;
}

async function move(page, wanted) {
  const { piece, from, to } = page.scene.moves.find(({ text }) => text === wanted);
  await (from ? spot(page, from) : page.locator(`[data-hand="${piece}"]`)).click();
  await spot(page, to).click();
}

async function solve(page) {
  let rest = page.puzzle.solution;
  while (rest.length > 1) {
    await move(page, rest[0]);
    await says(page, `Now win in ${(rest.length - 1) / 2} move`);
    rest = page.judgement.line.slice(2);
  }
  await move(page, rest[0]);
  await says(page, "Solved!");
}

test("solving raises the level, failing shows the refutation and lowers it", async () => {
  const [{ id }] = shipped.filter(({ length }) => length === 2);
  const page = await open(`/puzzles/${id}`, DESKTOP);
  await says(page, "wins in 2 moves");
  const first = await fact(page, "level");
  await solve(page);
  const raised = await fact(page, "level");
  assert(raised > first);
  assert.equal(await fact(page, "streak"), 1);
  await assertAccessible(page);

  await page.getByRole("combobox").selectOption("pillbug");
  await says(page, "Your turn");
  assert(page.puzzle.id !== id && page.puzzle.themes.includes("pillbug"));
  assert(page.url().endsWith(`/puzzles/${page.puzzle.id}`));
  await page.locator("select:focus").waitFor();

  await page.goto(`${site.server.url}/puzzles/0kcpczwh`);
  await says(page, "Your turn");
  const { puzzle } = page;
  // Nearly every other move wins here too, only later.
  const late = "bB1 wS2-";
  await move(page, late);
  await says(page, "That does not win in time");
  const shown = page.scene.log.slice(puzzle.start.plies.length).map(({ text }) => text);
  assert.deepEqual(shown, [late, page.judgement.line[1]]);
  const lowered = await fact(page, "level");
  assert(lowered < raised);
  assert.equal(await fact(page, "streak"), 0);

  await press(page, "Try again");
  await says(page, "wins in");
  await solve(page);
  await page.reload();
  await says(page, "your level will not change");
  assert.equal(await fact(page, "level"), lowered);
});

test("a move that wins more slowly is not held against the solver", async () => {
  const page = await open("/puzzles/0202q06h", PHONE);
  await says(page, "wins in 2 moves");
  const level = await fact(page, "level");
  await move(page, "wG2 /wP");
  await says(page, "That wins, but more slowly");
  assert.equal(await fact(page, "level"), level);
});

test("the daily puzzle gives hints and its solution, and opens for analysis", async () => {
  const page = await open("/puzzles/daily", { ...PHONE, colorScheme: "dark" });
  const { id, solution } = page.puzzle;
  assert.equal(id, page.daily.puzzle);
  const level = await fact(page, "level");
  await press(page, "Hint");
  await says(page, "The piece to play");
  await press(page, "Show the move");
  await page.locator(".hive-hint").waitFor({ state: "attached" });
  await assertAccessible(page);
  await press(page, "Solution");
  await says(page, "This is the solution");
  await page.locator(".puzzle-actions > :nth-child(2):disabled").waitFor();
  assert.equal(page.scene.log.at(-1).text, solution.at(-1));
  assert(page.scene.over);
  assert.equal(await fact(page, "level"), level);
  await press(page, "Open on the analysis board");
  await page.waitForURL(/\/analysis\/.+#./);
  await page.locator("[data-board] .hive").waitFor();
});

test("the daily hand is kept over a reload, and ends with the solver's comb", async () => {
  const page = await open("/puzzles/hand", PHONE);
  const best = page.comb.score;
  const loose = page.locator(".hc-hand [data-tile]");
  const dealt = page.scene.view.bench.hand.length + page.scene.view.tiles.length;
  await says(page, `Me: 0 · Solver: ${best}`);
  await loose.first().click();
  await spot(page, "0,0").click();
  await spot(page, "1,0").click();
  await loose.first().click();
  await says(page, "Me: 1 ");
  await page.reload();
  await says(page, "Me: 1 ");
  assert.equal(await loose.count(), dealt - 2);
  await assertAccessible(page);

  await press(page, "Start again");
  await button(page.getByRole("dialog"), "Cancel").click();
  assert.equal(await loose.count(), dealt - 2);

  await press(page, "Finish");
  await button(page.getByRole("dialog"), "Finish").click();
  await says(page, `${best - 1} points short`);
  assert.equal(await loose.count(), dealt - page.comb.plies.length);
  await page.reload();
  await button(page, "The solver’s comb").waitFor();
});
