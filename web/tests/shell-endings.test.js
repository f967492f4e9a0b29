/** Every way for a game to end, and what the page then says. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { bot, button, friend, here, press, rows, says, useSite } from "./shell-support.js";
import { doubleTap, openTable, PHONE, untilState, visitTable } from "./support/browser.js";
import { playInTurn, playOut, seatAll } from "./support/tables.js";

const site = useSite();
const clock = { initial: 600000, increment: 0 };
const confirm = (page, name) => press(page.getByRole("dialog"), name);
const sent = (page, wanted) => page.sent.filter(({ type }) => type === wanted);

function assertNothingCut(page) {
  return page.locator(".status-bar, .status-bar *, .curtain *").evaluateAll((all) => {
    const cut = all.find(
      (each) =>
        !each.matches(".visually-hidden") &&
        getComputedStyle(each).overflow !== "visible" &&
        (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1),
    );
    if (cut) throw new Error(`cut short: ${cut.textContent}`);
  });
}

test("two offers stand at once, and a double tap answers one of them, once", async () => {
  const { ann, bob } = await site.twoPlayers();
  await press(bob, "Ask to take back");
  await says(ann, "Bob asks to take back");
  await press(bob, "Offer a draw");
  await says(ann, "Bob offers a draw");
  await doubleTap(button(ann, "Decline").first(), 250);
  const { offers } = await untilState(ann, (state) => state.offers.length < 2);
  assert.deepEqual([offers.map(({ kind }) => kind), sent(ann, "answer").length], [["draw"], 1]);
  await doubleTap(button(ann, "Accept"));
  await says(ann, "The game is drawn");
  assert.equal(sent(ann, "answer").length, 2);
  assert.equal(await ann.locator(".toast").count(), 0);
});

test("a draw on a shared device asks first, and a double tap does not answer", async () => {
  const page = await site.page();
  await openTable(page, site.server, { game: "hive", seats: [here("Ann"), here("Bob")] });
  await doubleTap(button(page, "Offer a draw"));
  await page.getByRole("dialog", { name: "Do you both agree to a draw?" }).waitFor();
  assert.deepEqual(sent(page, "offer"), []);
  await confirm(page, "Agree to a draw");
  await says(page, "By agreement");
});

test("a timed game that a player left can be claimed", async () => {
  // The first moves come before any page, as the game is called off if they are slow.
  const players = await seatAll(site.server, { game: "hive", seats: [here("Ann"), friend], clock });
  await playInTurn(players, ["wS1", "bS1 wS1-"]);
  for (const player of players) player.close();
  const ann = await site.page();
  await visitTable(ann, site.server, players[0]);
  await says(ann, "Friend 1 has left");
  assert.equal(await button(ann, "Let a bot play for Friend 1").count(), 0);
  await press(ann, "Claim the win");
  await confirm(ann, "Claim the win");
  await says(ann, /You win!By abandonment.*Friend 1 left the game/);
  await ann.goto(site.server.url);
  await ann.locator(".table-row", { hasText: "Ann wins · Friend 1: left the game" }).waitFor();
});

test("a game that was never begun can be called off, and is no draw", async () => {
  const page = await site.page();
  await openTable(page, site.server, { game: "hive", seats: [here("Ann"), bot] });
  await press(page, "Call off");
  await confirm(page, "Call off");
  await says(page, "Called offNobody wins or loses");
  await page.goto(site.server.url);
  await page.locator(".table-row", { hasText: "Called off" }).waitFor();
  await press(page, "Remove from my list");
  await page.locator(".table-row").waitFor({ state: "detached" });
});

test("a team wins in the plural, and a phone cuts neither its names nor the result", async () => {
  const page = await site.page(PHONE);
  const team = [...here("Wolfeschlegelsteinhausen"), ...here("Maximiliana Fortunata")];
  const made = await openTable(page, site.server, {
    game: "honeycombs-turns",
    seats: [team, here("Cy")],
  });
  await page.locator(".curtain").waitFor();
  await assertNothingCut(page);
  await (await site.device(made.table, made.token)).ask("resign", { seat: 1 });
  await says(page, /Fortunata winBy resignation.*Cy resigned/);
  await assertNothingCut(page);
});

test("the end sheet says why; a long list has move 1; and an undo goes on at a new table", async () => {
  const page = await site.page();
  const [device] = await seatAll(site.server, { game: "triominos", seats: [here("Ann"), bot] });
  const { seats } = await playOut(device).finally(device.close);
  await visitTable(page, site.server, device);
  await says(page, /reached 400/i);
  const shown = await page.locator(".standings .seat-score").allTextContents();
  const ranked = [...seats].sort((one, other) => one.rank - other.rank);
  assert.deepEqual(
    shown,
    ranked.map(({ score }) => `Score ${score}`.replace("-", "−")),
  );
  assert(device.log.length > 150, `${device.log.length} moves`);
  assert.equal(await rows(page).count(), device.log.length);

  await press(page, "Undo");
  const next = await untilState(page, ({ table }) => table !== device.table);
  assert.deepEqual([next.status, next.you.seats, next.seats[0].helped], ["playing", [0], true]);
  await press(page, "Resign");
  await confirm(page, "Resign");
  await says(page, "Ann resigned, with hints or undo");
});
