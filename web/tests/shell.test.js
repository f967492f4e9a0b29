/** Getting to a table: the home page, set-up, invitations and languages. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bot, button, friend, here, press, says, toasts, useSite } from "./shell-support.js";
import { DESKTOP, openTable, untilState } from "./support/browser.js";

const site = useSite();

async function visit(path, options) {
  const page = await site.page(options);
  await page.goto(site.server.url + path);
  return page;
}

test("a game against a bot is two clicks from home, and is then listed there", async () => {
  const page = await visit("/");
  await page.locator(".game-picture > svg").nth(5).waitFor();
  await page.getByRole("link", { name: "Hive", exact: true }).click();
  await press(page, "Play");
  const state = await untilState(page, ({ you }) => you.canAct);
  assert.deepEqual([state.game, state.you.seats, state.seats[1].bot], ["hive", [0], 2]);
  await says(page, "Your turn");
  await page.waitForFunction(() => document.title === "Your turn · Hive · Waggle");

  await page.getByRole("link", { name: "Waggle" }).click();
  await page.getByRole("region", { name: "Your games in play" }).getByRole("link").click();
  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Resign");
  await says(page, "Drone bot wins");
  await page.goBack();
  await page.getByRole("region", { name: "Your finished games" }).getByText("bot wins").waitFor();
});

test("set-up gives the seats, options and clock that were chosen, and keeps my name", async () => {
  const page = await visit("/new/hive");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Black").selectOption({ label: "Bot, level 1: Larva" });
  await page.getByLabel("Black").selectOption({ label: "Me" });
  for (const label of ["Pillbug", "Mosquito", "Tournament opening", "Custom"])
    await page.getByLabel(label).check();
  await page.getByLabel("Minutes each").fill("7");
  await press(page, "Play");
  const state = await untilState(page, ({ you }) => you.canAct);
  assert.deepEqual(state.options, { type: "base+mp", opening: "tournament" });
  assert.deepEqual(state.clock, { initial: 420000, increment: 10000 });
  assert.deepEqual([state.seats[0].bot, state.seats[1].players[0].name], [1, "Ann"]);
  await page.getByRole("timer").getByText("7:00").waitFor();
  await page.goto(`${site.server.url}/new/triominos`);
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ann");
});

test("set-up takes teams, a pause and a tile file, and says where a bad file is wrong", async () => {
  const page = await visit("/new/honeycombs-turns");
  const upload = (text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "box.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload("bbdbfw\nnonsense\n");
  await page.getByText(/box\.txt, line 2: .*nonsense/).waitFor();
  const tiles = readFileSync(new URL("../../tests/data/tiles.txt", import.meta.url), "utf8");
  await upload(tiles.replace(/^(\w{6}) +extra/gm, "$1 steal"));
  await button(page, "Go back to Waggle’s tiles").waitFor();

  await press(page, "Add a teammate");
  await press(page, "Add a player");
  await page.getByLabel("Player 3", { exact: true }).selectOption("device");
  await page.getByLabel("Player 3: Name").fill("Cy");
  await page.getByLabel("5 s").check();
  await press(page, "Create and invite");
  const state = await untilState(page, ({ status }) => status === "waiting");
  assert.deepEqual(
    state.seats.map(({ players }) => players.map(({ name, open }) => (open ? "open" : name))),
    [["", "open"], [], ["Cy"]],
  );
  assert.equal(state.pause, 5000);
  assert.match(state.options.tiles, /:steal/);
  assert.doesNotMatch(state.options.tiles, /:extra/);
});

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
  const guest = await visit(`/t/${table}#wrong`, { ...DESKTOP, locale: "es-MX" });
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

test("a hostile name stays text", async () => {
  const name = "<img src=x onerror=a()>";
  const page = await site.page();
  await openTable(page, site.server, { game: "hive", seats: [here(name), bot] });
  await page.locator(".seat-name").getByText(name).waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await page.goto(site.server.url);
  await page.locator(".table-row").getByText(name).first().waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("the language comes from the browser, can be switched, and is remembered", async () => {
  const page = await visit("/t/missing", { ...DESKTOP, locale: "ru-RU" });
  await page.getByRole("heading", { name: "Такого стола нет." }).waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "ru");
  await page.goto(`${site.server.url}/rules/hive`);
  await page.locator(".prose", { hasText: /[а-я]/ }).waitFor();
  await press(page, "Язык и тема");
  await page.getByLabel("한국어").check();
  await page.locator(".prose", { hasText: /[가-힣]/ }).waitFor();
  await page.getByLabel("어둡게").check();
  await page.reload();
  await page.getByRole("heading", { name: "하이브", level: 1 }).waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});
