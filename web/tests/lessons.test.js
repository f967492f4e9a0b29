/** Each course is taken from its first step to a game against a bot, on the real board. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { keyboard, movers, pointer } from "./lessons-moves.js";
import { courses, lineOf, sectionWords, textsOf } from "./lessons-support.js";
import { useSite } from "./shell-support.js";
import { assertAccessible, DESKTOP, PHONE, untilState } from "./support/browser.js";
import { connect } from "./support/server.js";

const site = useSite();

const control = (page, name) => page.locator(`[data-lesson="${name}"]`);
const told = (page, kind, text) =>
  page.locator(`.lesson-feedback[data-kind="${kind}"]`, { hasText: text }).waitFor();

async function atStep(page, name) {
  await page.locator(`[data-step="${name}"]`).waitFor();
  await page.locator("[data-board] .camera").first().waitFor({ state: "attached" });
}

async function open(path, device = DESKTOP) {
  const page = await site.page({ ...device, reducedMotion: "reduce" });
  await page.goto(site.server.url + path);
  return page;
}

/** Makes a legal move of a step on the board. */
async function play(page, press, name, step, move) {
  const client = await connect(site.server);
  const at = (text) => client.ask("position", lineOf(courses[name], step, text));
  const [before, after] = await Promise.all([at(), at(move)]).finally(client.close);
  await movers[name](page, press, after.log.at(-1), before);
}

/** `own` has what a test does in place of the answer, or before it, by the step's name. */
async function takeCourse(page, name, { press, language = "en", before = {}, instead = {} }) {
  const course = courses[name];
  const texts = textsOf(name, language);
  for (const step of course.steps) {
    await atStep(page, step.name);
    await before[step.name]?.(step);
    await (instead[step.name]?.() ?? play(page, press, name, step, step.answer));
    await told(page, "done", texts[`${step.name}.done`]);
    await page.locator("[data-lesson=next]:focus").waitFor();
    await press(control(page, "next"));
  }
  await page.getByRole("heading", { name: sectionWords(language)["end.title"] }).waitFor();
  await before.end?.();
  await press(control(page, "play"));
  const { game, seats } = await untilState(page, () => true);
  assert.deepEqual([game, ...seats.map(({ bot }) => bot)], [course.setup.game, 0, 1]);
}

test("Hive is learnt by keyboard alone, with a wrong move and a hint", async () => {
  const page = await open("/rules/hive");
  await keyboard(page.getByRole("link", { name: "Learn" }));
  const antAt = (place) => page.locator(`[data-spot="${place}"][aria-label*="white ant"]`);
  async function ant(step) {
    await play(page, keyboard, "hive", step, "wA1 -wS1");
    await told(page, "missed", "Choose the white ant");
    await antAt("-1,0").waitFor();
    await assertAccessible(page);
    await keyboard(control(page, "undo"));
    await antAt("-1,-1").waitFor();
    await keyboard(control(page, "hint"));
    await page.locator(".hive-hint").waitFor();
    await page.getByText("white ant 1 moves south-east of black queen").waitFor();
  }
  async function pinned() {
    await movers.hive(page, keyboard, { from: [0, 0] });
    await told(page, "done", "That would split the hive");
  }
  async function resting() {
    await page.locator('[data-spot="-1,0"][aria-label*="resting this turn"]').waitFor();
    await movers.hive(page, keyboard, { from: [-1, 0] });
    await told(page, "done", "That piece is resting");
  }
  await takeCourse(page, "hive", {
    press: keyboard,
    before: { ant },
    instead: { "one-hive": pinned, resting },
  });
});

test("Tri-Ominos is learnt with a refusal, a scripted draw and its points", async () => {
  const page = await open("/new/triominos", { ...DESKTOP, colorScheme: "dark" });
  const press = pointer(false);
  await press(page.getByRole("link", { name: "Learn" }));
  async function match() {
    await movers.triominos(page, press, { tile: "234", cell: [0, 1] });
    await told(page, "refused", "Every corner that meets a tile must match");
    // This is not the move that the hint gives.
    await movers.triominos(page, press, { tile: "344", cell: [-1, 0] });
  }
  async function draw() {
    await movers.triominos(page, press, {});
    await page.locator('[data-tile="344"]').waitFor();
  }
  async function hexagon() {
    await movers.triominos(page, press, { tile: "124", cell: [2, 1] });
    await told(page, "done", "hexagon +50");
    await assertAccessible(page);
  }
  await takeCourse(page, "triominos", { press, instead: { match, draw, hexagon } });
});

test("Honeycombs is learnt on a phone in Russian", async () => {
  const page = await open("/learn/honeycombs-race", { ...PHONE, locale: "ru" });
  const end = () => assertAccessible(page);
  await takeCourse(page, "honeycombs", { press: pointer(true), language: "ru", before: { end } });
});

test("Radioactive Bees is learnt, and progress outlasts the page", async () => {
  const page = await open("/learn");
  const press = pointer(false);
  const card = page.locator(".game-card", { hasText: "Radioactive Bees" });
  await press(card.getByRole("link"));
  async function climb() {
    await page.goto(`${site.server.url}/learn`);
    await card.getByText("2 of 7 done").waitFor();
    await assertAccessible(page);
    await press(card.getByRole("link"));
    await atStep(page, "climb");
    await press(page.getByRole("link", { name: "Laying a tile done" }));
    await atStep(page, "lay");
    await page.goBack();
    await atStep(page, "climb");
  }
  await takeCourse(page, "radioactive_bees", { press, before: { climb } });
});

test("a wrong address, or spoilt progress, does no harm", async () => {
  const page = await open("/learn/chess");
  await page.getByRole("heading", { name: "There is no such page." }).waitFor();
  await page.evaluate(() => localStorage.setItem("waggle.lessons.hive", '{"place":1}'));
  await page.goto(`${site.server.url}/learn/hive/castling`);
  await page.getByRole("heading", { name: "There is no such page." }).waitFor();
  await page.goto(`${site.server.url}/learn/hive/end`);
  await page.getByRole("link", { name: "Finish the course" }).click();
  await atStep(page, "place");
});
