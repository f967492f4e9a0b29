/** What the tests of the three Honeycombs boards share. */

import { readFileSync } from "node:fs";
import { openTable, untilState } from "./support/browser.js";
import { connect } from "./support/server.js";

export const me = [{ kind: "here", name: "Ann" }];
export const friend = [{ kind: "friend" }];

/** Tiles with three bees in a row, so that any deal fits a compact comb, if it is turned well. */
export function easyTiles(power) {
  const letters = [..."fjhdb"];
  const faces = letters.flatMap((a) =>
    letters.flatMap((b) => letters.map((c) => `${a}${b}${c}www`)),
  );
  return faces
    .slice(0, 52)
    .map((face) => (power ? `${face}:${power}` : face))
    .join(",");
}

/** Gives the next open place to a page, and opens the table there. */
export async function seatFriend(page, server, { table, invite }) {
  const client = await connect(server);
  await client.ask("join", { table });
  const { token } = await client.ask("sit", { invite, name: "Bo" });
  client.close();
  await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, value),
    [`waggle.table.${table}`, JSON.stringify({ token })],
  );
  await page.goto(`${server.url}/t/${table}`);
  await untilState(page, (state) => state.you.seats.length === 1);
}

export function tileButton(page, face) {
  const turns = [...face].map((_, index) => face.slice(index) + face.slice(0, index));
  return page.locator(`[data-tile="${turns.sort()[0]}"]`);
}

export const spot = (page, cell) => page.locator(`[data-spot="${cell}"]`);
export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const tileAt = (tiles, cell) => tiles.find(({ at }) => String(at) === String(cell));

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const box = await to.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
}

export function untilFocus(page, selector) {
  return page.waitForFunction((wanted) => document.activeElement.matches(wanted), selector);
}

const record = new URL(
  "../../tests/data/conformance/honeycombs-puzzle-perfect.pgn",
  import.meta.url,
);
export const perfectLays = [...readFileSync(record, "utf8").matchAll(/ (\w{6})@(\S+)/g)].map(
  ([, face, cell]) => ({ face, cell }),
);

export async function openPuzzle(shared, device) {
  const page = await shared.open({ ...device, reducedMotion: "reduce" });
  await openTable(page, shared.server, { game: "honeycombs-puzzle", seats: [me] });
  return page;
}

/** Lays a loose tile of the puzzle just as `face` reads. */
export async function layExactly(page, { face, cell }) {
  let held = page.state.view.bench.hand.find((tile) => (face + face).includes(tile.face)).face;
  await tileButton(page, face).click();
  for (; held !== face; held = held.at(-1) + held.slice(0, -1)) await page.keyboard.press("r");
  await spot(page, cell).click();
  await untilState(page, ({ view }) => tileAt(view.tiles, cell));
}
