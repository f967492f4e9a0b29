/** Plays each game to its end by clicks, in the shortest form that its set-up page offers. */

import { action, easyTiles, spot, tileButton } from "./honeycombs-support.js";
import { press, slideTo } from "./shell-support.js";
import { untilState } from "./support/browser.js";
import { reloadAtSpeed } from "./support/static-site.js";

const isOver = ({ status }) => status === "over";
const myTurn = ({ you, turn }) => you.canAct && turn.must.includes(you.viewer);

/** From the home page. `choose` fills in the form. */
export async function startGame(page, title, choose) {
  await page.getByRole("link", { name: title, exact: true }).click();
  await choose?.(page);
  page.state = null;
  await press(page, "Play");
  await page.locator("[data-board] .viewport").waitFor();
  return untilState(page, () => true);
}

export const goHome = (page) => page.getByRole("link", { name: "Waggle", exact: true }).click();

export const weakestBot = (page) => slideTo(page, "Larva");
export const samePhone = (page) =>
  page.locator('.seat-field[data-seat="1"] select').selectOption("device");

const against = (bots, fields) => async (page) => {
  await weakestBot(page);
  for (let seated = 1; seated < bots; seated++) await press(page, "Add a player");
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
};

/** With no powers, so that no bot cuts in between two clicks. */
async function plainTiles(page) {
  await against(3, {})(page);
  const buffer = Buffer.from(easyTiles().replaceAll(",", "\n"));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "plain.txt", mimeType: "text/plain", buffer });
  await page.locator(".tile-file", { hasText: "plain.txt" }).waitFor();
}

async function playTurns(page, takeTurn) {
  for (let ply = -1; ; ) {
    const state = await untilState(page, (now) => now.ply > ply && (myTurn(now) || isOver(now)));
    if (isOver(state)) return;
    await takeTurn(page, state);
    ply = state.ply;
  }
}

export async function clickHiveMove(page, { piece, from, to }) {
  await (from ? spot(page, from) : page.locator(`[data-hand="${piece}"]`)).click();
  await spot(page, to).click();
}

/** Plays the first legal move, and waits for the bot's. */
export async function playHiveTurn(page) {
  const { moves, ply } = await untilState(page, myTurn);
  await clickHiveMove(page, moves[0]);
  return untilState(page, (state) => state.ply === ply + 2);
}

const SHORT_HIVE =
  "wS1 0,0;bQ 1,0;wQ -1,0;bG1 2,0;wA1 -2,0;bS1 2,-1;wA1 1,-1;bB1 1,1;wA2 -2,0;bA1 3,0;wA2 0,1";

function hiveTurn(page, { ply, moves }) {
  const [piece, to] = SHORT_HIVE.split(";")[ply].split(" ");
  return clickHiveMove(
    page,
    moves.find((move) => move.piece === piece && String(move.to) === to),
  );
}

async function triominosTurn(page, { moves: [{ text, tile, cell }] }) {
  const name = text === "draw" ? /^Draw from the well/ : /^Pass/;
  if (!tile) return page.getByRole("button", { name }).click();
  await page.locator(`[data-tile="${tile}"]`).click();
  await spot(page, cell).click();
}

async function honeycombTurn(page, { moves }) {
  const { face, at } = moves[0];
  if (!face) return action(page, "pass").click();
  await tileButton(page, face).click();
  await spot(page, at).click();
  const ways = moves.filter(
    (move) => `${move.at}` === `${at}` && (face + face).includes(move.face),
  );
  if (ways.length > 1) await action(page, "lay").click();
}

async function beesTurn(page) {
  await page.locator("[data-kind]:not(.idle)").first().click();
  await page.locator(".bees-cell.takes").first().click();
  await press(page, "Lay");
}

async function layTiles(page, count) {
  for (let laid = 0; laid < count; laid++) {
    const { view } = await untilState(page, (state) => state.view.bench);
    await tileButton(page, view.bench.hand[0].face).click();
    await spot(page, view.bench.open[0]?.at ?? "0,0").click();
    await untilState(page, (state) => state.view.bench?.hand.length !== view.bench.hand.length);
  }
}

async function finishPuzzle(page) {
  await layTiles(page, 3);
  await action(page, "done").click();
}

/** It begins at the usual pace, or the bot would be done before the first click. */
async function race(page) {
  await layTiles(page, 1);
  await reloadAtSpeed(page, 50);
}

async function smallField(page) {
  await against(3, { "A bee’s points": "1,2" })(page);
  await page.getByRole("radio", { name: "3", exact: true }).check();
}

/** For each game's title: how its form is filled in, and how it is played. */
export const WHOLE_GAMES = {
  "Worker Bee": [against(1, { Rounds: "1" }), race],
  "Tri-Ominos": [against(3, { "Points to reach": "1" }), (page) => playTurns(page, triominosTurn)],
  "One Big Honeycomb": [plainTiles, (page) => playTurns(page, honeycombTurn)],
  "Honeycombs Puzzle": [null, finishPuzzle],
  "Radioactive Bees": [smallField, (page) => playTurns(page, beesTurn)],
  Hive: [samePhone, (page) => playTurns(page, hiveTurn)],
};
