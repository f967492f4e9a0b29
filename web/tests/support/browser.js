/** Drives the client in Chromium. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { connect } from "./server.js";

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  deviceScaleFactor: 2,
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The headless shell comes first: with no window to build, it opens a page for under half the CPU. */
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export function launchBrowser() {
  const folders = process.env.PATH.split(delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(executablePath, "put Chromium on PATH, or name it in CHROMIUM");
  return chromium.launch({ executablePath });
}

/** Holds back what a page sends, so that a test which looks before the server has answered fails. */
function delaySending(milliseconds) {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, data), milliseconds);
  };
}

/** A page of its own browser profile. It keeps the latest `state`, what it `sent`, and its `problems`. */
export async function openPage(browser, { lag = Number(process.env.LAG), ...options } = DESKTOP) {
  const defaults = { locale: "en-US", serviceWorkers: "block" };
  const page = await (await browser.newContext({ ...defaults, ...options })).newPage();
  if (lag) await page.addInitScript(delaySending, lag);
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(String(error)));
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.sent = [];
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => page.sent.push(JSON.parse(payload)));
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === "state") page.state = message;
    });
  });
  return page;
}

export function movesSent(page) {
  return page.sent.filter(({ type }) => type === "move").map(({ move }) => move);
}

/** Waits until the page has a state that passes the test, and has drawn it. */
export async function untilState(page, test, patience = 60000) {
  const end = Date.now() + patience;
  while (!(page.state && test(page.state))) {
    assert(
      Date.now() < end,
      `no such state; the last was ${JSON.stringify(page.state)?.slice(0, 900)}`,
    );
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  const state = page.state;
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
  return state;
}

/** Makes a table through the protocol, and opens it as its creator. Gives `table`, `token`, `invite`. */
export async function openTable(page, server, setup) {
  const client = await connect(server);
  const made = await client.ask("create", setup);
  client.close();
  await visitTable(page, server, made);
  return made;
}

/** Opens a table as the holder of its `token`. */
export async function visitTable(page, server, { table, token, invite }) {
  await page.addInitScript(
    ({ table, token, invite }) => {
      const key = `waggle.table.${table}`;
      if (!localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify({ token, invite }));
    },
    { table, token, invite },
  );
  await page.goto(`${server.url}/t/${table}`);
  await untilState(page, (state) => state.table === table);
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Every rule runs, but the nodes that pass are neither described nor sent back.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

/** Two taps on one spot of the screen, whatever is there by the second. The page times them itself. */
export async function doubleTap(target, gap = 120) {
  await target.click({ trial: true });
  // The page takes even a trial for a tap, and covers the place.
  await target.page().locator(".tap-shield").last().waitFor({ state: "detached" });
  await target.evaluate(async (element, milliseconds) => {
    const box = element.getBoundingClientRect();
    const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const tap = () =>
      document
        .elementFromPoint(at.clientX, at.clientY)
        .dispatchEvent(new MouseEvent("click", { ...at, bubbles: true, detail: 1 }));
    const second = new Promise((resolve) => setTimeout(() => resolve(tap()), milliseconds));
    tap();
    await second;
  }, gap);
}

/** Presses a key until the focus is on something that matches. */
export async function pressUntil(page, key, selector) {
  for (let presses = 0; presses < 80; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${selector}`);
}
