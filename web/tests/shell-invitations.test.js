/** The waiting room, and the links that it gives out. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, friend, here, press, says, toasts, useSite } from "./shell-support.js";
import { DESKTOP, openTable } from "./support/browser.js";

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
  await page.getByLabel("Guard").check();
  await press(page, "Seat the bot");
  await says(page, "Your turn");
  assert.equal(page.state.seats[1].bot, 4);
});
