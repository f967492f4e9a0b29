/** What the table page does round any board. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bot, button, here, press, rows, says, toasts, useSite } from "./shell-support.js";
import { openTable, untilState } from "./support/browser.js";

const site = useSite();

test("moves are announced, can be stepped through, and are undone against a bot", async () => {
  const page = await site.page();
  const made = await openTable(page, site.server, { game: "hive", seats: [here("Ann"), bot] });
  const board = page.locator("[data-board]");
  const box = await board.boundingBox();
  await (await site.device(made.table, made.token)).playFirstMove();
  await page.getByRole("log").getByText("Larva bot: ").waitFor();
  assert.equal(await rows(page).count(), 2);

  await press(page, "Previous move");
  await says(page, "Move 1 of 2");
  await page.keyboard.press("ArrowLeft");
  await says(page, "Move 0 of 2");
  assert.deepEqual(await board.boundingBox(), box);
  await press(page, "Back to the game");
  await says(page, "Your turn");

  await press(page, "Undo");
  await page.getByText("No moves yet").waitFor();
  assert.equal(page.state.ply, 0);
});

test("a take-back needs consent, and so does a draw", async () => {
  const { ann, bob } = await site.twoPlayers();
  assert.equal(await button(ann, "Hint").count(), 0);
  await press(bob, "Ask to take back");
  await says(ann, "Bob asks to take back a move");
  await press(ann, "Decline");
  await toasts(bob, "declined");
  assert.equal(bob.state.ply, 2);
  await press(bob, "Ask to take back");
  await press(ann, "Accept");
  await says(bob, "Your turn");
  assert.equal(await rows(bob).count(), 1);

  await press(ann, "Offer a draw");
  await press(bob, "Accept");
  for (const page of [ann, bob]) await says(page, /The game is drawn.*By agreement/);
});

test("resigning asks first; then come the record and a rematch with the seats swapped", async () => {
  const { ann, bob, table } = await site.twoPlayers();
  await press(ann, "Resign");
  await press(ann, "Cancel");
  await says(ann, "Your turn");
  await press(ann, "Resign");
  await press(ann.getByRole("dialog"), "Resign");
  await says(bob, "You win!");
  await says(ann, "Bob wins");

  const [download] = await Promise.all([ann.waitForEvent("download"), press(ann, "Download")]);
  assert.match(download.suggestedFilename(), /^hive-.*\.pgn$/);
  assert.match(readFileSync(await download.path(), "utf8"), /\[Black "Bob"\]/);

  await press(ann, "Rematch");
  await press(bob, "Join the rematch");
  await says(bob, "Your turn");
  const state = await untilState(ann, (next) => next.table !== table);
  assert.deepEqual([state.table, state.you.seats], [bob.state.table, [1]]);
});

test("a bot can take a seat that was left, until its player is back", async () => {
  const { ann, bob } = await site.twoPlayers({ standIns: true });
  await bob.getByRole("link", { name: "Waggle" }).click();
  await says(ann, "Bob has left");
  await press(ann, "Let a bot play for Bob");
  await press(ann, "Seat the bot");
  await ann.locator(".seat", { hasText: "Bob" }).getByText("Worker bot").waitFor();
  await bob.goBack();
  await ann.locator(".seat", { hasText: "Bob" }).getByText("Online").waitFor();
});

test("a shared device hides the hands between turns", async () => {
  const page = await site.page();
  const names = ["Ann", "Bob"];
  const made = await openTable(page, site.server, { game: "triominos", seats: names.map(here) });
  const device = await site.device(made.table, made.token);
  const [first] = (await untilState(page, ({ turn }) => turn.must.length)).turn.must;
  await page.getByRole("heading", { name: `Pass the device to ${names[first]}` }).waitFor();
  assert.equal(page.state.you.viewer, null);
  await press(page, `Show tiles: ${names[first]}`);
  await untilState(page, ({ you }) => you.viewer === first);
  await page.locator(".curtain").waitFor({ state: "detached" });

  await device.ask("view", { seat: first });
  await device.playFirstMove();
  await page.getByRole("heading", { name: `Pass the device to ${names[1 - first]}` }).waitFor();
  assert.equal(page.state.you.viewer, null);
});

test("where moves can be stolen, the curtain lets each seat look and claim", async () => {
  const page = await site.page();
  const names = ["Ann", "Bob", "Cy"];
  await openTable(page, site.server, { game: "honeycombs-turns", seats: names.map(here) });
  for (const [seat, name] of names.entries()) {
    await button(page, `Claim! ${name}`).waitFor();
    await press(page, `Show tiles: ${name}`);
    await untilState(page, ({ you }) => you.viewer === seat);
    await press(page, "Hide my tiles");
  }
  await untilState(page, ({ you }) => you.viewer === null);
});

test("a race shows its time, and a shared device switches between its seats", async () => {
  const page = await site.page();
  const seats = [here("Ann"), here("Bob")];
  await openTable(page, site.server, { game: "honeycombs-race", seats });
  await says(page, "Playing as Ann");
  assert.match(await page.getByRole("timer").innerText(), /^\d+:\d\d$/);
  await press(page, "Play as Bob");
  await says(page, "Playing as Bob");
});
