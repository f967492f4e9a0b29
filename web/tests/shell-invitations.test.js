/** The waiting room, and the links that it gives out. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, friend, here, press, says, slideTo, toasts, useSite } from "./shell-support.js";
import { DESKTOP, openTable, untilState } from "./support/browser.js";

const site = useSite();

test("an invitation seats one friend, on a press, and then only lets people watch", async () => {
  const ann = await site.page();
  // As on a home network, where plain http has neither.
  await ann.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.randomUUID;
  });
  await openTable(ann, site.server, { game: "hive", seats: [here("Ann"), friend] });
  await ann.locator(".qr path[d^=M]").waitFor();
  await press(ann, "Copy: Invitation link");
  await toasts(ann, "The link is copied");
  const link = await ann.getByRole("textbox", { name: "Invitation link" }).inputValue();
  const watchLink = await ann.getByRole("textbox", { name: "Link for spectators" }).inputValue();

  const bob = await site.page();
  await bob.goto(link);
  await bob.getByLabel("Your name").fill("Bob");
  assert.equal(bob.state.status, "waiting");
  await press(bob, "Take a seat");
  await says(bob, "Ann to play");
  await bob.waitForURL(watchLink);
  assert.deepEqual(bob.state.you.seats, [1]);
  assert.equal(await bob.locator(".toast").count(), 0);
  await ann.locator(".seat", { hasText: "Bob" }).getByText("Online").waitFor();

  const late = await site.page();
  await late.goto(link);
  await says(late, "You are watching");
  await late.waitForURL(watchLink);
  assert.equal(await button(late, "Resign").count(), 0);
  await ann.getByText("1 spectator").waitFor();
});

test("a wrong invitation is refused, in the visitor's language", async () => {
  const seats = [here("Ann"), friend];
  const { table } = await openTable(await site.page(), site.server, { game: "hive", seats });
  const guest = await site.page({ ...DESKTOP, locale: "es-MX" });
  await guest.goto(`${site.server.url}/t/${table}#wrong`);
  await press(guest, "Tomar asiento");
  await toasts(guest, "La invitación no es válida");
  assert.equal(guest.state.status, "waiting");
});

test("a bot can have the seat of a friend who does not come", async () => {
  const page = await site.page();
  await openTable(page, site.server, { game: "hive", seats: [here("Ann"), friend] });
  await press(page, "Seat a bot instead");
  await slideTo(page, "Guard");
  await press(page, "Seat the bot");
  await says(page, "Your turn");
  assert.equal(page.state.seats[1].bot, 4);
});

test("each place has its link, a guest sees the terms and chooses, and a team can go short", async () => {
  const host = await site.page();
  await host.goto(`${site.server.url}/new/honeycombs-turns`);
  await host.getByLabel("Your name").fill("Ann");
  await press(host, "Add a teammate");
  await host.getByLabel("Player 2", { exact: true }).selectOption("friend");
  await press(host, "Add a player");
  await host.getByLabel("A bot may play").check();
  await press(host, "Create and invite");
  async function invite(place) {
    await host.getByRole("radio", { name: place }).check();
    const guest = await site.page();
    await guest.goto(await host.getByRole("textbox", { name: "Invitation link" }).inputValue());
    await guest.locator("form", { hasText: /Pause: 2 s.*A bot may play/ }).waitFor();
    return guest;
  }
  const places = (guest) => guest.locator("form .chip").allTextContents();

  const cy = await invite("Player 3");
  assert.deepEqual(await places(cy), ["Player 3"]);
  const bob = await invite("Any open place");
  assert.deepEqual(await places(bob), ["In a team with Ann", "Player 2", "Player 3"]);
  assert(await bob.getByRole("radio", { name: "Player 2" }).isChecked());
  await bob.getByRole("radio", { name: "Player 3" }).check();
  await press(bob, "Take a seat");
  assert.deepEqual((await untilState(bob, ({ you }) => you.seats.length)).you.seats, [2]);
  await toasts(cy, "That place is taken");

  await press(host, "Seat a bot instead");
  await press(host, "Seat the bot");
  await press(host, "Ann: play without a teammate");
  await press(host, "Close the place");
  await untilState(host, ({ status }) => status === "playing");
});

test("someone who makes a table for two others keeps its links, and can close it", async () => {
  const page = await site.page();
  await openTable(page, site.server, { game: "hive", seats: [friend, friend] });
  await says(page, "You made this table");
  await page.getByRole("textbox", { name: "Invitation link" }).waitFor();
  assert.equal(await page.locator(".toast").count(), 0);
  await press(page, "Close the table");
  await press(page.getByRole("dialog"), "Close the table");
  await says(page, "Called off");
});
