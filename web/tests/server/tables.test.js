/** Seats, offers, clocks, claims and bots, through the protocol. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { connect, program } from "../support/server.js";
import {
  BOT,
  FRIEND,
  HERE,
  joined,
  move,
  playInTurn,
  playOut,
  refused,
  seatAll,
  sharedServer,
  sleep,
  tilesWithPower,
} from "../support/tables.js";

const server = await sharedServer({ speed: 200 });
const hive = (more) => seatAll(server, { game: "hive", seats: [HERE, FRIEND], ...more });
const ranks = (state) => state.seats.map(({ rank }) => rank);

async function replayed(client) {
  const { record } = await client.ask("record");
  return {
    record,
    ...JSON.parse(execFileSync(program, ["replay", "-", "--json"], { input: record })),
  };
}

test("only a token holds a seat", async () => {
  const [white, black] = await hive();
  const stranger = await joined(server, white.table);
  assert.deepEqual(stranger.state.you.seats, []);
  assert.deepEqual(stranger.state.moves, []);
  await refused(stranger.ask("move", { seat: 0, move: "wQ" }), "not-your-seat");
  await refused(black.ask("move", { seat: 0, move: "wQ" }), "not-your-seat");
  await refused(black.ask("view", { seat: 0 }), "not-your-seat");
  await refused(move(black, "p1 wQ"), "not-your-turn");
  await refused(stranger.ask("sit", { invite: white.invite }), "table-full");
  await refused(stranger.ask("sit", { invite: white.table }), "bad-invite");
  await refused(stranger.ask("join", { table: white.table, token: white.invite }), "bad-token");
  await refused(stranger.ask("join", { table: "x".repeat(22) }), "no-such-table");
  await refused(white.ask("hint", { seat: 0 }), "no-hints");
  assert.equal(
    (await white.until((state) => state.spectators === 1)).seats[1].players[0].connected,
    true,
  );
  black.close();
  await white.until((state) => !state.seats[1].players[0].connected);
  assert.deepEqual((await joined(server, white.table, black.token)).state.you.seats, [1]);
});

test("two who take the last place at once get one seat", async () => {
  const maker = await connect(server);
  const { table, invite } = await maker.ask("create", { game: "hive", seats: [HERE, FRIEND] });
  const guests = await Promise.all([joined(server, table), joined(server, table)]);
  const answers = await Promise.allSettled(guests.map((guest) => guest.ask("sit", { invite })));
  assert.deepEqual(answers.map(({ reason }) => reason?.code ?? "sat").sort(), [
    "sat",
    "table-full",
  ]);
});

test("sitting down again with one's own token finds the same seat", async () => {
  const maker = await connect(server);
  const { table, invite } = await maker.ask("create", {
    game: "triominos",
    seats: [HERE, FRIEND, FRIEND],
  });
  const token = "t".repeat(32);
  for (const guest of [await joined(server, table), await joined(server, table)]) {
    await refused(guest.ask("sit", { invite, token: "short" }), "bad-message");
    assert.equal((await guest.ask("sit", { invite, token })).token, token);
    assert.deepEqual([guest.state.you.seats, guest.state.status], [[1], "waiting"]);
  }
});

test("a refusal has its code and particulars, and a move sent twice counts once", async () => {
  const [white, black] = await hive();
  await playInTurn([white, black], ["wQ", "bQ wQ-", "wA1 -wQ", "bA1 bQ-"]);
  await assert.rejects(move(white, "wQ \\bQ"), { code: "one-hive", args: ["wQ"] });
  await refused(move(white, "wA2 -wA1", { ply: 2 }), "stale");
  const again = await joined(server, white.table, white.token);
  const acks = await Promise.all(
    [white, white, again].map((client) => move(client, "wA2 -wA1", { key: "once" })),
  );
  assert.deepEqual(
    acks.map(({ ply }) => ply),
    [5, 5, 5],
  );
  await black.until((state) => state.you.canAct);
  assert.equal((await move(black, "bA2 bA1-", { key: "once" })).ply, 6);
});

test("a take-back needs consent, and shortens everyone's log", async () => {
  const [white, black] = await hive();
  await refused(white.ask("offer", { seat: 0, kind: "takeback" }), "no-takeback");
  await playInTurn([white, black], ["wQ", "bQ wQ-", "wA1 -wQ", "bA1 bQ-"]);
  await white.ask("offer", { seat: 0, kind: "takeback" });
  await refused(white.ask("answer", { accept: true }), "no-offer");
  await black.ask("answer", { accept: false });
  assert.equal((await white.until((state) => !state.offer)).ply, 4);
  await white.ask("offer", { seat: 0, kind: "takeback" });
  await black.ask("answer", { accept: true });
  await white.until((state) => state.ply === 2);
  await playInTurn([white, black], ["wS1 -wQ"]);
  assert.deepEqual(
    black.log.map(({ text }) => text),
    ["wQ", "bQ wQ-", "wS1 -wQ"],
  );
  assert.notDeepEqual((await black.ask("look", { ply: 2 })).view, black.state.view);
  assert.deepEqual((await black.ask("look", { ply: 3 })).view, black.state.view);
});

test("a draw, its record with a hostile name, and a rematch", async () => {
  const name = '"]\n[Result "WhiteWins"]';
  const [white, black] = await hive({ seats: [[{ kind: "here", name }], FRIEND] });
  await refused(white.ask("rematch"), "not-over");
  await playInTurn([white, black], ["wQ"]);
  await white.ask("offer", { seat: 0, kind: "draw" });
  await black.ask("answer", { accept: true });
  assert.equal(black.state.ending, "agreement");
  assert.deepEqual((await replayed(black)).winners, [1, 2]);
  const [first, second] = await Promise.all([white.ask("rematch"), black.ask("rematch")]);
  assert.equal(first.table, second.table);
  assert.deepEqual((await joined(server, first.table, white.token)).state.you.seats, [1]);
  const { tables } = await white.ask("list", { tables: [white.table, "none", first.table] });
  assert.deepEqual(
    tables.map(({ status }) => status),
    ["over", "playing"],
  );
});

test("resigning ends a game of two, and hands a seat of three to a bot", async () => {
  const [first, second] = await seatAll(server, { game: "triominos", seats: [HERE, FRIEND] });
  await refused(first.ask("offer", { seat: 0, kind: "draw" }), "no-draw");
  await first.ask("resign", { seat: 0 });
  assert.deepEqual(ranks(await second.until(({ status }) => status === "over")), [2, 1]);
  assert.deepEqual((await replayed(first)).winners, [2]);

  const [quitter, stayer] = await seatAll(server, {
    game: "triominos",
    options: { target: "30" },
    seats: [HERE, FRIEND, BOT],
  });
  await quitter.ask("resign", { seat: 0 });
  assert.deepEqual(quitter.state.you.seats, []);
  assert.equal((await playOut(stayer)).ending, null);
});

test("clocks start once both have moved, gain their increment, and fall", async () => {
  const [white, black] = await hive({ clock: { initial: 1500, increment: 60000 } });
  await playInTurn([white, black], ["wQ"]);
  assert.equal(black.state.running, null);
  await playInTurn([white, black], ["bQ wQ-", "wA1 -wQ"]);
  assert(white.state.seats[0].clock > 60000);
  const end = await white.until(({ status }) => status === "over");
  assert.deepEqual([end.ending, ranks(end), end.seats[1].clock], ["time", [1, 2], 0]);
});

test("a bot takes a seat that was left, until its player is back", async () => {
  const [white, black] = await hive({ standIns: true });
  await refused(white.ask("replace", { seat: 1, level: 1 }), "not-replaceable");
  black.close();
  await move(white, "wQ");
  await white.until((state) => state.seats[1].replaceable);
  await white.ask("replace", { seat: 1, level: 1 });
  await white.until((state) => state.ply === 2);
  await joined(server, white.table, black.token);
  await white.until((state) => state.seats[1].bot === 0);
});

test("a bot may have any rating on its game's ladder, which the record names", async () => {
  const client = await connect(server);
  const { ladder } = client.hello.games.find(({ name }) => name === "hive");
  const create = (game, bot) =>
    client.ask("create", { game, seats: [HERE, [{ kind: "bot", ...bot }]] });
  for (const rating of [3, ladder.lowest - 1, ladder.top + 1])
    await refused(create("hive", { rating }), "bad-rating");
  await refused(create("honeycombs-puzzle", { rating: 600 }), "no-ratings");
  const { table, token } = await client.ask("create", { game: "hive", seats: [HERE, FRIEND] });
  client.close();

  const white = await joined(server, table, token);
  await white.ask("replace", { seat: 1, rating: 555 });
  await move(white, "wS1");
  const { seats } = await white.until(({ ply }) => ply === 2);
  assert.deepEqual([seats[1].bot, seats[1].botRating], [1, 555]);
  assert.match((await white.ask("record")).record, /\[Black "rated:555"\]/);
});

test("the best bot keeps moving on a short clock, which it spends", async () => {
  const clock = { initial: 8000, increment: 0 };
  const seats = [HERE, [{ kind: "bot", level: 5 }]];
  const [me] = await seatAll(server, { game: "radioactive-bees", seats, clock });
  for (const ply of [2, 4, 6]) {
    await move(me, me.state.moves[0].text);
    await me.until((state) => state.ply === ply);
  }
  const left = me.state.seats[1].clock;
  assert(left < clock.initial && left > clock.initial * 0.9, `${left} ms`);
});

test("against a bot there are hints, and undo at once", async () => {
  const [me] = await seatAll(server, { game: "hive", seats: [HERE, BOT] });
  await move(me, (await me.ask("hint", { seat: 0 })).move.text);
  await me.until((state) => state.ply === 2);
  await me.ask("offer", { seat: 0, kind: "takeback" });
  assert.equal(me.state.ply, 0);
});

test("the pause holds the seat on turn, and a claim holds everyone", async () => {
  const options = { tiles: await tilesWithPower(server, "steal") };
  const [first, second, third] = await seatAll(server, {
    game: "honeycombs-turns",
    options,
    pause: 10000,
    seats: [HERE, FRIEND, FRIEND],
  });
  await Promise.all([first, second, third].map((client) => client.until(({ ply }) => ply === 10)));
  await refused(move(first, first.state.moves[0].text), "paused");
  await refused(first.ask("claim", { seat: 0 }), "nothing-to-claim");
  assert.deepEqual([third.state.you.canClaim, third.state.you.canAct], [true, false]);
  await third.ask("claim", { seat: 2 });
  await refused(second.ask("claim", { seat: 1 }), "claimed");
  await refused(move(second, second.state.moves[0].text), "claimed");
  await third.ask("release", { seat: 2 });
  await refused(third.ask("claim", { seat: 2 }), "nothing-to-claim");
  await second.ask("claim", { seat: 1 });
  await move(second, second.state.moves[0].text);
  assert.equal(second.log[0].notes[0].code, "steal");
  assert.deepEqual([second.state.turn.must, second.state.claim], [[1], null]);
});

test("a shared device shows a claimant's hand until the claim is given up", async () => {
  const [device] = await seatAll(server, {
    game: "honeycombs-turns",
    options: { tiles: await tilesWithPower(server, "steal") },
    pause: 0,
    seats: [HERE, HERE],
  });
  await device.until(({ turn }) => turn.must.includes(0));
  await device.ask("view", { seat: 1 });
  await device.ask("claim", { seat: 1 });
  assert.equal(device.state.you.viewer, 1);
  await device.ask("release", { seat: 1 });
  assert.equal(device.state.you.viewer, null);
});

test("the pause is the same when nobody holds a steal", async () => {
  const options = { tiles: await tilesWithPower(server, null) };
  const [first] = await seatAll(server, {
    game: "honeycombs-turns",
    options,
    pause: 1500,
    seats: [HERE, BOT],
  });
  assert.deepEqual((await first.until(({ ply }) => ply === 7)).turn, { must: [0], may: [1] });
  assert(first.state.pauseLeft > 0);
  await first.until((state) => state.you.canAct && !state.pauseLeft);
});

test("either of a team moves for it", async () => {
  const options = { tiles: await tilesWithPower(server, null) };
  const [, mate] = await seatAll(server, {
    game: "honeycombs-turns",
    options,
    pause: 0,
    seats: [[...HERE, ...FRIEND], BOT],
  });
  assert.equal((await playOut(mate)).seats[0].players.length, 2);
  await refused(
    mate.ask("create", { game: "hive", seats: [[...HERE, ...FRIEND], BOT] }),
    "bad-message",
  );
});

test("a shared device is shown no hand until it asks", async () => {
  const [device] = await seatAll(server, { game: "triominos", seats: [HERE, HERE] });
  const { turn } = await device.until(({ ply }) => ply === 18);
  assert.deepEqual([device.state.you.viewer, device.state.moves], [null, []]);
  await device.ask("view", { seat: turn.must[0] });
  await move(device, device.state.moves[0].text);
  assert.deepEqual([device.state.you.viewer, device.state.moves], [null, []]);
});

test("a race counts down, and its bot builds and calls", async () => {
  const [me] = await seatAll(server, {
    game: "honeycombs-race",
    options: { rounds: "2" },
    seats: [HERE, BOT, BOT, BOT],
  });
  assert.equal((await me.until(({ status }) => status === "break")).timeLeft, null);
  await sleep(300);
  assert.equal(me.state.status, "break");
  await refused(move(me, "call"), "not-playing");
  await me.ask("ready");
  assert.equal(me.state.status, "countdown");
  const end = await me.until(({ status }) => status === "over");
  assert.equal(end.seats[0].score, -26);
  assert.equal(me.log.at(-1).text, "call");
  assert.deepEqual(
    (await replayed(me)).scores,
    end.seats.map(({ score }) => score),
  );
});

test("the puzzle says done for someone who has left", async () => {
  const [me, friend] = await seatAll(server, { game: "honeycombs-puzzle", seats: [HERE, FRIEND] });
  await refused(me.ask("resign", { seat: 0 }), "no-resigning");
  await move(friend, "bbdbfw@0,0");
  friend.close();
  await move(me, "done");
  assert.deepEqual(ranks(await me.until(({ status }) => status === "over")), [1, 1]);
});

test("a tile file is read, or refused with its line", async () => {
  const client = await connect(server);
  const tiles = await tilesWithPower(server, "double");
  const send = (text) =>
    client.ask("tiles", { data: Buffer.from(`\uFEFF${text}`, "utf16le").toString("base64") });
  assert.equal((await send(tiles.replaceAll(",", "\r\n").replaceAll(":", " "))).tiles, tiles);
  await assert.rejects(send("bbdbfw\nbdbfwb\n"), { code: "duplicate-tile", line: 2 });
});
