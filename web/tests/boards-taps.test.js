/** A tap does what was on the screen when it was made, once: on a quick link, a slow one, and beside a partner. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { action, spot, tileAt, tileButton } from "./honeycombs-support.js";
import { turnsOf } from "./lessons-support.js";
import { here, useSite } from "./shell-support.js";
import { doubleTap, movesSent, openTable, PHONE, untilState } from "./support/browser.js";

const site = useSite();

async function sitDown(setup, lag = 0) {
  const page = await site.page({ ...PHONE, reducedMotion: "reduce", lag });
  const { table, token } = await openTable(page, site.server, setup);
  return { page, other: await site.device(table, token) };
}

/** Each press lands in a drawing of its own, and all of them before any answer. */
const pressQuickly = (target, times) =>
  target.evaluate(async (button, count) => {
    for (let press = 0; press < count; press++) {
      button.click();
      await Promise.resolve();
    }
  }, times);

test("the well gives one tile to a double tap, or to presses that outrun the server", async () => {
  const seats = [here("Ann"), [{ kind: "bot", level: 1 }]];
  const { page, other } = await sitDown({
    game: "triominos",
    seats,
    options: { rules: "european" },
  });
  if (!(await other.until(({ you }) => you.canAct)).view.laid.length) await other.playFirstMove();
  await untilState(page, ({ you, view }) => you.canAct && view.laid.length > 0);
  const well = page.locator(".tri-well");
  await doubleTap(well);
  await page.locator(".tri-held .new-mark").waitFor();
  await pressQuickly(well, 3);
  await untilState(page, ({ view }) => view.drawn.length === 2);
  assert.deepEqual(movesSent(page), ["draw", "draw"]);
  assert.equal(await page.getByRole("button", { name: /just drawn/ }).count(), 2);
});

const PUZZLE = { game: "honeycombs-puzzle", seats: [here("Ann")] };

test("every quick tap on Turn counts over a slow link, even before the tile has landed", async () => {
  const { page } = await sitDown(PUZZLE, 240);
  await tileButton(page, "bbdbfw").tap();
  await spot(page, "0,0").tap();
  await pressQuickly(action(page, "turn"), 4);
  assert.match(
    await spot(page, "0,0").getAttribute("aria-label"),
    /: dipper, bear, flower, wild bee/,
  );
  const { view } = await untilState(page, ({ ply }) => ply === 9);
  assert.deepEqual(
    view.tiles.map(({ face }) => face),
    ["dbfwbb"],
  );
  const turns = page.sent.filter(({ move }) => move?.startsWith("lift"));
  assert.deepEqual(
    turns.map(({ then }) => then.length),
    [1, 1, 1, 1],
    "a lift goes with its lay",
  );
});

test("no tap lifts or moves a tile that a partner has just laid", async () => {
  const { page, other } = await sitDown(PUZZLE);
  const partner = (move) => other.ask("move", { seat: 0, move });
  const isDisabled = (name) => action(page, name).isDisabled();
  await partner("ffdfdj@0,0");

  // The partner lays the very tile that is held.
  await tileButton(page, "dhbjfd").tap();
  await partner("dhbjfd@1,0");
  await page.locator('.hc-laid[data-spot="1,0"]').waitFor();
  assert((await isDisabled("lift")) && (await isDisabled("turn")));
  await spot(page, "0,1").tap();
  await spot(page, "0,1").tap();

  // The partner fills the place that the finger is on its way to.
  await tileButton(page, "fdfjfd").tap();
  const tapped = page.evaluate(
    () =>
      new Promise((resolve) => {
        const watch = new MutationObserver(() => {
          const tile = document.querySelector('.hc-laid[data-spot="0,1"]');
          if (!tile) return;
          watch.disconnect();
          resolve(tile.dispatchEvent(new MouseEvent("click", { bubbles: true })));
        });
        watch.observe(document.body, { subtree: true, childList: true });
      }),
  );
  await page.evaluate(() => {});
  await Promise.all([tapped, partner("jdhbdd@0,1")]);
  await spot(page, "-1,1").tap();
  const { view } = await untilState(page, (state) => tileAt(state.view.tiles, "-1,1"));
  assert.equal(view.tiles.length, 4);
  assert(turnsOf("fdfjfd").includes(tileAt(view.tiles, "-1,1").face));

  // The server checks which tile a lift means.
  await action(page, "lift").tap();
  await untilState(page, (state) => state.view.tiles.length === 3);
  assert.match(movesSent(page).join(), /^\w{6}@-1,1,lift \w{6}@-1,1$/);
});
