/** The static site, and a server's pages, with no network. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  clickHiveMove,
  goHome,
  playHiveTurn,
  startGame,
  WHOLE_GAMES,
  weakestBot,
} from "./offline-support.js";
import { button, press, rows, toasts } from "./shell-support.js";
import { assertAccessible, PHONE, untilState } from "./support/browser.js";
import { shipped } from "./support/puzzles.js";
import { startServer } from "./support/server.js";
import { stage } from "./support/stage.js";
import {
  nextVersion,
  openDevice,
  reloadAtSpeed,
  siteFiles,
  startFileHost,
  untilSaved,
} from "./support/static-site.js";

const shared = stage();
const files = siteFiles();

async function visitSite(context, address = "", device = undefined) {
  const host = await startFileHost(files);
  context.after(host.stop);
  const page = await openDevice(shared.browser, device);
  await page.goto(host.url + address);
  return { host, page };
}

async function solvePuzzle(page, url) {
  await page.goto(url);
  await page.locator(".puzzle-status", { hasText: "Your turn" }).waitFor();
  await clickHiveMove(
    page,
    page.scene.moves.find(({ text }) => text === page.puzzle.solution[0]),
  );
  await page.locator(".puzzle-status", { hasText: "Solved!" }).waitFor();
}

const winInOne = shipped.find(({ length }) => length === 1).id;

test("after one visit, the static site plays, reviews and sets puzzles with no network", async (context) => {
  const { host, page } = await visitSite(context, "?/new/hive", PHONE);
  await button(page, "Play").waitFor();
  assert.equal(await page.locator('option[value="friend"]').count(), 0);
  await untilSaved(page);
  assert.deepEqual(host.missed, []);
  host.stop();
  await page.context().setOffline(true);
  await reloadAtSpeed(page, 1);

  for (const [title, [choose, play]] of Object.entries(WHOLE_GAMES)) {
    await goHome(page);
    await startGame(page, title, choose);
    await play(page);
    await untilState(page, ({ status }) => status === "over");
    if (page.state.seats.some(({ bot }) => bot))
      await page.getByRole("status").getByText("Match me:").waitFor();
    context.diagnostic(`${title}: ${page.state.ply} plies`);
  }

  await page.reload();
  await press(page, "Review");
  await page.getByRole("row", { name: /^Accuracy \d+% \d+%$/ }).waitFor({ timeout: 120000 });
  await solvePuzzle(page, `${host.url}?/puzzles/${winInOne}`);
  await goHome(page);
  await button(page, "Show all (6)").waitFor();
  assert.deepEqual(page.problems, []);
});

test("two tabs share a game, and an update waits until it can interrupt neither", async (context) => {
  const { host, page } = await visitSite(context);
  const version = (tab) => tab.locator("script[src]").getAttribute("src");
  const first = await version(page);
  await startGame(page, "Hive", weakestBot);
  await playHiveTurn(page);
  await untilSaved(page);
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  host.files = nextVersion(files);
  await page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    while (!waiting && installing.state !== "installed")
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await playHiveTurn(other);
  await untilState(page, ({ ply }) => ply === 4);
  await playHiveTurn(page);
  await untilState(other, ({ ply }) => ply === 6);
  assert.equal(await version(other), first);

  // The host no longer has these files, and this tab has not loaded them before.
  await goHome(other);
  await startGame(other, "Tri-Ominos", weakestBot);
  await goHome(other);
  await press(other, "Update");
  await toasts(other, "other tabs");
  await other.close();
  assert(await page.evaluate(() => window.neverReloaded));

  host.stop();
  await page.reload();
  await page.locator('script[src*="assets-2"]').waitFor({ state: "attached" });
  await rows(page).first().waitFor();
  assert.equal((await playHiveTurn(page)).ply, 8);
  assert.deepEqual([host.missed, page.problems], [[], []]);
});

test("a game is carried to another browser in one file, and full storage is told of at once", async (context) => {
  const { page } = await visitSite(context);
  await startGame(page, "Hive", weakestBot);
  await playHiveTurn(page);
  const game = page.url();
  await goHome(page);
  await page.getByRole("link", { name: "Storage and backup" }).click();
  const download = page.waitForEvent("download");
  await press(page, "Export everything");
  const buffer = readFileSync(await (await download).path());

  const other = await openDevice(shared.browser, PHONE);
  const choose = (bytes) =>
    other
      .locator("input[type=file]")
      .setInputFiles({ name: "waggle.json", mimeType: "application/json", buffer: bytes });
  await other.goto(page.url());
  await choose(Buffer.from("1. wS1"));
  await other.getByText("not one that Waggle has exported").waitFor();
  await choose(buffer);
  await other.getByText("Games added or updated: 1.").waitFor();
  await assertAccessible(other);
  await other.goto(game);
  const { moves } = await playHiveTurn(other);

  // Chromium goes on writing for a while after its quota is lowered.
  await other.evaluate(() => {
    IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await clickHiveMove(other, moves[0]);
  await toasts(other, "storage is full");
  assert.equal(other.state.ply, 4);
});

test("with its server gone, a page plays on the device, and later lists both kinds of game", async (context) => {
  const flags = ["--base-path", "/club"];
  let server = await startServer({ flags });
  context.after(() => server.stop());
  const home = `${server.url}/club/`;
  const page = await openDevice(shared.browser);
  await page.goto(home);
  await startGame(page, "Tri-Ominos", weakestBot);
  const onServer = page.url();
  await untilSaved(page);
  await server.stop();
  await toasts(page, "Connection lost");

  await page.goto(`${home}new/hive`);
  await page.getByText("No connection. New games").waitFor();
  page.state = null;
  await press(page, "Play");
  await toasts(page, "kept on this device");
  await playHiveTurn(page);
  const onDevice = page.url();
  assert.equal(await page.locator(".toast.offline").count(), 0);
  await solvePuzzle(page, `${home}puzzles/${winInOne}`);
  for (const address of ["learn/hive", "puzzles/daily", "puzzles/hand"]) {
    await page.goto(home + address);
    await page.locator("[data-board] .viewport").waitFor();
  }

  server = await startServer({ flags, port: server.port, data: server.data });
  await page.goto(home);
  await page.locator("a.table-row").nth(1).waitFor();
  const links = await page.locator("a.table-row").evaluateAll((all) => all.map(({ href }) => href));
  assert.deepEqual(links.sort(), [onServer, onDevice].sort());
  assert.equal(await (await page.goto(`${home}healthz`)).text(), "ok\n");
});
