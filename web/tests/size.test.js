/** What a first visit downloads, from the home page to a game's board. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bot, here, useSite } from "./shell-support.js";
import { openTable } from "./support/browser.js";
import { connect } from "./support/server.js";

const site = useSite();

const KILOBYTES_MAX = 100;

test("the README and the docs state the figure that is tested", () => {
  for (const page of ["README.md", "docs/performance.md"]) {
    const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
    assert.equal(Number(text.match(/downloads\s+under\s+(\d+)\s+KB/)?.[1]), KILOBYTES_MAX, page);
  }
});

test(`the first game costs under ${KILOBYTES_MAX} KB gzipped, in the wordiest language`, async (context) => {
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
    assert(kilobytes > 30 && kilobytes < KILOBYTES_MAX, `${name}: ${kilobytes} KB`);
  }
  client.close();
});
