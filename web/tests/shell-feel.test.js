/** Games that wait for me, and what a page does while time runs. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, friend, here, press, says, useSite } from "./shell-support.js";
import { openTable, PHONE, visitTable } from "./support/browser.js";
import { playInTurn, seatAll } from "./support/tables.js";

const site = useSite({ speed: 1 });
const seats = [here("Ann"), friend];

test("a game comes first at home once it is my turn, and is removed only after a question", async () => {
  const players = await seatAll(site.server, { game: "hive", seats });
  await playInTurn(players, ["wS1"]);
  const page = await site.page();
  await page.clock.install();
  await visitTable(page, site.server, players[0]);
  await page.getByRole("link", { name: "Waggle" }).click();
  await page.getByRole("region", { name: "Your games in play" }).getByText("1 to play").waitFor();

  await playInTurn(players, ["bS1 wS1-"]);
  for (const player of players) player.close();
  await page.clock.fastForward(4000);
  const waiting = page.getByRole("region", { name: "Waiting for you" });
  await waiting.locator(".miniature .camera").waitFor();
  assert.equal(await waiting.locator(".miniature .hive-piece:visible").count(), 2);

  await press(page, "Remove from my list");
  await press(page.getByRole("dialog"), "Cancel");
  await press(page, "Remove from my list");
  await press(page.getByRole("dialog"), "Remove from my list");
  await waiting.waitFor({ state: "detached" });
  assert.equal(
    await page.evaluate(() => Object.keys(localStorage).join().includes("table")),
    false,
  );
});

/** Headless Chromium has neither a screen to keep on nor a motor. */
function watchDevice() {
  window.device = { locks: 0, vibrations: [] };
  navigator.vibrate = (pattern) => window.device.vibrations.push(pattern.length);
  navigator.wakeLock.request = async () => {
    window.device.locks++;
    return { release: () => window.device.locks-- };
  };
}

test("a timed game counts down to its first move, keeps the screen on, and warns of low time", async () => {
  const page = await site.page(PHONE);
  await page.clock.install();
  await page.addInitScript(watchDevice);
  const clock = { initial: 600000, increment: 0 };
  const made = await openTable(page, site.server, {
    game: "hive",
    seats: ["Ann", "Bob"].map(here),
    clock,
  });
  await says(page, /First move within 0:\d\d/);
  await page.waitForFunction(() => window.device.locks === 1);
  const device = await site.device(made.table, made.token);
  await device.playFirstMove();
  await device.playFirstMove();
  await press(page, "Moves and more");
  await page.getByText("Clock: 10:00 + 0 s").waitFor();
  await page.locator("[role=timer][data-running=true]").waitFor();
  await button(page, "Call off").waitFor({ state: "detached" });

  const warnings = () => window.device.vibrations.filter((length) => length === 5).length;
  await page.clock.fastForward(400000);
  assert.equal(await page.evaluate(warnings), 0);
  // A leap may have the page reconnect and learn the true time, so the next starts from that.
  await page.reload();
  await press(page, "Moves and more");
  await page.locator("[role=timer][data-running=true]").waitFor();
  await page.clock.fastForward(585000);
  await page.waitForFunction(warnings);
  await device.ask("resign", { seat: 0 });
  await page.waitForFunction(() => window.device.locks === 0);
  assert.equal(await page.evaluate(warnings), 1);
});
