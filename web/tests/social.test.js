/** Games by days, notifications and chat, in a browser. A day lasts 9 seconds here. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, inspect, press, toasts, useSite } from "./shell-support.js";
import { guest, member } from "./support/accounts.js";
import { PHONE, untilState } from "./support/browser.js";
import { eventually } from "./support/lobby.js";
import { dropIn, sitDown, startPushService } from "./support/social.js";

const service = await startPushService();
const site = useSite({ speed: 9600, flags: service.flags });
const days = (count) => ({ clock: { days: count } });
const shows = (page, text) => page.getByText(text).first().waitFor();

async function pageOf(user, options) {
  const page = await site.page(options);
  const [name, value] = user.cookie.split("=");
  await page.context().addCookies([{ name, value, url: site.server.url }]);
  return page;
}

test("a game by days runs out while nobody is connected, and Next game leads through the rest", async () => {
  const [ann, ben] = await Promise.all([guest(site.server), guest(site.server)]);
  const lost = await sitDown([ann, ben], days(1));
  for (const user of [ann, ben]) await dropIn(user, lost);
  const waiting = async () => (await ann.ask("turns")).turns.length;
  assert.equal(await waiting(), 1);
  const page = await pageOf(ann, PHONE);
  await eventually(async () => !(await page.waitForTimeout(250).then(waiting)));
  await page.goto(`${site.server.url}/t/${lost}`);
  const { ending, seats } = await untilState(page, ({ table }) => table === lost);
  assert.deepEqual([ending, seats.map(({ rank }) => rank)], ["time", [2, 1]]);
  await shows(page, "On time");
  await inspect(page, "days-lost");

  const later = await sitDown([ann, ben], days(14));
  const sooner = await sitDown([ann, ben], days(12));
  await page.goto(site.server.url);
  await page.getByRole("link", { name: "Your move in 2 games" }).click();
  await page.getByRole("heading", { name: "Notifications" }).waitFor();
  await inspect(page, "turns");
  const nextGame = page.getByRole("link", { name: "Next game" });
  await nextGame.click();
  await untilState(page, ({ table }) => table === sooner);
  await dropIn(ann, sooner);
  await nextGame.click();
  await untilState(page, ({ table, you }) => table === later && you.canAct);
});

/** The browser's own push service is on the internet, so this stands in for it. */
function lendSubscription({ endpoint, keys }) {
  const made = { endpoint, toJSON: () => ({ keys }) };
  const pushManager = { getSubscription: async () => null, subscribe: async () => made };
  Object.defineProperty(navigator.serviceWorker, "ready", { value: { pushManager } });
  window.Notification = { permission: "granted", requestPermission: async () => "granted" };
}

test("notifications come once they are asked for, in the page's language", async () => {
  const [eve, fay] = await Promise.all([member(site.server, "Eve"), member(site.server, "Fay")]);
  const phone = await service.subscribe(eve);
  await eve.ask("pushUnsubscribe", phone);
  const page = await pageOf(eve, { locale: "fr" });
  await page.addInitScript(lendSubscription, { endpoint: phone.endpoint, keys: phone.keys });
  await page.goto(`${site.server.url}/account`);
  const box = page.locator(".social-preferences").getByRole("checkbox");
  await box.waitFor();
  assert(!page.sent.some(({ type }) => type.startsWith("push")));
  await box.check();
  await page.waitForFunction(() => localStorage.getItem("waggle.notify") === "true");
  await fay.ask("challenge", { game: "hive", to: "Eve" });
  await phone.until(1);
  assert.deepEqual([phone.got[0].name, phone.got[0].language], ["Fay", "fr"]);
});

test("strangers' chat begins as phrases in each one's language, stays text, and can be blocked", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const [cat, stranger] = await Promise.all([member(site.server, "Cat"), guest(site.server)]);
  const { challenge } = await stranger.ask("challenge", { game: "hive", name: "<i>Dan</i>" });
  const { table } = await cat.ask("acceptChallenge", { challenge });
  const page = await pageOf(cat, { ...PHONE, locale: "es" });
  await page.goto(`${site.server.url}/t/${table}`);
  await page.locator(".chat-button:enabled").waitFor();
  await stranger.ask("say", { table, phrase: "goodLuck" });
  await toasts(page, "<i>Dan</i>: ¡Suerte!");
  await stranger.ask("allowChat", { table, allow: true });
  await page.locator(".chat-button").click();
  assert.equal(await page.getByLabel("Mensaje").count(), 0);
  await press(page, "Permitir");
  await page.getByLabel("Mensaje").fill("hola");
  await page.keyboard.press("Enter");
  await eventually(async () => (await stranger.ask("chat", { table })).players[1]?.text === "hola");
  await stranger.ask("say", { table, text: markup });
  const lines = page.getByRole("log");
  await lines.getByText(markup).waitFor();
  assert.equal(await page.locator("img[src=x], i:text('Dan')").count(), 0);
  await inspect(page, "chat");

  await lines.getByRole("button").last().click();
  await press(page, "Bloquear");
  await button(page, "Bloquear").waitFor({ state: "detached" });
  await inspect(page, "block");
  await page.keyboard.press("Escape");
  await lines.getByText(markup).waitFor({ state: "detached" });
});
