/** Strangers meet in the lobby, in a browser. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, inspect, press, useSite } from "./shell-support.js";
import { PASSWORD, signIn } from "./support/accounts.js";
import { PHONE, pressUntil, untilState } from "./support/browser.js";
import { members, online, RATED_HIVE } from "./support/lobby.js";

const site = useSite({ speed: 1 });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const shows = (page, text) => page.getByText(text).first().waitFor();
const isRated = ({ rated, you }) => rated && you.seats.length === 1;

async function enter(page, name, way) {
  await page.goto(`${site.server.url}/account`);
  await page.getByLabel(way === "Register" ? "I am new" : "I have one").check();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, way);
  if (way === "Register") await press(page, "I have kept it");
  await page.locator(".masthead-account", { hasText: name }).waitFor({ state: "attached" });
}

/** Another device makes the moves that the test is not about. */
async function playFor(name, table) {
  const client = await online(await signIn(site.server, name));
  await client.ask("join", { table });
  const { you, moves } = await client.until((state) => state.you.canAct);
  await client.ask("move", { seat: you.viewer, move: moves[0].text });
  client.close();
}

test("two strangers register, meet, play a rated game from three devices, and see the change", async () => {
  const [phone, desk, laptop] = [await site.page(PHONE), await site.page(), await site.page()];
  await Promise.all([enter(phone, "Zoé", "Register"), enter(desk, "Boris", "Register")]);

  await phone.goto(site.server.url);
  await link(phone, "Find a rival").click();
  await shows(phone, "Nobody is waiting just now.");
  await inspect(phone, "lobby-empty");
  await press(phone, "20+20");
  await shows(phone, "Nobody else wants this game just now.");
  await inspect(phone, "seeking");
  await press(phone, "Play a bot while you wait");
  await untilState(phone, ({ seats }) => seats.some(({ bot }) => bot));
  await link(phone, "Looking for a rival…").waitFor();
  await inspect(phone, "bot");

  await desk.goto(`${site.server.url}/lobby`);
  await shows(desk, "Hive · 20+20 · Rated");
  await inspect(desk, "lobby-desk");
  await pressUntil(desk, "Tab", ".rows .primary");
  await desk.keyboard.press("Enter");
  const [{ table }] = await Promise.all([phone, desk].map((page) => untilState(page, isRated)));
  await Promise.all(["Zoé", "Boris"].map((name) => playFor(name, table)));
  await phone.locator("h1", { hasText: "Rated" }).waitFor();
  await shows(phone, "1500?");
  assert.equal(await button(phone, "Ask to take back").count(), 0);
  await inspect(phone, "rated");

  await enter(laptop, "Boris", "Sign in");
  await laptop.goto(site.server.url);
  await laptop.locator(`a[href="t/${table}"]`).first().click();
  const { you } = await untilState(laptop, (state) => isRated(state) && state.ply === 2);
  assert.deepEqual(you.seats, desk.state.you.seats);
  await press(laptop, "Resign");
  await laptop.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  for (const page of [phone, desk, laptop])
    await page.locator(".standings", { hasText: /Zoé.*1742 \+242.*Boris.*1258 −242/ }).waitFor();
  await inspect(phone, "ended");

  await link(phone, "Zoé").last().click();
  await shows(phone, "Hive 1742?");
  await phone.getByRole("slider").waitFor();
  await link(phone, "Win +242").waitFor();
  await inspect(phone, "profile");
  const [file] = await Promise.all([
    phone.waitForEvent("download"),
    press(phone, "Download as PGN"),
  ]);
  assert.match(readFileSync(await file.path(), "utf8"), /\[(White|Black) "Zoé"\]/);
  await phone.getByLabel("Result").selectOption("Loss");
  await shows(phone, "There are no such games.");
  await link(phone, "Leaderboards").click();
  await shows(phone, "Nobody has a settled rating");
});

test("a guest challenges from a profile, and a challenge finds its player on any page", async () => {
  const [ivy] = await members(site.server, "Ivy");
  const page = await site.page(PHONE);
  await page.goto(`${site.server.url}/players/ivy`);
  await link(page, "Challenge").click();
  await button(page, "Challenge").waitFor();
  await inspect(page, "challenge");
  await press(page, "Challenge");
  await shows(page, "Waiting for Ivy");
  await ivy.ask("acceptChallenge", await ivy.next("challenged"));
  const { table, you } = await untilState(page, (now) => !now.rated && now.you.seats.length === 1);
  const watcher = await site.page(PHONE);
  await watcher.goto(`${site.server.url}/t/${table}`);
  const marked = watcher.locator(".seat", { hasText: "guest" });
  assert.equal(await marked.getAttribute("data-seat"), String(you.seats[0]));

  await enter(page, "Joe", "Register");
  await page.goto(`${site.server.url}/players`);
  await shows(page, "Nobody has a settled rating");
  await ivy.ask("challenge", { ...RATED_HIVE, to: "Joe" });
  await shows(page, "Challenges you");
  await inspect(page, "alert");
  await press(page, "Accept");
  await untilState(page, isRated);
});
