/** Plays Hive through the page, for its tests. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openTable, untilState } from "./support/browser.js";
import { connect } from "./support/server.js";
import { stage } from "./support/stage.js";

export const QUEENS_OUT = ["wS1", "bS1 wS1-", "wQ -wS1", "bQ bS1-"];

export const shared = stage();

/** A test at a table with both seats on the page, where the `opening` has been played. */
export function hiveTest(
  name,
  { opening = [], device = DESKTOP, opponent = { kind: "here" } },
  body,
) {
  test(name, async () => {
    const page = await shared.open(device);
    const { table, token } = await openTable(page, shared.server, {
      game: "hive",
      options: { type: "Base+MLP" },
      seats: [[{ kind: "here" }], [opponent]],
    });
    const client = await connect(shared.server);
    await client.ask("join", { table, token });
    for (const [ply, move] of opening.entries()) await client.ask("move", { seat: ply % 2, move });
    client.close();
    await page.locator(".hive .camera").waitFor({ state: "attached" });
    await untilPly(page, opening.length);
    await body(page);
    assert.deepEqual(page.problems, []);
  });
}

/** Waits for the ply, and for the pieces and the camera to come to rest. */
export async function untilPly(page, ply) {
  await untilState(page, (state) => state.ply === ply);
  await untilStill(page);
}

export function untilStill(page) {
  return page.waitForFunction(
    () => !document.querySelector(".hive").getAnimations({ subtree: true }).length,
  );
}

export const spot = (page, place) => page.locator(`[data-spot="${place}"]`);
export const inHand = (page, piece) => page.locator(`[data-hand="${piece}"]`);

export function placeOf(page, piece) {
  return page.state.view.stacks.find(({ pieces }) => pieces.includes(piece))?.at.join();
}

export async function legalPlaces(page) {
  await page.locator(".hive-legal").first().waitFor();
  const places = page.locator(".hive-legal");
  return (await places.evaluateAll((all) => all.map(({ dataset }) => dataset.spot))).sort();
}

export async function clickMove(page, piece, to) {
  const { ply } = page.state;
  const from = placeOf(page, piece);
  await (from ? spot(page, from) : inHand(page, piece)).click();
  await spot(page, to).click();
  await untilState(page, (state) => state.ply > ply);
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The target is looked for in mid-drag, as empty places show only then. */
export async function drag(page, source, target) {
  const from = await middle(source);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 15, from.y - 15);
  const to = await middle(target);
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}
