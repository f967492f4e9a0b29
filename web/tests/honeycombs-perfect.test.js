import assert from "node:assert/strict";
import { test } from "node:test";
import { action, layExactly, openPuzzle, perfectLays } from "./honeycombs-support.js";
import { DESKTOP, untilState } from "./support/browser.js";
import { stage } from "./support/stage.js";

const quick = stage();

test("the puzzle is played to a perfect comb, which stays my best", async () => {
  const page = await openPuzzle(quick, DESKTOP);
  for (const lay of perfectLays) await layExactly(page, lay);
  await page.getByText("281 of 281").waitFor();
  assert.equal(await page.locator("[data-mark=core]").count(), 30);
  await action(page, "done").click();
  await untilState(page, ({ status }) => status === "over");
  await page.getByText("Done: Ann").waitFor();
  await page.getByRole("button", { name: "Play again" }).click();
  await page.getByText("My best: 281").waitFor();
  await page.getByText("0 of 281").waitFor();
  assert.deepEqual(page.problems, []);
});
