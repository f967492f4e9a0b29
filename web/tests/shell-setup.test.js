/** The set-up form loses nothing, and starts only the game that it shows. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, press, toasts, useSite } from "./shell-support.js";
import { doubleTap, PHONE, untilState } from "./support/browser.js";

const site = useSite();
const tiles = readFileSync(new URL("../../tests/data/tiles.txt", import.meta.url), "utf8")
  .replace(/^#.*\n/gm, "")
  .replace(/^(\w{6}) +extra/gm, "$1 steal");

async function setUp(game, options) {
  const page = await site.page(options);
  await page.goto(`${site.server.url}/new/${game}`);
  await page.locator(".setup").waitFor();
  return page;
}

async function chooseFile(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Use a file…"),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer });
}

const created = (page) => page.sent.filter(({ type }) => type === "create");

test("choices outlast the Rules link and the game, and one tap gives tournament rules", async () => {
  const page = await setUp("hive");
  await page.getByLabel("Tournament rules").check();
  await page.getByLabel("Black", { exact: true }).selectOption("friend");
  assert.equal(await page.getByLabel("A bot may play").isChecked(), false);
  await page.getByLabel("10+5").check();
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await doubleTap(button(page, "Create and invite"));
  const { options, clock, standIns } = await untilState(page, () => true);
  assert.deepEqual(options, { type: "base+mlp", opening: "tournament" });
  assert.deepEqual([clock.initial, standIns, created(page).length], [600000, false, 1]);

  await page.goto(`${site.server.url}/new/hive`);
  for (const label of ["Tournament rules", "Ladybug", "10+5"])
    assert(await page.getByLabel(label).isChecked(), label);
  await page.getByLabel("Ladybug").uncheck();
  await page.getByRole("checkbox", { name: "Tournament rules", checked: false }).waitFor();
});

test("a teammate stays when I change seats, and when I am removed", async () => {
  const page = await setUp("honeycombs-turns");
  const kinds = () =>
    page.locator(".seat-field select").evaluateAll((all) => all.map((each) => each.value));
  await press(page, "Add a teammate");
  await page.getByLabel("Player 2", { exact: true }).selectOption("me");
  await page.getByLabel("Player 2: teammate", { exact: true }).waitFor();
  assert.deepEqual(await kinds(), ["bot", "me", "friend"]);
  await press(page, "Remove: Player 2");
  await page.getByLabel("Player 2: teammate", { exact: true }).waitFor({ state: "detached" });
  assert.deepEqual(await kinds(), ["bot", "friend"]);
});

test("a refused tile file bars the start; its encoding can be chosen; and it is kept", async () => {
  const page = await setUp("honeycombs-turns", PHONE);
  const cyrillicComment = Buffer.from([0x23, 0xcc, 0xee, 0xe9, 0x0a]);
  await chooseFile(page, "box.txt", Buffer.concat([cyrillicComment, Buffer.from(tiles)]));
  await page.getByText(/box\.txt, line 1: This text is not UTF-8/).waitFor();
  await press(page, "Play");
  await page.getByLabel("Encoding of box.txt").selectOption("windows-1251");
  await page.getByLabel("Encoding of box.txt").waitFor({ state: "detached" });
  assert.deepEqual(created(page), []);

  await page.goto(`${site.server.url}/new/honeycombs-puzzle`);
  await page.getByRole("status").getByText("box.txt").waitFor();
  await chooseFile(page, "other.txt", Buffer.from("bbdbfw\nnonsense\n"));
  await press(page, "Keep box.txt");
  await press(page, "Play");
  const { options } = await untilState(page, () => true);
  assert.match(options.tiles, /:steal/);
  assert.doesNotMatch(options.tiles, /:extra/);
});

test("in Korean: a name is composed, the caret stays put, and a refusal gives the limit", async () => {
  const page = await setUp("radioactive-bees", { ...PHONE, locale: "ko" });
  const keyboard = await page.context().newCDPSession(page);
  await page.locator("[autocomplete=nickname]").focus();
  for (const syllable of [
    ["ㅁ", "미", "민"],
    ["ㅈ", "지"],
  ]) {
    for (const text of syllable)
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: syllable.at(-1) });
  }

  const values = page.getByLabel("고리 수에 따른");
  await values.fill("0,99999");
  await page.locator("[type=submit]").click();
  await toasts(page, /^“고리 수에 따른 벌의 점수”[^a-z]*0부터 10000까지의 숫자 2~8개[^a-z]*$/);
  await values.fill("0,5");
  await values.press("ArrowLeft");
  await values.pressSequentially(" 2 ");
  assert.equal(await values.inputValue(), "0, 2 5");
  await values.press("Enter");
  const { options, seats } = await untilState(page, () => true);
  assert.deepEqual([options.values, seats[0].players[0].name], ["0,2,5", "민지"]);
});
