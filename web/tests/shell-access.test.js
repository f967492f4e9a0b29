/** Each page fits a small phone, and has no serious accessibility finding in light or dark. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { bot, friend, here, press, says, useSite } from "./shell-support.js";
import { assertAccessible, DESKTOP, openTable, PHONE } from "./support/browser.js";

// A faster server would call a timed game off before a slow page had been looked at.
const site = useSite({ speed: 1 });
const LONG_NAME = "Wolfeschlegelsteinhausen";

async function check(page, selector) {
  await page.locator(selector).first().waitFor();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await assertAccessible(page);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width);
}

test("the pages round a game, on a phone in the language with the longest words", async () => {
  const page = await site.page({ ...PHONE, locale: "ru" });
  const seats = [here(LONG_NAME), friend, bot, bot];
  const { table, invite } = await openTable(page, site.server, { game: "triominos", seats });
  await check(page, ".qr path[d^=M]");
  for (const [path, selector] of [
    ["/", ".table-row"],
    ["/new/honeycombs-turns", ".setup"],
    ["/rules/hive", ".prose"],
  ]) {
    await page.goto(site.server.url + path);
    await check(page, selector);
  }
  const guest = await site.page(PHONE);
  await guest.goto(`${site.server.url}/t/${table}#${invite}`);
  await check(guest, "form.lobby-card");
});

test("a table on a phone gives the board most of the screen, with nothing to scroll", async () => {
  const page = await site.page(PHONE);
  const seats = [LONG_NAME, "Bob", "Cy", "Di"].map(here);
  const clock = { initial: 600000, increment: 0 };
  await openTable(page, site.server, { game: "honeycombs-turns", seats, clock });
  await check(page, ".curtain");
  const { height } = PHONE.viewport;
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
  assert((await page.locator("[data-board]").boundingBox()).height > height * 0.7);
  await press(page, "Moves and more");
  await press(page, "Resign");
  await check(page, "dialog");
});

test("a finished table on a desktop", async () => {
  const page = await site.page(DESKTOP);
  const made = await openTable(page, site.server, { game: "hive", seats: [here("Ann"), bot] });
  const device = await site.device(made.table, made.token);
  await device.playFirstMove();
  await device.ask("resign", { seat: 0 });
  await says(page, "Larva bot wins");
  await check(page, ".move-row");
});
