/** The account's pages, in a browser. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bot, button, here, inspect, press, useSite } from "./shell-support.js";
import { PASSWORD } from "./support/accounts.js";
import { openTable, PHONE, pressUntil, untilState } from "./support/browser.js";

const site = useSite();

const LESSONS = "waggle.lessons.hive";
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);
const untilStored = (page, key, text) =>
  page.waitForFunction(([name, part]) => localStorage.getItem(name)?.includes(part), [key, text]);
const hasSeat = (page, table) =>
  untilState(page, (state) => state.table === table && state.you.seats.length > 0);

test("a player of 1.0.0 registers on a phone, goes on at a desk by keyboard, and erases it all", async () => {
  const phone = await site.page(PHONE);
  await phone.goto(`${site.server.url}/healthz`);
  await phone.evaluate((key) => localStorage.setItem(key, '["first"]'), LESSONS);
  const { table } = await openTable(phone, site.server, { game: "hive", seats: [here("Me"), bot] });
  await phone.goto(`${site.server.url}/account`);
  await phone.getByLabel("I am new").check();
  await phone.getByLabel("Name").fill("Queen bot");
  await phone.getByLabel("Password").fill(PASSWORD);
  await press(phone, "Register");
  await phone.getByRole("alert").getByText("could pass for a bot").waitFor();
  assert.match(phone.problems.pop(), /400/);
  await inspect(phone, "register");
  await phone.getByLabel("Name").fill("Zoé");
  await press(phone, "Register");
  assert.match(
    await phone.getByLabel("Recovery code", { exact: true }).inputValue(),
    /^(\w{4}-){4}\w{4}$/,
  );
  await inspect(phone, "recovery");
  await press(phone, "I have kept it");

  const desk = await site.page();
  await desk.goto(site.server.url);
  await pressUntil(desk, "Tab", ".masthead-account");
  await desk.keyboard.press("Enter");
  await desk.getByLabel("Name").waitFor();
  await pressUntil(desk, "Tab", "[name=name]");
  await desk.keyboard.type("zoé");
  await desk.keyboard.press("Tab");
  await desk.keyboard.type(`${PASSWORD}\n`);
  await desk.locator(`a[href="t/${table}"]`).waitFor();
  await inspect(desk, "home");
  await desk.locator(`a[href="t/${table}"]`).click();
  assert.equal((await hasSeat(desk, table)).seats[0].players[0].name, "Zoé");
  await untilStored(desk, LESSONS, "first");

  await desk.goto(`${site.server.url}/account`);
  await desk.getByText("Last used").waitFor();
  await inspect(desk, "member");
  const [download] = await Promise.all([
    desk.waitForEvent("download"),
    press(desk, "Download my data"),
  ]);
  assert.equal(JSON.parse(readFileSync(await download.path())).tables[0].table, table);
  await press(desk, "Sign out");
  await button(desk, "Sign in").waitFor();
  assert.equal(await stored(desk, LESSONS), null);

  await press(phone, "Erase my account");
  await phone.getByLabel("Password").fill(PASSWORD);
  await inspect(phone, "erase");
  await press(phone, "Erase for good");
  await phone.getByText("has been erased").waitFor();
  assert.equal(await stored(phone, `waggle.table.${table}`), null);
  const watcher = await site.page({ locale: "es" });
  await watcher.goto(`${site.server.url}/t/${table}`);
  await watcher.locator(".standings").getByText("un antiguo jugador").waitFor();
});

test("a guest carries a game to another device by a link, which works once", async () => {
  const [first, second] = [await site.page(PHONE), await site.page({ ...PHONE, locale: "ru" })];
  const { table } = await openTable(first, site.server, { game: "hive", seats: [here("Me"), bot] });
  await first.goto(`${site.server.url}/account`);
  await press(first, "Go on with another device");
  const link = await first.getByLabel("Link", { exact: true }).inputValue();
  await first.locator(".qr path[d^=M]").waitFor();
  await inspect(first, "link");
  await second.goto(link);
  await button(second, "Продолжить здесь").waitFor();
  await inspect(second, "arrival");
  await press(second, "Продолжить здесь");
  await second.locator(`a[href="t/${table}"]`).waitFor();
  await inspect(second, "home-ru");
  await second.locator(`a[href="t/${table}"]`).click();
  await hasSeat(second, table);
  await second.goto(link);
  await second.getByText("уже использована").waitFor();
  assert.match(second.problems.pop(), /404/);
});
