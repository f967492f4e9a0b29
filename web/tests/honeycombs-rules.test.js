import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./support/browser.js";
import { stage } from "./support/stage.js";

const quick = stage();

for (const [game, diagrams, colorScheme] of [
  ["honeycombs-turns", 2, "light"],
  ["honeycombs-race", 4, "dark"],
  ["honeycombs-puzzle", 3, "light"],
]) {
  test(`the rules of ${game} have diagrams, mark house rules, and are accessible`, async () => {
    const page = await quick.open({ ...PHONE, colorScheme });
    await page.goto(`${quick.server.url}/rules/${game}`);
    await page.getByText("House rule", { exact: true }).first().waitFor();
    assert.equal(await page.locator(".diagram").count(), diagrams);
    await assertAccessible(page);
    assert.deepEqual(page.problems, []);
  });
}
