/** An analysis on the visitor's device: its engine, and edits that wait for the server. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, rows, useSite } from "./shell-support.js";
import {
  captioned,
  chooseFiles,
  exported,
  hivePgn,
  openRecord,
  place,
  review,
  row,
  saved,
  settled,
} from "./study-support.js";
import { assertAccessible, DESKTOP, PHONE } from "./support/browser.js";
import { connect, startServer } from "./support/server.js";
import { studyAt } from "./support/study.js";

const site = useSite();
const opening = hivePgn(["wS1", "bS1 wS1- (2. bG1 wS1-)", "wA1 -wS1"]);
const comment = (page) => page.getByLabel("Comment on this move");
const noticed = (page, text) => page.locator(".study-notice", { hasText: text }).waitFor();
const unsent = (page, count) =>
  page.getByText(`Changes not yet on the server: ${count}`).first().waitFor();
const thoughts = (page) => page.sent.filter(({ type }) => ["evaluate", "review"].includes(type));
const mirrored = (page) =>
  page.waitForFunction((id) => localStorage[`waggle.mirror.${id}`], page.analysis);

async function restart() {
  site.server = await startServer({ data: site.server.data, port: site.server.port });
}

/** Chromium logs each try that finds no server. */
function forgiveOutage(page) {
  page.problems = page.problems.filter((text) => !/WebSocket connection|net::ERR_/.test(text));
}

/** The page's analysis, as another device of its owner has it. */
async function elsewhere(t, page) {
  const client = await connect(site.server);
  t.after(client.close);
  const kept = await page.evaluate((id) => localStorage[`waggle.analysis.${id}`], page.analysis);
  return studyAt(client, { analysis: page.analysis, ...JSON.parse(kept) });
}

test("the engine and reviews run on the device, unless the server is chosen", async () => {
  const page = await openRecord(site, opening, { engine: true, host: null });
  await page.locator(".engine-line").first().click();
  await captioned(page, /^4\. /);
  await review(page);
  await page.reload();
  await page.locator(".summary").waitFor();
  assert.match(await exported(page, "Export with the review"), /Annotator/);
  assert.deepEqual(thoughts(page), []);

  await page.getByRole("radio", { name: "The server" }).check();
  await row(page, 1).click();
  await captioned(page, "1. wS1");
  await settled(page);
  await page.locator(".engine-line").first().waitFor();
  assert.notDeepEqual(thoughts(page), []);
});

test("a device that cannot run the engine leaves it, and the edits, to the server", async () => {
  const page = await openRecord(site, opening, {
    engine: true,
    host: null,
    prepare: (fresh) => fresh.route("**/*.wasm", (route) => route.fulfill({ body: "no module" })),
  });
  await page.getByText("This device cannot run the engine").waitFor();
  await page.locator(".engine-line").first().click();
  await captioned(page, /^4\. /);
  await site.server.stop();
  await noticed(page, "Keep this page open");
  await comment(page).fill("typed in a tunnel");
  await restart();
  await saved(page);
  // The page goes before the pause in typing that would send this.
  await comment(page).fill("typed in haste");
  await page.reload();
  await page.locator(".move-comment", { hasText: "typed in haste" }).waitFor();
  forgiveOutage(page);
});

test("with no server, edits outlast a reload and a file opens; the edits then go in order", async (t) => {
  const device = { ...PHONE, serviceWorkers: "allow" };
  const page = await openRecord(site, opening, { device });
  await mirrored(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.server.stop();
  await noticed(page, "Analysis goes on here");
  await place(page, "bQ");
  await captioned(page, "4. bQ");
  await comment(page).fill("typed in a tunnel");
  await unsent(page, 2);
  await press(page, "2. bG1 wS1-");
  await press(page, "Delete from this move");
  await unsent(page, 3);

  await page.reload();
  await page.locator(".move-comment", { hasText: "typed in a tunnel" }).waitFor();
  assert.deepEqual([await rows(page).count(), await page.locator(".variation").count()], [4, 0]);
  const shown = await exported(page);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Open another game" }).click();
  await unsent(page, 3);
  await chooseFiles(page, { "train.pgn": hivePgn(["wG1"]) });
  await page.getByText("Saved on this device").waitFor();
  await review(page);

  await page.goto(site.server.url);
  await restart();
  await page.waitForFunction((id) => !(`waggle.edits.${id}` in localStorage), page.analysis);
  assert.equal(await (await elsewhere(t, page)).pgn(), shown);
  forgiveOutage(page);
});

test("an edit that the server refuses stays on show, and can be kept or given up", async (t) => {
  const page = await openRecord(site, opening, { device: DESKTOP });
  await mirrored(page);
  const other = await elsewhere(t, page);
  async function editWhatIsGone(text) {
    await other.ask("prune", { node: (await other.mainLine()).at(-1).id });
    await comment(page).fill(text);
    await noticed(page, /refused a change.*1 in all/);
  }
  await editWhatIsGone("given up");
  await press(page, "Discard them");
  await row(page, 3).waitFor({ state: "detached" });
  await row(page, 2).click();
  await captioned(page, "2. bS1");
  await editWhatIsGone("worth keeping");
  await page.reload();
  await press(page, "Keep as a copy on this device");
  await page.getByText("Saved on this device").waitFor();
  assert.match(await exported(page), /bS1 wS1-\s+\{worth keeping\}/);
  assert.doesNotMatch(await other.pgn(), /bS1/);
});
