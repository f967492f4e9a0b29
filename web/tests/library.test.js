/** Preparing for an opponent: the library, the explorer and the editor, with a server and with none. */

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playHiveTurn } from "./offline-support.js";
import { button, press, slideTo } from "./shell-support.js";
import { settled } from "./study-support.js";
import { assertAccessible, PHONE } from "./support/browser.js";
import { CLUB, zipOf } from "./support/library.js";
import { meet, members, resign } from "./support/lobby.js";
import { scratchFolder } from "./support/server.js";
import { stage } from "./support/stage.js";
import { openDevice, siteFiles, startFileHost, untilSaved } from "./support/static-site.js";
import { playInTurn } from "./support/tables.js";

const shared = stage();

const { "b.pgn": zipped, ...loose } = CLUB;
const folder = join(scratchFolder(), "Club night");
mkdirSync(join(folder, "old"), { recursive: true });
for (const [name, text] of Object.entries(loose)) writeFileSync(join(folder, name), text);
writeFileSync(
  join(folder, "old/2023.zip"),
  await zipOf({ zipped: "", "b.pgn": zipped, "a.pgn": loose["a.pgn"] }),
);

const link = (page, name) => page.getByRole("link", { name }).first();

/** Waits until the explorer lists these pieces' moves, each with its count of games. */
function lists(page, wanted) {
  return page.waitForFunction((text) => {
    const rows = document.querySelectorAll("[aria-busy=false] > .explored-moves button");
    const brief = ({ children }) =>
      `${children[1].textContent.split(" ")[0]} ${children[2].textContent}`;
    return [...rows].map(brief).join() === text;
  }, wanted);
}

async function prepare(page) {
  await link(page, /^Library/).click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose a folder…"),
  ]);
  await chooser.setFiles(folder);
  await page.getByText("Added: 7. Here already: 2. Problems: 2.").waitFor();
  await page
    .locator(".bad-game", { hasText: "Club night/bad.pgn, line 9, ply 3, wQ bP-" })
    .waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Club night" }).waitFor();
  await page.getByLabel("Player").fill("zoë");
  await page.getByLabel("Side").selectOption({ label: "Black" });
  await page.getByText("5 games").waitFor();
  await assertAccessible(page);

  await press(page, "Explore");
  await lists(page, "wL 5");
  await settled(page);
  await page.locator(".explored-moves button").click();
  await lists(page, "bP 3,bL 2");
  await page.locator('.suggestion-cell[data-rank="1"][data-move^="bP"]').waitFor();
  await assertAccessible(page);

  await page.locator(".explored-games button", { hasText: "Cid" }).click();
  await page.locator(".move-row", { hasText: "bA1" }).waitFor();
  await lists(page, "bP 3,bL 2");
  assert.equal(await page.locator(".explored-moves strong").first().textContent(), "bP -wL");
  await settled(page);
  await page.locator(".explored-moves button").first().click();
  await lists(page, "wQ 3");
  await settled(page);

  await link(page, "Edit the position").click();
  await page.locator('[data-hand="wA"]').click();
  await page.locator('[data-spot="1,0"]').click();
  await page.waitForFunction(() => /A/.test(document.querySelector("[readonly]").value));
  await press(page, "Play a bot");
  await slideTo(page, "Larva");
  await press(page, "Play");
  const { options, view } = await playHiveTurn(page);
  assert.deepEqual([...options.position.split(",").at(-2).replace(/\W|\d/g, "")].sort(), [
    "A",
    "L",
    "p",
  ]);
  assert.equal(view.stacks.length, 5);
}

test("with a server, which learns nothing of the collection, and has games of its own", async () => {
  const players = await members(shared.server, "Eve", "Fay");
  await meet(players, {
    game: "hive",
    options: { type: "Base+MLP" },
    clock: { initial: 3600000, increment: 0 },
    rated: true,
  });
  await playInTurn(players, ["wM", "bL wM-"]);
  await resign(players[0]);

  const page = await shared.open();
  await page.addInitScript(() => localStorage.setItem("waggle.engine", "false"));
  await page.goto(shared.server.url);
  await prepare(page);
  assert.deepEqual(
    page.sent.filter(({ type }) => ["upload", "analyse", "explore"].includes(type)),
    [],
  );

  await page.goto(`${shared.server.url}/library`);
  await link(page, /Club night/).click();
  await page.getByLabel("Player").fill("Zoë");
  await link(page, "Player’s page").click();
  const black = page.getByRole("region", { name: "Black" });
  await black.getByText("5 games · score 40%").waitFor();
  await assertAccessible(page);
  await black
    .locator(".opening-lines")
    .last()
    .getByRole("button", { name: /^wL, bP/ })
    .click();
  await lists(page, "wQ 3");

  await page.keyboard.press("Home");
  await page.getByLabel("Games from").selectOption({ label: "This server’s rated games" });
  await lists(page, "wM 1");
  await page.locator(".explored-games button", { hasText: "Eve" }).click();
  await page.locator(".move-row", { hasText: "bL" }).waitFor();

  await page.evaluate(async () => {
    const { table } = await (await fetch("api/users/Eve/games"))
      .json()
      .then(({ games }) => games[0]);
    localStorage.setItem(`waggle.table.${table}`, '{"token":"","invite":""}');
  });
  await page.getByLabel("Games from").selectOption({ label: "My games" });
  await page.locator("datalist option[value=Fay]").waitFor({ state: "attached" });
  await lists(page, "wM 1");

  await link(page, "Library").click();
  await link(page, /Club night/).click();
  await press(page, "Delete the collection");
  await button(page.getByRole("dialog"), "Delete the collection").click();
  await page.getByText("Drop files, a folder or a zip").waitFor();
  await page.getByText("Loading…").waitFor({ state: "detached" });
  assert.equal(await page.locator(".collections").count(), 0);
  assert.deepEqual(page.problems, []);
  for (const player of players) player.close();
});

test("on the static site, with no network, on a phone", async (context) => {
  const host = await startFileHost(siteFiles());
  context.after(host.stop);
  const page = await openDevice(shared.browser, { ...PHONE, deviceScaleFactor: 1 });
  await page.goto(host.url);
  await untilSaved(page);
  host.stop();
  await page.context().setOffline(true);
  await page.reload();
  await prepare(page);
  assert.deepEqual(page.problems, []);
});
