/** The analysis board: its tree, links, engine and saving. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, press, says, slideTo, useSite } from "./shell-support.js";
import {
  before,
  captioned,
  exported,
  hivePgn,
  mainLineOf,
  openRecord,
  row,
  SHORT_MOVES,
  saved,
  settled,
} from "./study-support.js";
import { assertAccessible, DESKTOP, doubleTap, PHONE, untilState } from "./support/browser.js";
import { conformance } from "./support/study.js";

const site = useSite();
const forked = hivePgn(["wS1", "bS1 wS1- ?! (2. bG1 wS1- 3. wQ -wS1 {early})", "wA1 -wS1"]);
const comment = (page) => page.getByLabel("Comment on this move");

test("a link names a move in a variation, and a visitor's edit goes to a copy", async () => {
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const owner = await openRecord(site, forked, { device });
  await press(owner, "3. wQ -wS1");
  await press(owner, "Copy a link to this move");
  await settled(owner);
  const link = await owner.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, owner.url());
  const original = await exported(owner);

  const visitor = await site.page();
  await visitor.goto(link);
  await captioned(visitor, "3. wQ -wS1");
  await comment(visitor).fill("mine now");
  await saved(visitor);
  await visitor.waitForURL((url) => !url.href.includes(owner.analysis));
  await visitor.reload();
  await captioned(visitor, "3. wQ -wS1");
  assert.equal(await comment(visitor).inputValue(), "mine now");
  assert.equal(await exported(owner), original);

  await press(owner, "Make this the main line");
  await row(owner, 2).getByText("bG1 wS1-").waitFor();
  await press(owner, "2. bS1 wS1- ?!");
  await press(owner, "Delete from this move");
  await owner.getByText("This deletes 2 moves").waitFor();
  await press(owner, "Delete");
  await owner.locator(".variation").waitFor({ state: "detached" });
  await captioned(owner, "1. wS1");
  assert.doesNotMatch(await exported(owner), /bS1/);
});

test("the engine's moves are drawn and can be played, and a bot plays on from there", async () => {
  const page = await openRecord(site, hivePgn(SHORT_MOVES), { engine: true });
  await row(page, 10).click();
  await page.locator(".engine-line", { hasText: "#1" }).waitFor();
  assert.equal(await page.locator(".engine-line").count(), 3);
  await page.locator("[data-board]").getByText("#1").waitFor();
  await page.getByRole("img", { name: "Chances of winning: White 100%, Black 0%" }).waitFor();
  await page.locator(".engine-line").first().click();
  await captioned(page, /11\. wA2 -bG2.*White wins/);

  await page.getByRole("checkbox", { name: "Engine" }).uncheck();
  await row(page, 4).click();
  await settled(page);
  assert.equal(await page.locator(".engine-line, .chance-bar[role]").count(), 0);
  await press(page, "Play on against a bot");
  await page.getByRole("radio", { name: "Black" }).check();
  await slideTo(page, "Larva");
  await press(page, "Play");
  const state = await untilState(page, ({ ply }) => ply === 5);
  assert.deepEqual([state.you.seats, state.seats[0].bot], [[1], 1]);
  await says(page, "Your turn");
  await row(page, 4).getByText("bG1 bQ-").waitFor();
});

test("a comment's commands stay out of its field, and outlast an edit", async () => {
  const page = await openRecord(site, hivePgn(["wS1 {[%clk 0:09:58] slow}", "bS1 wS1-"]));
  await row(page, 1).click();
  await captioned(page, "1. wS1");
  assert.equal(await comment(page).inputValue(), "slow");
  await comment(page).fill("");
  await comment(page).pressSequentially("[%x] quick");
  assert.match(await exported(page), /\{\s?\[%clk 0:09:58\] \[%x\] quick\s?\}/);
});

test("a comment keeps Korean that is composed across a save, and its braces", async () => {
  const page = await openRecord(site, forked, { device: PHONE });
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await comment(page).focus();
  for (const stages of ["ㅈ조좋", "ㅇ으은"]) {
    for (const stage of stages) await compose(stage);
    await page.locator(".move-comment", { hasText: stages.at(-1) }).waitFor();
    await saved(page);
    await keyboard.send("Input.insertText", { text: stages.at(-1) });
  }
  await page.keyboard.type(" {a} b} c");
  assert.equal(await comment(page).inputValue(), "좋은 {a} b} c");
  const nodes = await mainLineOf(site, await exported(page));
  assert.equal(nodes.at(-1).comment, "좋은 {a} b} c");
});

test("a double tap deletes one move, but takes two steps", async () => {
  const page = await openRecord(site, hivePgn(["wS1", "bS1 wS1- (2. bG1 wS1- 3. wQ -wS1)"]), {
    device: PHONE,
  });
  await press(page, "3. wQ -wS1");
  await captioned(page, "3. wQ -wS1");
  await doubleTap(button(page, "Delete from this move"));
  await button(page, "3. wQ -wS1").waitFor({ state: "detached" });
  assert.match(await exported(page), /\(2\. bG1 wS1-\)/);
  await doubleTap(button(page, "Previous move"));
  await captioned(page, "The start");
});

test("the board has a desktop's room, and two seats have a row a turn", async () => {
  const device = { viewport: { width: 1366, height: 800 } };
  const page = await openRecord(site, hivePgn(SHORT_MOVES), { device });
  const { width, height } = await page.locator(".viewport").boundingBox();
  assert(width > 700 && height > 700, `${width} by ${height}`);
  const [white, black, next] = await Promise.all(
    [1, 2, 3].map((number) => row(page, number).boundingBox()),
  );
  assert(white.y === black.y && white.x < black.x && next.x === white.x && next.y > white.y);
});

test("hostile names and comments stay text, and fit a phone that is used by keyboard", async () => {
  const hostile = `<img src=x onerror=alert(1)>${"W".repeat(200)}`;
  const record = hivePgn([`wS1 {${hostile}}`, "bS1 wS1- (2. bG1 wS1-)"], {
    White: hostile,
    Black: "{0} $& {name}",
  });
  const page = await openRecord(site, record, { device: { ...PHONE, colorScheme: "dark" } });
  await page.locator(".move-comment").getByText(hostile).waitFor();
  await page.keyboard.press("ArrowDown");
  await captioned(page, "2. bG1");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await captioned(page, "{0} $& {name} to play");
  await settled(page);
  for (let tabs = 0; !(await page.locator("[data-hand]:focus").count()); tabs++) {
    assert(tabs < 30, "the hand is out of the keyboard's reach");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.locator(".hive-legal:focus").press("Enter");
  await page.locator(".variation").nth(1).waitFor();
  assert.equal(await page.locator("main img").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);
});

test("a held key asks for few positions, and a deal is a step of its own", async () => {
  const page = await openRecord(site, conformance("triominos-01"));
  await page.evaluate(async () => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
      window.sent.push(performance.now());
      send.call(this, text);
    };
    for (let repeat = 0; repeat < 60; repeat++) {
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }),
      );
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await settled(page);
  const sent = await page.evaluate(() => window.sent);
  assert(sent.length > 0 && sent.length <= 5 + (sent.at(-1) - sent[0]) / 50, String(sent));
  assert.equal(await page.locator(".toast").count(), 0);
  const labels = await page.locator(".move-text").allTextContents();
  assert(labels.includes("New deal") && !labels.some((label) => label.includes("bag")));
});

test("a move that ends a round stays on show, with the next deal after it", async () => {
  const record = conformance("triominos-01");
  const { entry } = (await mainLineOf(site, record)).find((node) => node.entry?.roundOver);
  const page = await openRecord(site, before(record, entry.ply), { engine: true });
  await page.locator(".engine-line").first().click();
  await page.locator('[aria-current="true"]', { hasText: "Round 1 goes to" }).waitFor();
  await page.locator(".engine .spinner").waitFor({ state: "detached" });
  await press(page, "Next move");
  await captioned(page, /New deal.*to play/);
});
