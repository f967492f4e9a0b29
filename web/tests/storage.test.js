/** What 1.0.0 left in a browser's localStorage is still read whole, beside that release's database. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, press, useSite } from "./shell-support.js";
import { saved } from "./study-support.js";
import { DESKTOP, openTable, untilState } from "./support/browser.js";
import { loadRelease, serveRelease } from "./support/releases.js";
import { connect, killServers } from "./support/server.js";

const site = useSite();
after(killServers);

const TABLE = "kU2UM-VFeCuAurObacZyBw";
const ANALYSIS = "DnXBAEVvl5Jj-QVweDd9IA";

/** A sample of every key, which is never to be changed. A hand lasts a day, so its `day` is filled in. */
const STORED = {
  "waggle.preferences": '{"name":"Añn 벌","theme":"dark","muted":true,"language":"en"}',
  [`waggle.table.${TABLE}`]: '{"token":"K90kni6XbdBDKyzvc2BKTA","invite":"RhnM68339DQ1PXKpFGDFxQ"}',
  [`waggle.analysis.${ANALYSIS}`]: '{"token":"OYcGRnDcCyMG-uz4SysA6w","source":"1767225600000 0"}',
  [`waggle.comments.${ANALYSIS}`]: '{"v9fpqzvswp":"Typed, and never sent"}',
  "waggle.comments.7zdRujpqGJD9X_SWjNz3lA": "null",
  "waggle.engine": "false",
  "waggle.lessons.hive": '["place","queen"]',
  "waggle.puzzles": '{"level":1234,"streak":3,"seen":["a","b"],"theme":"beetle"}',
  "waggle.hand": '{"day":DAY,"plies":["PLY"],"finished":true}',
  "waggle.honeycombs.best": "97",
};

test("each key that 1.0.0 stored shows in its page", async () => {
  const server = await serveRelease(loadRelease("1.0.0"));
  const client = await connect(server);
  const { day } = await client.ask("daily", {});
  const { plies } = await client.ask("comb", { day });
  const localStorage = Object.entries(STORED).map(([name, text]) => ({
    name,
    value: text.replace("DAY", day).replace("PLY", plies[0]),
  }));
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const page = await site.page({ ...DESKTOP, locale: "fr", storageState });
  const visit = (path) => page.goto(server.url + path);
  const shows = (text) => page.getByText(text).first().waitFor();

  await visit("/");
  await button(page, "Turn sound on").waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await page.locator(".table-row").click();
  assert.deepEqual((await untilState(page, ({ table }) => table === TABLE)).you.seats, [0]);
  assert.equal(
    await page.getByRole("textbox", { name: "Invitation link" }).inputValue(),
    `${server.url}/t/${TABLE}#RhnM68339DQ1PXKpFGDFxQ`,
  );
  await visit("/new/hive");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Añn 벌");

  await visit("/analysis");
  await page.locator(".table-row").click();
  await saved(page);
  assert.equal(await page.locator(".engine-head input").isChecked(), false);
  const { nodes } = await client.ask("analysis", { analysis: ANALYSIS });
  assert.equal(nodes[1].comment, "Typed, and never sent");
  await visit("/analysis/7zdRujpqGJD9X_SWjNz3lA");
  await page.locator('[data-state="visiting"]').waitFor();

  await visit("/learn");
  await shows(/^2 of \d+ done/);
  await visit("/puzzles/daily");
  await page.locator('[data-level="1234"] ~ [data-streak="3"]').waitFor();
  assert.equal(await page.locator(".puzzle-facts select").inputValue(), "beetle");
  await visit("/puzzles/hand");
  await press(page, "My comb");
  await page.locator(`[data-spot="${plies[0].split("@")[1]}"]`).waitFor({ state: "attached" });
  await openTable(page, server, { game: "honeycombs-puzzle", seats: [[{ kind: "here" }]] });
  await shows("My best: 97");

  client.close();
  await page.close();
  await server.stop();
});
