/** Makes a move on each game's real board, by a hand that taps, clicks or uses the keyboard. */

import { action, spot, tileButton } from "./honeycombs-support.js";
import { turnsOf } from "./lessons-support.js";
import { pressUntil } from "./support/browser.js";

export const pointer = (touch) => (target) => (touch ? target.tap() : target.click());

const nextFrame = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/** Goes to the target with Tab, and with the arrows within a table or a rack, and presses Enter. */
export async function keyboard(target) {
  const page = target.page();
  await target.waitFor();
  await nextFrame(page);
  await target.evaluate((element) => {
    const group = element.closest(".viewport, [role=toolbar]");
    element.toggleAttribute("data-wanted", true);
    group?.toggleAttribute("data-wanted-group", true);
  });
  await pressUntil(page, "Tab", "[data-wanted], [data-wanted-group] *");
  await pressUntil(page, "ArrowRight", "[data-wanted]");
  await page.evaluate(() => {
    for (const name of ["data-wanted", "data-wanted-group"])
      document.querySelector(`[${name}]`)?.removeAttribute(name);
  });
  await page.keyboard.press("Enter");
}

async function hive(page, press, { piece, from, to }) {
  await press(from ? spot(page, from) : page.locator(`[data-hand="${piece}"]`));
  if (to) await press(spot(page, to));
}

async function triominos(page, press, { tile, cell }) {
  if (!tile) return press(page.locator(".tri-well"));
  await press(page.locator(`[data-tile="${tile}"]`));
  await press(spot(page, cell));
}

/** The board turns a tile as it likes, so this plays that tile on that cell, in some way. */
async function honeycombs(page, press, { text, face, at, power, outOfTurn }, { moves }) {
  if (!at) return press(action(page, text));
  if (!face) {
    await press(spot(page, at));
    return press(action(page, "lift"));
  }
  await press(outOfTurn ? action(page, power) : tileButton(page, face));
  await press(spot(page, at));
  if (power === "wild") await press(page.locator(".hc-wild :enabled").first());
  const ways = moves.filter(
    (move) => `${move.at}` === `${at}` && turnsOf(face).includes(move.face),
  );
  if (ways.length > 1 || power === "wild") await press(action(page, "lay"));
}

/** The shapes are tried in turn, each turned and flipped, until one lies on the move's cells. */
async function radioactiveBees(page, press, { text }) {
  const [cells, rings = 0] = text.split("+");
  const [bee, ...others] = cells.split("-");
  const tools = page.locator(".bees-tool");
  async function liesRight() {
    const [, ...shown] = (await page.locator(".bees-preview").getAttribute("data-cells")).split(
      " ",
    );
    return `${shown.sort()}` === `${others.sort()}`;
  }
  for (const kind of await page.locator(`[data-kind$="-${rings}"]:not(.idle)`).all()) {
    await press(kind);
    if (!(await page.locator(`.takes[data-spot="${bee}"]`).count())) continue;
    await press(spot(page, bee));
    for (let tries = 1; tries <= 12; tries++) {
      if (await liesRight()) return press(page.locator(".bees-controls .primary"));
      const tool = tries === 6 ? tools.last() : tools.first();
      if (await tool.isEnabled()) await press(tool);
    }
  }
  throw new Error(`the board does not offer ${text}`);
}

/** By the course's name. Each takes the move as the log has it, and the position before it. */
export const movers = { hive, triominos, honeycombs, radioactive_bees: radioactiveBees };
