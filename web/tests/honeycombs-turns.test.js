import assert from "node:assert/strict";
import { test } from "node:test";
import {
  action,
  drag,
  easyTiles,
  me,
  spot,
  tileAt,
  tileButton,
  untilFocus,
} from "./honeycombs-support.js";
import {
  assertAccessible,
  DESKTOP,
  openTable,
  PHONE,
  pressUntil,
  untilState,
} from "./support/browser.js";
import { connect } from "./support/server.js";
import { stage } from "./support/stage.js";

const game = "honeycombs-turns";
const quick = stage();
const bot = [{ kind: "bot", level: 1 }];
const myTurn = (state) => state.you.canAct && state.turn.must.includes(state.you.viewer);

/** The usual tiles, without the powers that would let the bot cut in on a test's move. */
async function orderlyTiles(keep) {
  const client = await connect(quick.server);
  client.close();
  const { options } = client.hello.games.find(({ name }) => name === game);
  const tiles = options.find(({ key }) => key === "tiles").default;
  return tiles.replace(/:(\w+)/g, (whole, power) => (keep.includes(power) ? whole : ""));
}

async function againstBot(tiles, device) {
  const page = await quick.open(device);
  await openTable(page, quick.server, { game, seats: [me, bot], pause: 0, options: { tiles } });
  return [page, await untilState(page, myTurn)];
}

async function finishLay(page, { moves }, { face, at, power }) {
  const name = (move) => String(move.at) === String(at) && (face + face).includes(move.face);
  if (power === "wild") await page.locator(".hc-wild :enabled").first().click();
  if (moves.filter(name).length > 1 || power === "wild") await action(page, "lay").click();
}

test("One Big Honeycomb is played to its end on a phone", async () => {
  const tiles = await orderlyTiles(["double", "wild"]);
  let [page, state] = await againstBot(tiles, { ...PHONE, reducedMotion: "reduce" });
  while (state.status !== "over") {
    const [move] = state.moves;
    if (move.text === "pass") await action(page, "pass").tap();
    else {
      await tileButton(page, move.face).tap();
      await spot(page, move.at).tap();
      await finishLay(page, state, move);
    }
    const { ply } = state;
    state = await untilState(
      page,
      (next) => next.ply > ply && (myTurn(next) || next.status === "over"),
    );
  }
  assert(state.seats[0].score > 0);
  assert.equal(await page.locator(".hc-laid").count(), state.view.tiles.length);
  assert.equal(
    await page.locator("[data-mark=core]").count(),
    state.view.tiles.filter((tile) => tile.core).length,
  );
  assert.equal(await page.locator(".hc-ring-last").count(), 1);
  assert.deepEqual(page.problems, []);
});

test("a dragged tile can be turned before it is laid", async () => {
  const [page, { view }] = await againstBot(easyTiles(), DESKTOP);
  await drag(page, tileButton(page, view.hand[0].face), spot(page, "1,0"));
  await action(page, "lay").waitFor();
  const first = await spot(page, "1,0").getAttribute("aria-label");
  await page.getByRole("button", { name: "Turn the tile" }).click();
  const second = await spot(page, "1,0").getAttribute("aria-label");
  assert.notEqual(second, first);
  await assertAccessible(page);
  await spot(page, "1,0").click();
  await untilState(page, (state) => tileAt(state.view.tiles, "1,0"));
  assert.equal(await spot(page, "1,0").getAttribute("aria-label"), second.replace("Lay", "Tile"));
  assert.deepEqual(page.problems, []);
});

test("a wild side is chosen by keyboard alone", async () => {
  const [page] = await againstBot(easyTiles("wild"), DESKTOP);
  await pressUntil(page, "Tab", ".hc-tile");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await untilFocus(page, ".hc-fits");
  await pressUntil(page, "ArrowRight", "[data-spot='0,1']");
  await page.keyboard.press("Enter");
  await untilFocus(page, ".hc-wild button");
  assert(await action(page, "lay").isDisabled());
  await assertAccessible(page);
  await pressUntil(page, "Tab", ".hc-wild button:not([aria-label*='wild bee'])");
  const side = await page.evaluate(() =>
    [...document.querySelectorAll(".hc-wild button")].indexOf(document.activeElement),
  );
  await page.keyboard.press("Enter");
  await untilFocus(page, "[data-action=lay]");
  await page.keyboard.press("Enter");
  const { view } = await untilState(page, (state) => tileAt(state.view.tiles, "0,1"));
  const { face } = tileAt(view.tiles, "0,1");
  assert.equal(face[side], "w");
  assert.equal(face.match(/w/g).length, 4);
  await untilFocus(page, ".hc-tile");
  assert.deepEqual(page.problems, []);
});

test("a place where the tile does not fit is refused with the reason", async () => {
  // These tiles have two symbols each, so nearly every deal has one that misfits somewhere.
  const faces = ["fj", "hd", "bf", "jh", "db"].flatMap(([a, b]) =>
    [
      "000001",
      "000011",
      "000101",
      "001001",
      "000111",
      "001011",
      "001101",
      "010101",
      "001111",
      "010111",
      "011011",
    ].map((bits) => bits.replaceAll("0", a).replaceAll("1", b)),
  );
  const page = await quick.open();
  const setup = { game, seats: [me, bot], pause: 0, options: { tiles: faces.slice(0, 52).join() } };
  let misfit;
  while (!misfit) {
    await openTable(page, quick.server, setup);
    const { view, moves } = await untilState(page, myTurn);
    const pairs = view.hand.flatMap(({ face }) => view.open.map((at) => ({ face, at })));
    const fits = ({ face, at }) =>
      moves.some((move) => String(move.at) === String(at) && (face + face).includes(move.face));
    misfit = pairs.find((pair) => !fits(pair));
  }
  await tileButton(page, misfit.face).click();
  await spot(page, misfit.at).click();
  await page
    .getByText(/must match, but a [a-z ]+ would meet a [a-z ]+\./)
    .first()
    .waitFor();
  assert.equal(page.state.view.tiles.length, 1);
  assert.deepEqual(page.problems, []);
});
