/** What a first visit downloads, from the home page to a game's board. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { bot, here, useSite } from "./shell-support.js";
import { openTable } from "./support/browser.js";
import { connect } from "./support/server.js";

const site = useSite();

test("the first game costs under 150 KB gzipped, in the wordiest language", async (context) => {
  const client = await connect(site.server);
  for (const { name } of client.hello.games) {
    const page = await site.page({ locale: "ru" });
    const sizes = new Map();
    page.on("response", (response) =>
      sizes.set(response.url(), Number(response.headers()["content-length"])),
    );
    await page.goto(site.server.url);
    await page
      .locator(".game-picture > svg")
      .nth(client.hello.games.length - 1)
      .waitFor();
    await openTable(page, site.server, { game: name, seats: [here("Ann"), bot] });
    await page.locator("[data-board] .viewport").waitFor();
    const kilobytes = [...sizes.values()].reduce((sum, size) => sum + size) / 1000;
    context.diagnostic(`${name}: ${kilobytes.toFixed(0)} KB`);
    assert(kilobytes > 30 && kilobytes < 150, `${name}: ${kilobytes} KB`);
  }
  client.close();
});
