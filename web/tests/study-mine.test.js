/** Making an analysis one's own, with and without its server; and the puzzles that are one's own. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, press, useSite } from "./shell-support.js";
import { exported, hivePgn, openRecord, review, SHORT_MOVES, saved } from "./study-support.js";
import { assertAccessible, PHONE } from "./support/browser.js";
import { connect, startServer } from "./support/server.js";
import { studyAt } from "./support/study.js";
import { refused } from "./support/tables.js";

const spot = (page, place) => page.locator(`[data-spot="${place}"]`);
const site = useSite();
const status = (page, text) => page.locator(".puzzle-status", { hasText: text }).waitFor();

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Runs a job while the server is down. */
async function offline(job) {
  await site.server.stop();
  await job().finally(async () => {
    site.server = await startServer({ data: site.server.data, port: site.server.port });
  });
}

const storedAnalyses = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(
      indexedDB.open(
        (await indexedDB.databases()).find(({ name }) => !name.includes("workbox")).name,
      ),
    );
    const count = (name) => done(database.transaction(name).objectStore(name).count());
    return [await count("analyses"), await count("edits")];
  });

test("a line, a sign, drawings and a name are made offline and reach the server, as does deleting", async () => {
  const options = { device: { ...PHONE, reducedMotion: "reduce" }, host: null };
  const page = await openRecord(site, hivePgn(SHORT_MOVES.slice(0, 4)), options);
  await page.waitForFunction((id) => localStorage[`waggle.mirror.${id}`], page.analysis);
  const piece = (name) => page.locator(`.spot[aria-label^="${name}" i]`).first();
  let length;
  await offline(async () => {
    await page.mouse.move(...(await middleOf(piece("white queen"))));
    await page.mouse.down({ button: "right" });
    await page.mouse.move(...(await middleOf(piece("black queen"))));
    await page.mouse.up({ button: "right" });
    await press(page, "Draw arrows and marks");
    await press(page, "Red");
    await page.touchscreen.tap(...(await middleOf(piece("white spider"))));
    await page.locator('.drawing[data-colour="red"]').waitFor();
    await page.locator(".pen-surface").focus();
    for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.locator(".drawing").nth(2).waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");

    await press(page, "?! Dubious");
    await page.getByRole("checkbox", { name: "Engine" }).check();
    await page.getByLabel("Lines").selectOption("2");
    await page.locator(".engine-line", { hasText: /,.*,/ }).nth(1).waitFor();
    assert.equal(await page.locator(".engine-line").count(), 2);
    await press(page, "Go deeper");
    await page.locator(".engine-head .spinner").waitFor();
    await press(page, "Stop thinking");
    await page.locator(".engine-head .spinner").waitFor({ state: "detached" });
    await press(page, "Read and preview line 2");
    length = await page.locator(".line-preview > button").count();
    await page.keyboard.press("End");
    await page.getByText(`Preview: ${length} of ${length}`).waitFor();
    await press(page, "Add the whole line");
    await page.locator(".study-caption", { hasText: `${4 + length}. ` }).waitFor();

    await press(page, "Name, group or delete");
    await page.getByLabel("Name", { exact: true }).fill("<i>Spider</i>");
    await page.getByRole("combobox", { name: /^Group/ }).fill("League");
    await press(page, "Save");
  });
  await saved(page);
  const client = await connect(site.server);
  const pgn = await studyAt(client, page).pgn();
  client.close();
  assert.equal(await exported(page), pgn);
  assert.match(pgn, /AnalysisName "<i>Spider<\/i>"/);
  assert.match(
    pgn,
    /4\. bG1 bQ- \?!\n\{\[%arrow green -1,0 1,0\] \[%mark red 0,0\] \[%arrow red \S+ \S+\]\}/,
  );
  assert.match(pgn, new RegExp(`\n${4 + length}\\. `));

  await page.getByRole("link", { name: "Open another game" }).click();
  const group = page.getByRole("region", { name: "League" });
  await group.getByText("<i>Spider</i>").waitFor();
  assert.equal((await storedAnalyses(page))[0], 1);
  await offline(async () => {
    await group.getByRole("button").click();
    await press(page, "Delete");
    await page.getByRole("dialog", { name: "Delete this analysis" }).waitFor();
    await press(page, "Delete");
    await group.waitFor({ state: "detached" });
    assert.deepEqual(await storedAnalyses(page), [0, 0]);
  });
  await page.waitForFunction(
    (id) => !Object.keys(localStorage).some((key) => key.endsWith(id)),
    page.analysis,
  );
  const later = await connect(site.server);
  await refused(studyAt(later, page).read(), "no-such-analysis").finally(later.close);
  page.problems = page.problems.filter((text) => !/WebSocket connection|net::ERR_/.test(text));
});

test("my faults come back as puzzles, follow my account, and a file adds its own", async () => {
  const page = await openRecord(site, hivePgn(SHORT_MOVES, { White: "Ann", Black: "Bob" }));
  await review(page);
  await page.getByLabel("I played as").selectOption("Ann");
  await page.getByRole("link", { name: /My mistakes/ }).click();
  await page.getByRole("link", { name: "Practise" }).click();
  for (await status(page, "You played"); ; await press(page, "Skip")) {
    const asked = await page.locator(".puzzle-status").textContent();
    assert.match(asked, /better move for White/);
    if (asked.includes("wA3 -wQ")) break;
    await page.waitForFunction(() => !document.querySelector(".tap-shield"));
  }
  await page.locator('.spot[aria-label^="white ant 2" i]').first().click();
  const synced = page.waitForResponse((each) => each.request().postData()?.includes('right\\":1'));
  await spot(page, "1,-1").click();
  await status(page, "It comes back in 1 day.");
  await synced;
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.includes("mistakes")) localStorage.removeItem(key);
  });
  await page.goto(`${site.server.url}/puzzles/mine`);
  await page.getByText("Later: 1").waitFor();

  const [row] = readFileSync(
    new URL("../../src/puzzles/puzzles.tsv", import.meta.url),
    "utf8",
  ).split("\n");
  const client = await connect(site.server);
  const { puzzle } = await client.ask("puzzle", { puzzle: row.split("\t")[0] });
  const { moves } = await client.ask("position", puzzle.start).finally(client.close);
  const solved = moves.find(({ text }) => text === puzzle.solution[0]).to;
  const buffer = Buffer.from([row, row.replace("wB2 wG1-", "wB2 wQ"), row].join("\n"));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "p.tsv", mimeType: "text/plain", buffer });
  await page
    .getByRole("status")
    .filter({ hasText: /Added: 1\. Already here: 1\.Line 2: / })
    .waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Solve" }).click();
  await status(page, "White wins in 1 move");
  await page.locator('.spot[aria-label^="white beetle 2" i]').first().click();
  await spot(page, solved).click();
  await status(page, "Solved!");
  await button(page, "Next puzzle").click();
  await page.getByText("Solved: 1 of 1").waitFor();
});
