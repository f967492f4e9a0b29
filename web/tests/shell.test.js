/** Getting to a table: the home page, set-up and languages. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playHiveTurn } from "./offline-support.js";
import { bot, button, here, inspect, press, says, slideTo, useSite } from "./shell-support.js";
import { DESKTOP, openTable, PHONE, untilState } from "./support/browser.js";

// A faster server would call a timed game off before a slow page had been looked at.
const site = useSite({ speed: 1 });

async function visit(path, options) {
  const page = await site.page(options);
  await page.goto(site.server.url + path);
  return page;
}

test("a game against a bot is two clicks from home, and is then listed there", async () => {
  const page = await visit("/");
  await page.locator(".game-picture > svg").nth(5).waitFor();
  await page.getByRole("link", { name: "Hive", exact: true }).click();
  await press(page, "Play");
  const state = await untilState(page, ({ you }) => you.canAct);
  assert.deepEqual([state.game, state.you.seats, state.seats[1].botRating], ["hive", [0], 500]);
  await says(page, "Your turn");
  await page.waitForFunction(() => document.title === "Your turn · Hive · Waggle");

  await page.getByRole("link", { name: "Waggle" }).click();
  await page.getByRole("region", { name: "Waiting for you" }).getByRole("link").click();
  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Resign");
  await says(page, "Larva bot wins");
  await page.goBack();
  await page.getByRole("region", { name: "Your finished games" }).getByText("bot wins").waitFor();
});

test("Match me follows my results, and the slider takes its place", async () => {
  const page = await visit("/new/hive", PHONE);
  await inspect(page, "match-me");
  await page.getByLabel("5+3").check();
  await press(page, "Play");
  await playHiveTurn(page);
  await press(page, "Moves and more");
  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Resign");
  await page.getByRole("status").getByText("Match me: 400").waitFor();
  await inspect(page, "match-me-end");
  await press(page, "Play a 400 bot");
  const { seats, clock } = await untilState(page, ({ status }) => status === "playing");
  assert.deepEqual([seats[0].botRating, seats[0].clock, clock.increment], [400, 300000, 3000]);

  await page.goto(`${site.server.url}/new/hive`);
  assert.equal(await page.getByRole("slider").getAttribute("aria-valuetext"), "400");
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await page.getByLabel("Match me").isChecked(), false);
  await press(page, "Play");
  await untilState(page, ({ seats }) => seats[1].botRating === 450);
});

test("set-up gives the seats, options and clock that were chosen, and keeps my name", async () => {
  const page = await visit("/new/hive");
  await page.getByLabel("Your name").fill("Ann");
  await slideTo(page, "Larva");
  await page.getByLabel("Black", { exact: true }).selectOption({ label: "Me" });
  for (const label of ["Pillbug", "Mosquito", "Tournament opening", "Custom"])
    await page.getByLabel(label).check();
  await page.getByLabel("Minutes each").fill("7");
  await press(page, "Play");
  const state = await untilState(page, ({ you }) => you.canAct);
  assert.deepEqual(state.options, { type: "base+mp", opening: "tournament" });
  assert.deepEqual(state.clock, { initial: 420000, increment: 10000 });
  assert.deepEqual([state.seats[0].bot, state.seats[1].players[0].name], [1, "Ann"]);
  assert.deepEqual(await page.getByRole("timer").allTextContents(), ["7:00", "7:00"]);
  await page.goto(`${site.server.url}/new/triominos`);
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ann");
});

test("set-up takes teams, a pause and a tile file, and says where a bad file is wrong", async () => {
  const page = await visit("/new/honeycombs-turns");
  const upload = (text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "box.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload("bbdbfw\nnonsense\n");
  await page.getByText(/box\.txt, line 2: .*nonsense/).waitFor();
  const tiles = readFileSync(new URL("../../tests/data/tiles.txt", import.meta.url), "utf8");
  await upload(tiles.replace(/^(\w{6}) +extra/gm, "$1 steal"));
  await button(page, "Go back to Waggle’s tiles").waitFor();

  await press(page, "Add a teammate");
  await press(page, "Add a player");
  await page.getByLabel("Player 3", { exact: true }).selectOption("device");
  await page.getByLabel("Player 3: Name").fill("Cy");
  await page.getByLabel("5 s").check();
  await press(page, "Create and invite");
  const state = await untilState(page, ({ status }) => status === "waiting");
  assert.deepEqual(
    state.seats.map(({ players }) => players.map(({ name, open }) => (open ? "open" : name))),
    [["", "open"], [], ["Cy"]],
  );
  assert.equal(state.pause, 5000);
  assert.match(state.options.tiles, /:steal/);
  assert.doesNotMatch(state.options.tiles, /:extra/);
});

test("a hostile name stays text", async () => {
  const name = "<img src=x onerror=a()>";
  const page = await site.page();
  await openTable(page, site.server, { game: "hive", seats: [here(name), bot] });
  await page.locator(".seat-name").getByText(name).waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await page.goto(site.server.url);
  await page.locator(".table-row").getByText(name).first().waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("the language comes from the browser, can be switched, and is remembered", async () => {
  const page = await visit("/t/missing", { ...DESKTOP, locale: "ru-RU" });
  await page.getByRole("heading", { name: "Такого стола нет." }).waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "ru");
  await page.goto(`${site.server.url}/rules/hive`);
  await page.locator(".prose", { hasText: /[а-я]/ }).waitFor();
  await press(page, "Настройки");
  await page.getByLabel("한국어").check();
  await page.locator(".prose", { hasText: /[가-힣]/ }).waitFor();
  await page.getByLabel("어둡게").check();
  await page.reload();
  await page.getByRole("heading", { name: "하이브", level: 1 }).waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});
