/** The position editor, by touch, mouse and keyboard. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playHiveTurn } from "./offline-support.js";
import { press, slideTo, useSite } from "./shell-support.js";
import { assertAccessible, PHONE, pressUntil } from "./support/browser.js";

const site = useSite();

test("a position is set up, mended, analysed and played against a bot", async () => {
  const page = await site.page(PHONE);
  const spot = (place) => page.locator(`[data-spot="${place}"]`);
  const hand = (piece) => page.locator(`[data-hand="${piece}"]`);
  const says = (text) => page.locator(".editor-status", { hasText: text }).waitFor();
  const reads = (hop) =>
    page.waitForFunction((text) => document.querySelector("[readonly]")?.value === text, hop);

  await page.goto(`${site.server.url}/editor/hive#base,Qq,w`);
  await reads("base,Q+q,w");
  await hand("wA").tap();
  await spot("1,0").tap();
  await says("Only a beetle or a mosquito");
  assert(await page.getByRole("button", { name: "Analyse" }).isDisabled());
  await assertAccessible(page);
  await spot("1,0").dragTo(spot("-1,0"));
  await reads("base,A+Qq,w");

  await hand("bB").focus();
  await page.keyboard.press("Enter");
  await page.locator(".spot:focus").waitFor();
  await pressUntil(page, "ArrowRight", '[data-spot="0,0"]');
  await page.keyboard.press("Enter");
  await reads("base,A+Qq2=b,w");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Delete");
  await reads("base,A+Qq,w");
  await press(page, "Undo");
  await spot("-1,0").tap();
  await press(page, "Moved last");
  await page.reload();
  await reads("base,A!+Qq2=b,w");

  const [picture] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save a picture"),
  ]);
  assert.equal(readFileSync(await picture.path()).toString("latin1", 1, 4), "PNG");

  await press(page, "Analyse");
  await page.getByRole("link", { name: "Edit the position" }).click();
  await reads("base,A!+Qq2=b,w");
  await page.getByRole("radio", { name: "Black" }).check();
  await reads("base,A+Qq2=b,b");
  await press(page, "Play a bot");
  await slideTo(page, "Larva");
  await press(page, "Play");
  assert.equal((await playHiveTurn(page)).options.position, "base,-A+Qq2=b,b");
});
