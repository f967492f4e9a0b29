/** What the shell's browser tests share: one server and one browser for a file, and small steps. */

import assert from "node:assert/strict";
import { afterEach } from "node:test";
import { assertAccessible, openTable, untilState } from "./support/browser.js";
import { connect } from "./support/server.js";
import { stage } from "./support/stage.js";

export const here = (name) => [{ kind: "here", name }];
export const friend = [{ kind: "friend" }];
export const bot = [{ kind: "bot", level: 1 }];

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const says = (page, text) => page.locator(".status-bar", { hasText: text }).waitFor();
export const toasts = (page, text) => page.locator(".toast", { hasText: text }).waitFor();
export const rows = (page) => page.locator(".move-row");

/** Slides the one bot's strength in `scope` up from the bottom, to the level with that name. */
export async function slideTo(scope, level) {
  const slider = scope.getByRole("slider", { name: "Rating" });
  await slider.press("Home");
  for (let stop = 0; !(await slider.getAttribute("aria-valuetext")).includes(level); stop++) {
    assert(stop < 100, `the slider has no ${level}`);
    await slider.press("ArrowRight");
  }
}

/** The page is accessible, and fits the screen's width. With SHOTS set to a folder, it is pictured there. */
export async function inspect(page, name) {
  await assertAccessible(page);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
  if (process.env.SHOTS)
    await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
}

/** After each test, its pages must have had no problem, and are closed. */
export function useSite(serverOptions) {
  const pages = [];
  const clients = [];
  const site = Object.assign(stage(serverOptions), {
    async page(options) {
      const page = await site.open(options);
      pages.push(page);
      return page;
    },

    /** Another device with a token, which makes the moves that a test is not about. */
    async device(table, token) {
      const client = await connect(site.server);
      clients.push(client);
      await client.ask("join", { table, token });
      client.playFirstMove = async () => {
        const { you, moves } = await client.until((state) => state.you.canAct);
        return client.ask("move", { seat: you.viewer, move: moves[0].text });
      };
      return client;
    },

    /** Hive between Ann and Bob in two browsers, after a move each. */
    async twoPlayers(setup) {
      const [ann, bob] = [await site.page(), await site.page()];
      const seats = [here("Ann"), friend];
      const made = await openTable(ann, site.server, { game: "hive", seats, ...setup });
      await bob.goto(`${site.server.url}/t/${made.table}#${made.invite}`);
      await bob.getByLabel("Your name").fill("Bob");
      await press(bob, "Take a seat");
      for (const [index, page] of [ann, bob].entries()) {
        const device = await site.device(made.table, await tokenOf(page, made.table));
        await device.playFirstMove();
        device.close();
        await Promise.all([ann, bob].map((each) => untilState(each, ({ ply }) => ply > index)));
      }
      return { ann, bob, ...made };
    },
  });
  afterEach(() => {
    for (const client of clients.splice(0)) client.close();
    assert.deepEqual(
      pages.splice(0).flatMap((page) => page.problems),
      [],
    );
  });
  return site;
}

export async function tokenOf(page, table) {
  const stored = await page.waitForFunction(
    (key) => localStorage.getItem(key),
    `waggle.table.${table}`,
  );
  return JSON.parse(await stored.jsonValue()).token;
}
