/** "My mistakes" below its pages: the intervals, whose faults are kept, and joining two devices'. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";

const source = (path) => load(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));
const { answered, DECK_BYTES, isLearnt, joinDecks, newCard, removed } = source("lib/mistakes");
const { mergeKey } = source("backend/backup/keys");
const { forget, keysAfter } = source("lib/storage");
const { keepMistakes, learnFrom, mistakes } = source("shared/mistakes");

const DAY = 86_400_000;
const fault = (after, seat = 0) => ({ after, seat, played: "a", best: "b" });
const lesson = (cards, plies = ["x", "y"]) => ({ line: { plies }, cards });

beforeEach(() => keysAfter("").forEach(forget));

test("a card comes back after 1, 3, 7 and 21 days, and a miss starts it again", () => {
  let card = newCard(fault(0), 5);
  const waits = (...answers) =>
    answers.map((isRight) => {
      const now = card.due;
      card = answered(card, isRight, now);
      return card.due && (card.due - now) / DAY;
    });
  assert.equal(card.due, 5);
  assert.deepEqual(waits(true, true, true, false), [1, 3, 7, 10 / 1440]);
  assert(!isLearnt(card));
  assert.deepEqual(waits(true, true, true, true, true), [1, 3, 7, 21, null]);
  assert(isLearnt(card));
});

test("two devices agree on each card's last answer, even where a clock is behind", () => {
  const [one, two] = [newCard(fault(0), 1000), newCard(fault(1), 1000)];
  const phone = { g: lesson({ one: answered(one, true, 10), two }) };
  const desk = { h: lesson({ three: one }), g: lesson({ two: removed(two, 2000), one }) };
  const joined = mergeKey("waggle.mistakes.3", phone, desk);
  assert.deepEqual(joined, {
    g: lesson({ one: phone.g.cards.one, two: desk.g.cards.two }),
    h: desk.h,
  });
  for (const [own, other] of [
    [desk, phone],
    [joined, desk],
    [phone, joined],
  ])
    assert.equal(JSON.stringify(mergeKey("waggle.mistakes.3", own, other)), JSON.stringify(joined));
  const damaged = { g: null, h: { line: 3, cards: {} }, i: lesson({ one: { due: "soon" } }) };
  assert.deepEqual(mergeKey("waggle.mistakes.3", phone, damaged), phone);
});

test("a deck fits an account's key: finished games give way first, and then the oldest", () => {
  const plies = Array(60).fill("wA1 \\bQ");
  const deck = Object.fromEntries(
    Array.from({ length: 100 }, (_, n) => [`g${n}`, lesson({ c: newCard(fault(60), n) }, plies)]),
  );
  const done = { done: lesson({ c: removed(newCard(fault(1), 0), 500) }) };
  assert.equal(joinDecks(done, {}).done.line, null);
  const huge = { huge: lesson({ c: newCard(fault(1), 900) }, Array(9000).fill("123@4,5")) };
  const kept = joinDecks({ ...done, ...huge }, deck);
  const ages = Object.keys(kept).flatMap((id) => (id[0] === "g" ? Number(id.slice(1)) : []));
  assert(JSON.stringify(JSON.stringify(kept)).length <= DECK_BYTES);
  assert(ages.length > 40 && !kept.huge);
  assert.equal(Math.min(...ages), 100 - ages.length);
});

test("only my seat's faults are kept, each once, and choosing another seat changes them", () => {
  const line = { game: "hive", seats: 2, plies: ["p", "q", "r", "s"] };
  const faults = [0, 1, 2].map((after) => ({ ...fault(after, after % 2), node: `n${after}` }));
  const game = { line, end: "n3", faults };
  const open = () => mistakes.value.filter(({ card }) => card.due).map(({ card }) => card.after);
  learnFrom(game, -1);
  assert.deepEqual(open(), []);
  learnFrom(game, 0);
  assert.deepEqual(open(), [0, 2]);
  assert.deepEqual(mistakes.value[0].line.plies, ["p", "q"]);

  const [first] = mistakes.value;
  keepMistakes([{ ...first, card: removed(first.card, Date.now()) }]);
  learnFrom({ ...game, end: "the same game, played on" }, 0);
  assert.deepEqual(open(), [2]);
  learnFrom(game, 1, true);
  assert.deepEqual(open(), [1]);
  learnFrom(game, 0, true);
  assert.deepEqual(open(), [0, 2]);
  assert.deepEqual(mistakes.value[0].line.plies, ["p", "q"]);
});
