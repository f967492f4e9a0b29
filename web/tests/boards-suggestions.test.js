/** The engine's best moves on each board, and what a jump to another position leaves behind. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./shell-support.js";
import { hivePgn } from "./study-support.js";
import { PHONE } from "./support/browser.js";
import { connect } from "./support/server.js";
import { conformance, importGame } from "./support/study.js";

const site = useSite();

function opening(name, plies) {
  const record = String(conformance(name)).replace(/^\[Result.*\n/m, "");
  return record.slice(0, record.indexOf(`\n${plies + 1}. `));
}

const HIVE = ["wP", "bS1 wP-", "wQ -wP", "bQ bS1-", "wB1 \\wP", "bA1 bQ-", "wA1 /wQ", "bA1 /wP"];

/** Each has a position with three moves or more, and what a move there can begin with. */
const boards = [
  ["Hive", hivePgn(HIVE, { GameType: "Base+P" }), ".hive-hand.active button:not(.barred)"],
  ["Tri-Ominos", opening("triominos-02", 41), ".tri-held.fits"],
  ["One Big Honeycomb", opening("honeycombs-turns-01", 19), ".hc-tile:not(.hc-idle)"],
  ["Radioactive Bees", opening("radioactive-bees-01", 9), "[data-kind]:not(.idle)"],
];

/** All is read at one instant, as the engine may change its mind at any other. */
function readMarks() {
  const tags = [1, 2, 3].map((rank) =>
    document.querySelector(`.suggestion-tag[data-rank="${rank}"]`),
  );
  if (tags.includes(null)) return null;
  const boxes = tags.map((tag) => tag.getBoundingClientRect());
  const under = ({ x, y, width, height }) =>
    document.elementFromPoint(x + width / 2, y + height / 2);
  return {
    labels: tags.map((tag) => tag.querySelector(".suggestion-label").textContent),
    listed: [...document.querySelectorAll(".engine-line > b")].map((each) => each.textContent),
    boxes: boxes.map((box) => box.toJSON()),
    pressable: boxes.map((box) => under(box).matches(".viewport :not(.suggestions *)")),
  };
}

const apart = (a, b) =>
  a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;

/** Opens a record at its end. Gives the node of another last move, with the same seat next on turn. */
async function openWithSibling(page, record) {
  const client = await connect(site.server);
  const study = await importGame(client, record);
  const { parent, entry } = (await study.read()).nodes.findLast((node) => node.entry);
  const other = (moves) => moves.find(({ text }) => text !== entry.text);
  const { nodes } = await study.play(parent, other);
  client.close();
  await page.goto(`${site.server.url}/analysis/${study.analysis}`);
  return nodes[0].id;
}

for (const [game, record, piece] of boards) {
  test(`${game} shows the three best moves, and forgets a half-made move at a jump`, async () => {
    const page = await site.page({ ...PHONE, reducedMotion: "reduce" });
    const sibling = await openWithSibling(page, record);
    const { labels, listed, boxes, pressable } = await (
      await page.waitForFunction(readMarks)
    ).jsonValue();
    assert.deepEqual(labels, listed);
    assert.deepEqual(pressable, [true, true, true]);
    const [best, second, third] = boxes;
    assert(best.height > second.height);
    assert(apart(best, second) && apart(best, third) && apart(second, third));

    const board = page.locator("[data-board]");
    assert.equal((await board.locator(".suggestion-ranks").allTextContents()).join(""), "");
    await board.locator(piece).first().tap();
    await board.locator(".suggestions.faint").waitFor({ state: "attached" });
    await page.goto(page.url().replace(/#.*|$/, `#${sibling}`));
    await page.locator(`[data-node="${sibling}"][aria-busy=false]`).waitFor();
    assert.equal(
      await board.locator("[aria-pressed=true], .faint, .rising, .bees-rising").count(),
      0,
    );
  });
}
