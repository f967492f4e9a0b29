/** Every lesson is held against the rules, through the server: each legal move of each step is played. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import {
  courses,
  languages,
  lineOf,
  reaches,
  sectionWords,
  textsOf,
  turnsOf,
} from "./lessons-support.js";
import { connect } from "./support/server.js";
import { refused, sharedServer } from "./support/tables.js";

const PARTS = ["title", "task", "hint", "done"];
const client = await connect(await sharedServer({ speed: 1000 }));

/** A comb that is built freely has no list of moves, so these are all that touch it. */
function benchMoves({ view }) {
  const { hand, open } = view.bench;
  const comb = view.combs?.[0] ?? view;
  const faces = hand.flatMap(({ face }) => turnsOf(face));
  return [
    ...open.flatMap(({ at }) => faces.map((face) => `${face}@${at}`)),
    ...comb.tiles.map(({ at }) => `lift ${at}`),
    ...(view.combs ? (comb.unused ? [] : ["call"]) : ["done"]),
  ];
}

function scoresOf({ log }) {
  const notes = log.at(-1).notes.filter(({ points }) => points);
  return notes.map(({ seat, code, points }) => `p${seat + 1} ${code} ${points}`);
}

async function everyMove(at) {
  const start = await at();
  assert([...start.turn.must, ...start.turn.may].includes(0), "the learner may not move");
  const played = [];
  for (const move of start.view.bench ? benchMoves(start) : start.moves.map(({ text }) => text))
    played.push({ move, scene: await at(move) });
  return played;
}

async function checkStep(course, step) {
  const { goal, answer, replies, claims } = step;
  const at = (...more) => client.ask("position", lineOf(course, step, ...more));
  const played = await everyMove(at);
  const accepted = played.filter(({ scene }) => reaches(goal, scene));
  assert.equal(accepted.length, claims.ways, accepted.map(({ move }) => move).join(", "));

  if (goal.refusal) await refused(at(answer), goal.refusal);
  else assert(reaches(goal, await at(answer)), "the hint misses the goal");
  for (const [move, code] of Object.entries(claims.refused ?? {})) await refused(at(move), code);

  for (const { move, scene } of accepted) {
    if (claims.ends) assert(scene.over, `${move} does not end the game`);
    if (claims.scores || !claims.ends) assert.deepEqual(scoresOf(scene), claims.scores ?? [], move);
    if (replies) await at(move, replies);
  }
  if (!claims.scores) return;
  const asGood = played.filter(({ scene }) => String(scoresOf(scene)) === String(claims.scores));
  assert.equal(asGood.length, accepted.length, "a move that scores the same is not accepted");
}

/** Its hyphens do not break. */
const TILE = /\d\u2011\d\u2011\d/g;
const numbersIn = (text) => [...new Set(text.match(/\d(\u2011\d)+|\d+/g))].sort();

/** A step's texts may give its points, their sum for the learner, and tiles that are in it. */
function checkNumbers(step, text) {
  const scores = (step.claims.scores ?? []).map((score) => score.split(" "));
  const total = scores.reduce((sum, [seat, , points]) => sum + (seat === "p1") * points, 0);
  const allowed = [total, ...scores.map(([, , points]) => points)].map(Math.abs);
  for (const number of numbersIn(text.replace(TILE, "")))
    assert(allowed.includes(Number(number)), `${step.name} does not score ${number}`);
  const plies = [...step.plies, ...(step.replies ?? [])];
  for (const tile of text.match(TILE) ?? [])
    assert(plies.includes(`bag p1 ${tile.replace(/\D/g, "")}`), `${step.name} has no ${tile}`);
}

for (const [name, course] of Object.entries(courses)) {
  for (const step of course.steps)
    test(`${name}: ${step.name} is true to the rules`, () => checkStep(course, step));

  test(`${name} has every text in every language, with the right numbers`, () => {
    const keys = course.steps.flatMap((step) => PARTS.map((part) => `${step.name}.${part}`));
    const english = textsOf(name, "en");
    for (const step of course.steps)
      for (const part of PARTS) checkNumbers(step, english[`${step.name}.${part}`]);
    for (const language of languages) {
      const texts = textsOf(name, language);
      assert.deepEqual(Object.keys(texts), [...keys, "end"], language);
      for (const [key, text] of Object.entries(texts))
        assert.deepEqual(numbersIn(text), numbersIn(english[key]), `${language} ${key}`);
      for (const key of [`course.${name}`, `about.${name}`])
        assert(sectionWords(language)[key], key);
    }
  });
}

test("each game's folder has a course", () => {
  const entries = readdirSync(new URL("../src/games", import.meta.url), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  assert.deepEqual(Object.keys(courses), folders);
});

/** Browsers hold these names as progress. */
const RELEASED = {
  hive: "place fourth-turn queen one-hive ant spider grasshopper beetle slide mosquito ladybug pillbug win",
  honeycombs: "match two-sides bee core double wild extra steal single call",
  radioactive_bees: "lay lowest climb cover rings price queen",
  triominos: "open match draw points hexagon bridge two-sides out",
};

test("every step that was released keeps its name, and no two share one", () => {
  for (const [name, { steps }] of Object.entries(courses)) {
    const names = steps.map((step) => step.name);
    assert.equal(new Set(names).size, names.length, name);
    for (const old of RELEASED[name]?.split(" ") ?? []) assert(names.includes(old), old);
  }
});
