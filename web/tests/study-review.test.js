/** Reviews, from a table and of every game; retrying mistakes; and the replay of a race. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, friend, here, press, rows, says, useSite } from "./shell-support.js";
import {
  before,
  captioned,
  hivePgn,
  mainLineOf,
  openRecord,
  place,
  review,
  row,
  SHORT_MOVES,
  settled,
} from "./study-support.js";
import { assertAccessible, openTable, PHONE } from "./support/browser.js";
import { connect, startServer } from "./support/server.js";
import { sql } from "./support/store.js";
import { conformance, hiveMatch } from "./support/study.js";
import { joined } from "./support/tables.js";

const site = useSite();

test("one press leads from a finished table to its review, whose mistakes can be retried", async () => {
  const page = await site.page(PHONE);
  await page.addInitScript(() => localStorage.setItem("waggle.engine", "false"));
  const options = { type: "Base", opening: "free" };
  const made = await openTable(page, site.server, {
    game: "hive",
    options,
    seats: [here("Ann"), friend],
  });
  const bob = await joined(site.server, made.table);
  await bob.ask("sit", { invite: made.invite, name: "Bob" });
  const players = [await site.device(made.table, made.token), bob];
  for (const [ply, move] of SHORT_MOVES.entries()) {
    if (ply === SHORT_MOVES.length - 1) {
      await says(page, "Your turn");
      assert.equal(await button(page, "Review").count(), 0);
    }
    await players[ply % 2].ask("move", { seat: ply % 2, move });
  }
  bob.close();
  await press(page, "Review");
  await page.getByRole("row", { name: /^Accuracy \d+% \d+%$/ }).waitFor({ timeout: 120000 });
  assert.equal(await page.getByRole("row", { name: /^Luck/ }).count(), 0);
  await page.waitForFunction(() =>
    Object.keys(localStorage).some((key) => key.includes("mistakes")),
  );
  assert.equal(await page.getByLabel("I played as").inputValue(), "0");
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await page.keyboard.press("ArrowLeft");
  await page.locator(".engine-line").first().waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [".tally [data-verdict=missed-win]", ".engine-line"]) {
    const { y, height } = await page.locator(part).first().boundingBox();
    assert(y >= 0 && y + height <= PHONE.viewport.height, `${part} is off the first screen`);
  }
  await page.getByRole("checkbox", { name: "Engine" }).uncheck();

  const graph = page.getByRole("slider");
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 10) / 13, y: 30 } });
  await captioned(page, "10. bA1");
  await graph.press("ArrowRight");
  await captioned(page, "misses a forced win");
  await press(page, "Show it");
  await page.locator("[data-board]").getByText("100%").waitFor();

  await press(page, "Retry mistakes: Ann");
  while (await button(page, "Skip").count()) await press(page, "Skip");
  await captioned(page, /Find a better move for Ann.*misses a forced win/);
  await settled(page);
  assert.doesNotMatch(await page.locator("main").textContent(), /wA2 -bG2|%/);
  await assertAccessible(page);
  await place(page, "wB1");
  await captioned(page, "You can do better");
  await press(page, "Try again");
  await press(page, "Show the answer");
  await captioned(page, "The best move was wA2 -bG2");
  const { view, moves } = await players[0].ask("position", {
    game: "hive",
    seats: 2,
    options,
    plies: SHORT_MOVES.slice(0, 10),
  });
  const from = view.stacks.find(({ pieces }) => pieces.includes("wA2")).at;
  const { to } = moves.find(({ text }) => text === "wA2 -bG2");
  for (const spot of [from, to]) await page.locator(`[data-spot="${spot}"]`).click();
  await captioned(page, "Well found!");
  await press(page, "Finish");
  await page.locator(".summary").waitFor();
  assert.equal(await page.locator(".variation").count(), 0);
});

test("a review shows its progress or its place, and can be cancelled", async (t) => {
  // At the tests' usual speed, the review could end before a slow browser had pressed Cancel.
  const server = await startServer({ speed: 1, flags: ["--workers", 1] });
  t.after(() => server.stop());
  const [long] = hiveMatch("random", "random", "--games", 2, "--ply-limit", 300).sort(
    (one, other) => other.length - one.length,
  );
  const page = await openRecord({ ...site, server }, long);
  const others = [await connect(server), await connect(server)];
  for (const other of others)
    await new Promise((begun) =>
      other.ask("review", { analysis: page.analysis }, begun).catch(begun),
    );
  await press(page, "Review this game");
  await page.locator(".review-start", { hasText: "number 1 in the queue" }).waitFor();
  for (const other of others) other.close();
  await page.locator(".review-start", { hasText: /Reviewing: [1-9]/ }).waitFor();
  await page.locator(".graph").waitFor();
  const refused = page.socket.waitForEvent("framereceived", ({ payload }) =>
    payload.includes('"code":"cancelled"'),
  );
  await press(page, "Cancel");
  await refused;
  await button(page, "Review this game").waitFor();
  assert.equal(await page.locator(".graph, .summary, .verdict-mark").count(), 0);
});

test("a review by an older engine is made afresh", async () => {
  const page = await openRecord(site, hivePgn(["wG1", "bG1 wG1-"]));
  await review(page);
  sql(site.server, "UPDATE reviews SET engine = 'older'");
  const redone = page
    .waitForEvent("websocket")
    .then((socket) =>
      socket.waitForEvent(
        "framereceived",
        ({ payload }) =>
          /^\{"type":"ok".*"engine":"hive/.test(payload) && !payload.includes('"nodes"'),
      ),
    );
  await page.reload();
  await redone;
  await page.locator(".summary").waitFor();
  assert.match(sql(site.server, "SELECT engine FROM reviews WHERE engine != 'older'"), /^hive/);
});

for (const [name, hasLuck] of [
  ["triominos-02", true],
  ["honeycombs-turns-01", true],
  ["radioactive-bees-01", false],
])
  test(`${name} is reviewed, and branches by the engine's moves`, async () => {
    const record = String(conformance(name));
    const [, choice] = record.match(/^(\d+)\. .*%legal (?:[2-9]|\d\d+)\]/m);
    const opening = before(record, Number(choice) + 1);
    const page = await openRecord(site, opening);
    const count = await rows(page).count();
    await review(page);
    const forced = opening.match(/%legal 1\]/g)?.length ?? 0;
    assert.equal(await rows(page).locator(".verdict-mark").count(), count - forced);
    assert.equal(await page.getByRole("row", { name: /^Luck/ }).count(), Number(hasLuck));
    const played = await row(page, count)
      .locator(".move-text")
      .evaluate((label) => label.firstChild.data);
    await page.keyboard.press("ArrowLeft");
    await page.getByRole("checkbox", { name: "Engine" }).check();
    await page.locator(".engine-line", { hasNotText: played }).first().click();
    await page.locator('.variation [aria-current="true"]').waitFor();
  });

test("in One Big Honeycomb another seat can be picked, and moves out of turn", async () => {
  const record = conformance("honeycombs-turns-01");
  const { entry } = (await mainLineOf(site, record)).find(
    (node) => node.entry?.outOfTurn && node.entry.power === "steal",
  );
  const page = await openRecord(site, before(record, entry.ply), { engine: true });
  const name = `Player ${entry.actor + 1}`;
  await page.getByRole("button", { name: `See the game as ${name}`, pressed: false }).click();
  await page.locator(".engine-head", { hasText: name }).waitFor();
  const count = await rows(page).count();
  await page.locator(".engine-line").first().click();
  await row(page, count + 1)
    .filter({ hasText: name })
    .getByText(/^Steal /)
    .first()
    .waitFor();
});

test("a finished puzzle leads to its replay", async () => {
  const page = await site.page();
  await openTable(page, site.server, { game: "honeycombs-puzzle", seats: [here("Ann")] });
  await page.locator("[data-action=done]").click();
  await press(page, "Replay");
  await captioned(page, "Score 281, against 0 played");
});

test("a race is replayed, beside the solver's best comb for each seat", async () => {
  const page = await openRecord(site, conformance("honeycombs-race-01"));
  const best = page.getByRole("region", { name: "The solver’s best comb" });
  for (const [name, played] of [
    ["Player 2", 13],
    ["Player 1", 7],
  ]) {
    await press(page, `See the game as ${name}`);
    const told = await best.getByText(`against ${played} played`).textContent();
    const [score] = told.match(/\d+/);
    assert(Number(score) > played, told);
    await best.locator(`[data-live-score="${score}"]`).waitFor();
    assert.equal(await best.locator(".hc-miniature").count(), 0);
  }
  await assertAccessible(page);
  await press(page, "Play the moves");
  await captioned(page, "Move 2 of");
  await press(page, "Pause");
  await button(page, "Play the moves").waitFor();
});
