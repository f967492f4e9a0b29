/** How the boards use the room that a phone has. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { bot, here, useSite } from "./shell-support.js";
import { openTable, PHONE } from "./support/browser.js";

const site = useSite();
const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" };

/** The letters that lie wholly inside the box that cuts them off. */
function lettersInSight(name) {
  const letters = [...name.children].flatMap((part) => {
    const edge = Math.min(part.getBoundingClientRect().right, name.getBoundingClientRect().right);
    return [...part.textContent].filter((_, index) => {
      const range = new Range();
      range.setStart(part.firstChild, index);
      range.setEnd(part.firstChild, index + 1);
      return range.getBoundingClientRect().right <= edge + 0.5;
    });
  });
  return letters.join("");
}

test("long names that begin alike are cut where they are alike", async () => {
  const page = await site.page(STILL_PHONE);
  const seats = ["Ash", "Bell", "Cole", "Day"].map((last) => here(`Maximiliana ${last}`));
  await openTable(page, site.server, { game: "radioactive-bees", seats });
  await page.locator(".seat .name").last().waitFor();
  const names = await page.locator(".seat .name").all();
  const shown = await Promise.all(names.map((name) => name.evaluate(lettersInSight)));
  assert.match(shown.join(), /^M\w*Ash,M\w*Bell,M\w*Cole,M\w*Day$/);
});

test("the comb fills a phone on its side, and grows with the window's height", async () => {
  const page = await site.page({ ...STILL_PHONE, viewport: { width: 740, height: 360 } });
  await openTable(page, site.server, { game: "radioactive-bees", seats: ["Ann", "Bo"].map(here) });
  const combHeight = async () => (await page.locator(".camera").boundingBox()).height;
  await page.locator(".bees-cell").first().waitFor();
  assert((await combHeight()) > 250);

  await page.setViewportSize({ width: 1200, height: 600 });
  await page.waitForFunction(
    () => document.querySelector(".camera").getBoundingClientRect().height > 300,
  );
  const before = await combHeight();
  await page.setViewportSize({ width: 1200, height: 720 });
  await page.waitForFunction(
    (least) => document.querySelector(".camera").getBoundingClientRect().height > least,
    before + 80,
  );
});

test("Hive's hands stand beside a wide board, which leaves the hive its height", async () => {
  const page = await site.page({ ...STILL_PHONE, viewport: { width: 667, height: 375 } });
  await openTable(page, site.server, { game: "hive", seats: ["Ann", "Bo"].map(here) });
  for (const size of [
    { width: 667, height: 375 },
    { width: 1366, height: 800 },
  ]) {
    await page.setViewportSize(size);
    const { height } = await page.locator(".viewport").boundingBox();
    assert(height > 0.85 * size.height, `${height} of ${size.height}`);
  }
});

test("on a phone on its side, One Big Honeycomb's rack stands beside the comb", async () => {
  const page = await site.page({ ...STILL_PHONE, viewport: { width: 740, height: 360 } });
  await openTable(page, site.server, { game: "honeycombs-turns", seats: [here("Ann"), bot] });
  const rack = await page.locator(".hc-rack").boundingBox();
  const table = await page.locator(".viewport").boundingBox();
  assert(table.height > 250 && table.width > 200 && rack.x >= table.x + table.width);
});
