/** Records come in by file, paste and drop, and go out as they came. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, press, rows, toasts, useSite } from "./shell-support.js";
import {
  captioned,
  chooseFiles,
  exported,
  hivePgn,
  place,
  review,
  row,
  SHORT_MOVES,
  saved,
  settled,
  shortSgf,
} from "./study-support.js";
import { assertAccessible, doubleTap, PHONE } from "./support/browser.js";

const site = useSite();

async function openSection(options, path = "/analysis") {
  const page = await site.page(options);
  await page.addInitScript(() =>
    Object.assign(localStorage, { "waggle.engine": "false", "waggle.engineHost": '"server"' }),
  );
  await page.goto(site.server.url + path);
  return page;
}

const found = (page, text) => page.locator(".game-search").getByText(text).waitFor();

test("a BoardSpace file is reviewed, annotated, exported, and imported again unchanged", async () => {
  const page = await openSection();
  await chooseFiles(page, { "game.sgf": shortSgf() });
  await captioned(page, "ann wins");
  assert.equal(await rows(page).count(), SHORT_MOVES.length);
  await review(page);
  await row(page, 11).getByRole("img", { name: "Missed win" }).click();
  await captioned(page, /11\. wA3 -wQ misses a forced win.*wA2 -bG2 wins /);

  await row(page, 8).click();
  await place(page, "wB1");
  await captioned(page, "9. wB1");
  await page.getByLabel("Comment on this move").fill("A quieter plan, très calme.");
  const first = await exported(page);
  assert.match(first, /\(9\. wB1 \S+\s+\{A quieter plan, très calme\.\}/);
  assert.match(await exported(page, "Export with the review"), /\(11\. wA2 -bG2/);
  assert.doesNotMatch(await exported(page, "Export for Mzinga or hivegame.com"), /[({]/);
  await saved(page);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Open another game" }).click();
  await page.locator(".table-row", { hasText: "ann · bob" }).waitFor();
  await page.getByLabel("Or paste it here").fill(first);
  await press(page, "Open");
  await page.locator(".variation", { hasText: "A quieter plan, très calme." }).waitFor();
  assert.equal(await exported(page), first);
});

test("a file of many games is searched, says why one is bad, and can be come back to", async () => {
  const page = await openSection({ ...PHONE, locale: "fr" });
  const many = Array.from({ length: 2000 }, (_, game) =>
    hivePgn(["wS1", "bS1 wS1-"], { White: `w${game}`, Black: "Bob" }),
  );
  const tags = { White: "Zoë", Date: "2024.03.09", Site: "Lyon" };
  const bad = [hivePgn(["wS1", "bS1 wS1-", "wQ bS1-"]), hivePgn(["wS1", "bS1 wS1- )"])];
  await chooseFiles(page, { "club.pgn": [...bad, ...many, hivePgn(SHORT_MOVES, tags)].join("") });
  await found(page, "2003 sur 2003");
  const [illegal, unread] = await page
    .locator(".bad-game:has(span:not(:empty))")
    .evaluateAll((all) => all.map(({ textContent }) => textContent));
  assert.match(illegal, /^ligne 5, coup 3, wQ bS1-.*couleur/);
  assert.match(unread, /^ligne 10.*ne ferme aucune variante/);
  assert.equal(await page.locator(".listed-games > li").count(), 50);
  await assertAccessible(page);

  const search = page.getByLabel("Chercher une partie");
  for (const [query, count] of [
    ["w199 bob", 11],
    ["zoe", 1],
    ["nobody", 0],
    ["2024-03 lyon", 1],
    ["inachevée", 2000],
    ["1-0", 1],
  ]) {
    await search.fill(query);
    await found(page, `: ${count} sur`);
  }
  await page.locator(".listed-game").click();
  await captioned(page, "Zoë gagne");
  const { pathname } = new URL(page.url());
  await page.goBack();
  assert.equal(await search.inputValue(), "1-0");
  await page.locator(".listed-game:focus").press("Enter");
  await captioned(page, "Zoë gagne");
  assert.equal(new URL(page.url()).pathname, pathname);
});

test("three files open together, with a choice of encoding and a record's warning", async () => {
  const page = await openSection(PHONE);
  const [head, tail] = hivePgn(["wS1"], { White: "@", Black: "Bob" }).split("@");
  const ivan = Buffer.from([0xc8, 0xe2, 0xe0, 0xed]);
  await chooseFiles(page, {
    "a.sgf": shortSgf(),
    "b.pgn": Buffer.concat([Buffer.from(head), ivan, Buffer.from(tail)]),
    "c.pgn": hivePgn(["wQ", "bS1 wQ-"], { Result: "ask Bob" }),
  });
  await found(page, "3 of 3");
  await page.locator(".bad-game", { hasText: /b\.pgn, line 2.*not UTF-8/ }).waitFor();
  await page.getByLabel("Encoding of b.pgn").selectOption("windows-1251");
  const listed = (text) => page.locator(".listed-game", { hasText: text });
  await listed("Иван – Bob").waitFor();
  await assertAccessible(page);

  await doubleTap(listed("ann – bob"), 0);
  await captioned(page, "ann wins");
  assert.equal(page.sent.filter(({ type }) => type === "analyse").length, 1);
  await page.goBack();
  await listed("Иван").click();
  await captioned(page, "1. wS1");
  assert.match(await exported(page), /White "Иван"/);
  await page.goBack();

  const warning = "Line 2 of the file: “ask Bob” cannot be read as a result";
  await listed(warning).click();
  await settled(page);
  await page.reload();
  await page.locator(".study-notice", { hasText: warning }).waitFor();
  await press(page, "Close");
  await page.locator(".study-notice").waitFor({ state: "detached" });
  await exported(page, "Export for Mzinga or hivegame.com");
  await toasts(page, "Mzinga will refuse this game");
});

test("a file dropped on the home page opens, and one that is no record says so", async () => {
  const page = await openSection(undefined, "/");
  const drop = async (...texts) => {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const content of contents) transfer.items.add(new File([content], "dropped.txt"));
      return transfer;
    }, texts);
    await page.dispatchEvent("h1", "drop", { dataTransfer });
  };
  await page.locator(".game-card svg").first().waitFor();
  await drop("Dear Ann,");
  await page.getByText("“Dear Ann,” is not part of a PGN, SGF or GameString record.").waitFor();
  await drop("");
  await page.getByText("There is no game in this file.").waitFor();
  await drop("1. wS1", "1. wA1", "1. wG1");
  await found(page, "3 of 3");
  await drop("Base;InProgress;White[2];wS1;bS1 wS1-");
  await captioned(page, "2. bS1 wS1-");
});

test("an empty analysis takes its options, and grows a main line", async () => {
  const page = await openSection();
  await press(page, "Hive");
  await page.getByLabel("Ladybug").check();
  await press(page, "Start the analysis");
  await settled(page);
  assert(await button(page, "Review this game").isDisabled());
  await place(page, "wL");
  await captioned(page, "1. wL");
  await page.keyboard.press("ArrowLeft");
  await captioned(page, "The start");
  assert.equal(await rows(page).count(), 1);
});
