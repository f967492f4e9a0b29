/** Records all that a seat and a spectator are sent through whole games, and looks for hidden tiles. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { serverOnly } from "../support/server.js";
import { dump, sql } from "../support/store.js";
import {
  BOT,
  FRIEND,
  HERE,
  joined,
  move,
  playOut,
  refused,
  seatAll,
  sharedServer,
} from "../support/tables.js";

const server = await sharedServer({ speed: 500 });

/** A tile, whichever way it is turned. */
function identity(face) {
  return [...face].map((_, turn) => face.slice(turn) + face.slice(0, turn)).sort()[0];
}

/**
 * Every tile named in a message. Three things look like tiles and are not: the sums in two notes, and
 * the numbers that an open cell needs.
 */
function tilesIn(value, pattern, found = new Set()) {
  if (typeof value === "string") {
    for (const [face] of value.matchAll(pattern)) found.add(identity(face));
  } else if (
    value &&
    typeof value === "object" &&
    !["blocked", "hand-shown"].includes(value.code)
  ) {
    for (const [key, inner] of Object.entries(value)) {
      const isNeeds = key === "open" && Array.isArray(inner) && typeof inner[0]?.[2] === "string";
      if (key !== "table" && !isNeeds) tilesIn(inner, pattern, found);
    }
  }
  return found;
}

/** From the finished record: for each count of plies, the tiles that the viewer may know. */
function knowledge(record, viewer, log) {
  const plies = [...record.matchAll(/^\d+\. (.*)$/gm)].map(([, text]) => text.split(/[ @]/));
  const known = [new Set()];
  let now = new Set();
  let hands = new Set();
  for (const [index, [actor, first, second, , side]] of plies.entries()) {
    const entry = log.find(({ ply }) => ply === index + 1);
    now = new Set(now);
    if (actor === "bag") hands.add(identity(second));
    if (actor === "bag" && (first === "table" || first === viewer)) now.add(identity(second));
    if (actor !== "bag") now.add(identity(first));
    if (side) now.add(identity(`${first.slice(0, side - 1)}w${first.slice(side)}`));
    for (const { code, args } of entry?.notes ?? []) if (code === "triple-shown") now.add(args[1]);
    // The hands are shown when a round ends. Its tiles are then shuffled, and secret again.
    known.push(entry?.roundOver ? new Set([...now, ...hands]) : now);
    if (entry?.roundOver) [now, hands] = [new Set(), new Set()];
  }
  return known;
}

/** A log entry is judged at its own ply, and all else at the message's. */
function leaks(traffic, known, pattern) {
  const found = [];
  const check = (part, ply) => {
    for (const tile of tilesIn(part, pattern))
      if (!known[ply].has(tile)) found.push(`${tile} at ply ${ply}`);
  };
  let ply = 0;
  for (const { log, record, games, options, ...rest } of traffic.map((text) => JSON.parse(text))) {
    if (rest.type === "state") ply = rest.ply;
    if (rest.type !== "hello") check(rest, rest.view ? rest.ply : ply);
    for (const entry of log?.plies ?? []) check(entry, entry.ply);
  }
  return found;
}

async function shuffleOf(table) {
  if (server.database)
    return server.database.transact("read", async (transaction) => {
      return (await transaction.objectStore("tables").get([table])).shuffle;
    });
  return sql(server, `SELECT shuffle FROM tables WHERE id = '${table}'`);
}

async function checkGame(setup, pattern) {
  const [first, second] = await seatAll(server, { ...setup, seats: [HERE, FRIEND, BOT] });
  const spectator = await joined(server, first.table);
  await first.until(({ ply }) => ply > 0);
  await refused(first.ask("record"), "record-hidden");
  await refused(spectator.ask("record"), "record-hidden");
  const random = (moves) => moves[Math.floor(Math.random() * moves.length)];
  const [end] = await Promise.all([playOut(first, random), playOut(second, random)]);
  await spectator.until(({ status }) => status === "over");
  for (let ply = 0; ply <= end.ply; ply += 7)
    await Promise.all([first.ask("look", { ply }), spectator.ask("look", { ply })]);
  const { record } = await first.ask("record");

  assert.equal(leaks(first.traffic, knowledge(record, "p1", first.log), pattern)[0], undefined);
  assert.equal(leaks(spectator.traffic, knowledge(record, null, first.log), pattern)[0], undefined);
  // The same search must find the other seat's hand in that seat's own traffic, or it proves nothing.
  assert(leaks(second.traffic, knowledge(record, "p1", first.log), pattern).length > 50);
  const secrets = [await shuffleOf(first.table), second.token];
  assert.equal(secrets[0].length, 22);
  for (const secret of secrets)
    assert(!(first.traffic.join() + spectator.traffic.join()).includes(secret));
}

test("Tri-Ominos", () =>
  checkGame({ game: "triominos", options: { target: "250" } }, /(?<![\w-])[0-5]{3}\b/g));

test("One Big Honeycomb", () =>
  checkGame({ game: "honeycombs-turns", pause: 0 }, /\b[fjhdbw]{6}\b/g));

test("a move cannot ask about the bag or another hand", async () => {
  const clients = await seatAll(server, { game: "triominos", seats: [HERE, FRIEND] });
  const { turn } = await clients[0].until(({ ply }) => ply > 0);
  const mover = clients[turn.must[0]];
  for (const text of ["bag p1 000", "p1 000@0,0", "p2 000@0,0"])
    await refused(move(mover, text), "unreadable-move");
});

test("a take-back between people reshuffles, and cannot reopen a round", async () => {
  const [device] = await seatAll(server, {
    game: "honeycombs-turns",
    pause: 0,
    seats: [HERE, HERE],
  });
  await device.until(({ ply }) => ply === 7);
  const hands = new Set();
  for (let attempt = 0; attempt < 8; attempt++) {
    await device.ask("view", { seat: 0 });
    await move(device, device.state.moves[0].text);
    await device.ask("view", { seat: 0 });
    hands.add(JSON.stringify(device.state.view));
    await device.ask("offer", { seat: 0, kind: "takeback" });
  }
  assert(hands.size > 1);

  const clients = await seatAll(server, {
    game: "triominos",
    options: { target: "1" },
    seats: [HERE, FRIEND],
  });
  await Promise.all(clients.map((client) => playOut(client)));
  await refused(clients[0].ask("offer", { seat: 0, kind: "takeback" }), "no-takeback");
});

test("tokens and invitations are stored only as hashes", serverOnly, async () => {
  const [maker] = await seatAll(server, { game: "hive", seats: [HERE, FRIEND] });
  const stored = dump(server);
  assert(stored.includes(maker.table));
  assert(!stored.includes(maker.token) && !stored.includes(maker.invite));
});

test("a peek shows what a spectator sees, even with a token, and says which seats that holds", async () => {
  for (const game of ["triominos", "honeycombs-turns"]) {
    const [first, second] = await seatAll(server, { game, seats: [HERE, FRIEND] });
    const { table, token } = second;
    const { state } = await joined(server, table);
    const peek = await first.ask("peek", { table, token });
    assert.deepEqual([peek.ply, peek.view, peek.seats], [state.ply, state.view, [1]]);
    assert.notDeepEqual(peek.view, second.state.view);
    assert.deepEqual((await first.ask("peek", { table, token: "wrong" })).seats, []);
    await refused(first.ask("peek", { table: "none" }), "no-such-table");
  }
});
