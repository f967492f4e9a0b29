/** Reloading, restarting and losing the network never cost a seat or a move. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { friend, here, press, rows, says, toasts, useSite } from "./shell-support.js";
import { openTable, untilState } from "./support/browser.js";
import { startServer } from "./support/server.js";

const site = useSite();
const hotSeat = { game: "hive", seats: [here("Ann"), here("Bob")] };

async function placePiece(page, piece) {
  await page.locator(`[data-hand=${piece}]`).click();
  await page.locator(".hive-legal").first().click();
}

/** Puts a wire between page and server that records the moves sent, and can fail in two ways. */
async function faultyWire(page, type = "move") {
  const wire = { moves: [], deaf: false, cutAfterMove: false };
  await page.routeWebSocket(/\/ws$/, (near) => {
    const far = near.connectToServer();
    wire.deaf = false;
    near.onMessage((text) => {
      const message = JSON.parse(text);
      far.send(text);
      if (message.type !== type) return;
      wire.moves.push(message);
      wire.deaf = wire.cutAfterMove;
    });
    far.onMessage((text) => {
      if (!wire.deaf) return near.send(text);
      if (!wire.cutAfterMove || JSON.parse(text).type !== "ok") return;
      wire.cutAfterMove = false;
      near.close();
    });
  });
  return wire;
}

test("a reload in mid-game returns to the seat", async () => {
  const { bob } = await site.twoPlayers();
  bob.state = null;
  await bob.reload();
  const state = await untilState(bob, ({ ply }) => ply === 2);
  assert.deepEqual(state.you.seats, [1]);
  await says(bob, "Ann to play");
  assert.equal(await rows(bob).count(), 2);
});

test("a move made while the server is down is played once it is back", async () => {
  const page = await site.page();
  await openTable(page, site.server, hotSeat);
  await placePiece(page, "wS1");
  await says(page, "Bob to play");
  await site.server.stop();
  await toasts(page, "Connection lost");
  await placePiece(page, "bS1");
  site.server = await startServer({ data: site.server.data, port: site.server.port });
  await says(page, "Ann to play");
  assert.equal(await rows(page).count(), 2);
  assert.equal(await page.locator(".toast").count(), 0);
  // Chromium logs each try that finds no server.
  page.problems = page.problems.filter(
    (text) => !/^WebSocket connection to|ERR_CONNECTION_REFUSED/.test(text),
  );
});

test("a move whose acknowledgement is lost is sent again with its key, and counts once", async () => {
  const page = await site.page();
  const wire = await faultyWire(page);
  await openTable(page, site.server, hotSeat);
  wire.cutAfterMove = true;
  await placePiece(page, "wS1");
  await placePiece(page, "bS1");
  await says(page, "Ann to play");
  const [first, again, second] = wire.moves.map(({ key, move, ply }) => ({ key, move, ply }));
  assert.deepEqual(again, first);
  assert.notEqual(second.key, first.key);
  assert.deepEqual([first.ply, second.ply, await rows(page).count()], [0, 1, 2]);
  assert.equal(await page.locator(".toast").count(), 0);
});

test("a seat is not lost with the answer that gave it", async () => {
  const [host, guest] = [await site.page(), await site.page()];
  const { table, invite } = await openTable(host, site.server, {
    game: "hive",
    seats: [here("Ann"), friend],
  });
  const wire = await faultyWire(guest, "sit");
  wire.cutAfterMove = true;
  await guest.goto(`${site.server.url}/t/${table}#${invite}`);
  await press(guest, "Take a seat");
  await guest.getByRole("button", { name: "Resign" }).waitFor();
  assert.equal(wire.moves.length, 2);
  await guest.reload();
  await guest.getByRole("button", { name: "Resign" }).waitFor();
});

test("a link that has gone silent in a game is replaced within seconds", async () => {
  const page = await site.page();
  await page.clock.install();
  const wire = await faultyWire(page);
  const made = await openTable(page, site.server, hotSeat);
  await says(page, "Ann to play");
  wire.deaf = true;
  await (await site.device(made.table, made.token)).playFirstMove();
  assert.equal(await rows(page).count(), 0);
  await page.clock.runFor(4500);
  await says(page, "Bob to play");
});
