/** Each format from its first request to its last, and what the timer does. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { device, guest, member } from "../support/accounts.js";
import { eventually, online } from "../support/lobby.js";
import { program, startServer } from "../support/server.js";
import { move, playOut, refused, sharedServer, stopCleanly } from "../support/tables.js";
import { byes, games, organise, pointsOf } from "../support/tournaments.js";

const server = await sharedServer();
const organiser = await member(server, "Organiser");
const pairsOf = (boards) => games(boards).map(({ numbers }) => [...numbers].sort().join());
const finished = ({ status }) => status === "finished";

test("a Swiss runs on the fields that scripts know", async () => {
  const post = (who, path, body) =>
    who.fetch(`/api/tournaments${path}`, { method: "POST", body: body && JSON.stringify(body) });
  const made = await post(organiser, "", { name: "Cup", game: "hive", format: "swiss" });
  const { tournament } = await made.json();
  const read = async () => (await fetch(`${server.url}/api/tournaments/${tournament}`)).json();
  const people = {};
  for (const name of ["Ann", "Bob"]) {
    assert.equal((await post(organiser, `/${tournament}/rounds`)).status, 400);
    people[name] = await member(server, name);
    assert.equal((await post(people[name], `/${tournament}/join`)).status, 200);
  }
  assert.equal((await post(await guest(server), `/${tournament}/join`)).status, 403);
  assert.equal((await post(people.Ann, `/${tournament}/rounds`)).status, 403);
  assert.equal((await post(organiser, "/none/rounds")).status, 404);

  const wins = { Ann: 0, Bob: 0, Cid: 0, Dee: 0, Eve: 0 };
  for (let round = 0; round < 3; round++) {
    assert.equal((await post(organiser, `/${tournament}/rounds`)).status, 200);
    assert.equal((await post(organiser, `/${tournament}/rounds`)).status, 400);
    for (const name of round ? [] : ["Cid", "Dee", "Eve"]) {
      people[name] = await member(server, name);
      await post(people[name], `/${tournament}/join`);
    }
    for (const { table, players } of (await read()).rounds[round]) {
      wins[players[0]]++;
      assert.equal(players.length, table ? 2 : 1);
      if (!table) continue;
      const socket = await people[players[1]].connect();
      await socket.ask("join", { table });
      await socket.ask("resign", { seat: 1 });
    }
    const { standings } = await read();
    assert.deepEqual(Object.fromEntries(standings.map((it) => [it.name, it.points])), wins);
  }
  const { status, rounds } = await read();
  assert.equal(status, "finished");
  assert.equal(new Set(pairsOf(rounds.flat())).size, 5);
  assert.equal(new Set(byes(rounds.flat()).map(({ players }) => players[0])).size, 2);
  assert.equal((await post(organiser, `/${tournament}/rounds`)).status, 400);
});

test("what cannot be a tournament is refused", async () => {
  for (const [fields, code] of [
    [{ game: "honeycombs-puzzle" }, "bad-message"],
    [{ format: "knockout" }, "bad-message"],
    [{ name: " " }, "name-needed"],
    [{ format: "round-robin", game: "triominos", seats: 3 }, "bad-message"],
    [{ game: "honeycombs-race", clock: { days: 1 } }, "bad-message"],
    [
      { format: "round-robin", pace: "league", clock: { initial: 60000, increment: 0 } },
      "bad-message",
    ],
  ])
    await refused(organise(organiser, fields), code);
  for (const fields of [{ seats: 3 }, { game: "chess" }, { options: { type: "x" } }])
    await assert.rejects(organise(organiser, fields), { status: 400 });
});

test("each player is sent to their board, and followers get what changed", async () => {
  const event = await organise(organiser, { options: { type: "Base+M" }, rounds: 1 });
  await event.enterAll(4);
  const phone = await online(event.people.get(1));
  assert.deepEqual((await event.read(phone)).you, {
    organiser: false,
    player: 1,
    displaced: false,
    boards: [],
  });
  const boards = await event.start();
  const own = boards.find(({ numbers }) => numbers.includes(1));
  assert.deepEqual(await phone.next("paired"), {
    type: "paired",
    table: own.table,
    tournament: event.tournament,
  });
  const news = await phone.next("tournamentChanged");
  assert.deepEqual([news.boards, news.you.boards], [boards, [own.board]]);
  await phone.ask("join", { table: own.table });
  const { tournament, you, options } = await phone.until(Boolean);
  assert.deepEqual([tournament, options], [event.tournament, { type: "base+m" }]);
  assert.deepEqual([you.seats, you.canAbort], [[own.numbers.indexOf(1)], false]);
  for (const type of ["abort", "record"]) await refused(phone.ask(type), "tournament-game");

  await event.resign(own);
  const { boards: changed } = await phone.next("tournamentChanged");
  assert.deepEqual(changed, [{ ...own, ranks: [1, 2], points: [1, 0] }]);
  const { table } = await phone.ask("rematch");
  await phone.ask("join", { table });
  assert.equal((await phone.until((state) => state.table === table)).tournament, undefined);
});

test("boards of four score the share that was beaten, and short boards take the rest", async () => {
  const event = await organise(organiser, { game: "triominos", seats: 4, rounds: 2 });
  await event.enterAll(7);
  const boards = await event.start();
  await event.playOut(boards);
  assert.deepEqual(
    (await event.read()).rounds[0].map(({ points }) => points),
    [
      [1, 0.666666667, 0.333333333, 0],
      [1, 0.5, 0],
    ],
  );
});

test("a game is played out, and its record is in the download", async () => {
  const event = await organise(organiser, {
    game: "radioactive-bees",
    rounds: 1,
    name: 'A "B" \\',
  });
  await event.enterAll(2);
  const [board] = await event.start();
  assert.equal((await event.ask("tournamentGames")).text, "");
  const [{ seats }] = await Promise.all([0, 1].map((seat) => event.sit(board, seat).then(playOut)));
  const { rounds } = await event.until(finished);
  assert.deepEqual(
    rounds[0][0].ranks,
    seats.map(({ rank }) => rank),
  );
  const { text } = await event.ask("tournamentGames");
  assert.match(text, /^\[Event "A .*\]\n\[Round "1.1"\]$/m);
  const replayed = execFileSync(program, ["replay", "--json", "-"], { input: text });
  assert.deepEqual(
    JSON.parse(replayed).scores,
    seats.map(({ score }) => score),
  );
});

test("a round robin has everybody meet twice, with the sides changed", async () => {
  const event = await organise(organiser, { format: "round-robin", twice: true });
  await event.enterAll(3);
  assert.equal((await event.read()).plannedRounds, 6);
  for (let round = 0; round < 6; round++) await event.playOut(await event.start());
  const state = await event.read();
  assert.equal(state.status, "finished");
  assert.equal(new Set(games(state.rounds.flat()).map(({ numbers }) => numbers.join())).size, 6);
  assert.deepEqual(pointsOf(state), { 1: 4, 2: 4, 3: 4 });
  assert.deepEqual(state.tieBreaks, ["direct-encounter", "sonneborn-berger", "wins"]);
});

test("a league starts every game at once, and a latecomer's when they are admitted", async () => {
  const event = await organise(organiser, { format: "round-robin", clock: { days: 14 } });
  await event.enterAll(4);
  await event.start();
  assert.equal(games((await event.read()).rounds.flat()).length, 6);
  await refused(event.start(), "already-paired");
  const late = await event.enter("Late");
  assert.equal(late.status, "asking");
  await event.ask("managePlayer", { player: late.player, action: "admit" });
  const { rounds } = await event.until(({ unfinished }) => unfinished === 10);
  assert.equal(new Set(pairsOf(rounds.flat())).size, 10);
  assert.equal((await event.read(late)).you.boards.length, 4);
  await event.playOut(rounds.flat());
  assert(finished(await event.read()));
  assert.equal((await event.ask("tournamentGames")).text.match(/^\[Event /gm).length, 10);
});

test("an arena pairs whoever waits, doubles a streak, and finishes with its last game", async () => {
  const event = await organise(organiser, { format: "arena", minutes: 1440 });
  await event.enterAll(2);
  await event.start();
  const next = async () =>
    (await event.until(({ unfinished }) => unfinished)).rounds.flat().find(({ ranks }) => !ranks);
  for (let game = 0; game < 3; game++) {
    const board = await next();
    if (game === 2) await event.enter("Late");
    await event.resign(board, board.numbers.indexOf(2));
  }
  const board = await next();
  assert(board.numbers.includes(3));
  assert.deepEqual(await event.ask("startRound"), { round: 4 });
  const state = await event.read();
  assert.deepEqual(pointsOf(state), { 1: 8, 2: 0, 3: 0 });
  assert.deepEqual([state.standings[0].streak, state.standings[0].ties], [true, [2000]]);

  await event.ask("changeTournament", { name: "Short", minutes: 1 });
  assert.equal((await event.until(({ now, endsAt }) => now > endsAt)).status, "running");
  await event.resign(board);
  assert(finished(await event.read()));
});

test("a missed first move loses, and pauses the player in an arena", async () => {
  const clock = { initial: 600000, increment: 0 };
  const arena = await organise(organiser, { format: "arena", clock });
  const three = await organise(organiser, { game: "radioactive-bees", seats: 3, clock, rounds: 1 });
  await Promise.all([arena.enterAll(2), three.enterAll(3)]);
  const [[board]] = await Promise.all([arena.start(), three.start()]);
  const first = await arena.sit(board, 0);
  await move(first, first.state.moves[0].text);
  assert.equal((await first.until(({ status }) => status === "over")).ending, "abandonment");
  const { rounds, players } = await arena.read();
  assert.deepEqual(rounds, [[{ ...board, ranks: [1, 0], points: [2, 0], absent: [1] }]]);
  assert.equal(players[board.numbers[1] - 1].status, "paused");
  // With nobody there at all, the bot that takes over must still move.
  assert.equal((await three.until(finished)).rounds[0][0].absent.length, 2);
});

test("the timer starts rounds, through a restart with nobody looking", async () => {
  const first = await startServer();
  const host = await guest(first);
  const event = await organise(host, { rounds: 2, gap: 5 });
  await event.enterAll(2);
  const settings = { ...(await event.read()).settings, startsAt: Date.now() + 500 };
  await event.ask("changeTournament", settings);
  await first.stop("SIGKILL");
  const second = await startServer({ data: first.data });
  for (const each of [host, ...event.people.values()]) each.server = second;
  const phone = await online(event.people.get(1));
  await eventually(async () => (await phone.ask("myTables")).tables.length);
  await event.playOut((await event.read()).rounds[0]);
  await event.playOut((await event.until(({ round }) => round === 2)).rounds[1]);
  assert.deepEqual(
    (await event.log()).slice(2).map(({ code, by }) => `${code} ${by}`),
    ["started server", "started server", "finished server"],
  );
  await stopCleanly(second);
});

test("lists have one's own and the listed, and an open tournament can be deleted", async () => {
  const host = await guest(server);
  const [hidden, shown] = [await organise(host), await organise(host, { listed: true })];
  const player = await hidden.enter("Ann");
  const ids = async (asker) =>
    Object.values(await asker.ask("tournaments")).map((list) => list.map((it) => it.tournament));
  assert.deepEqual(await ids(player), [[], [hidden.tournament], [shown.tournament]]);
  assert.equal((await ids(host))[0].length, 2);
  const watcher = await online(device(server));
  await shown.read(watcher);
  await shown.ask("deleteTournament");
  assert.equal((await watcher.next("tournamentDeleted")).tournament, shown.tournament);
  await refused(shown.read(), "no-such-tournament");
  await hidden.enter("Bob");
  await hidden.start();
  await refused(hidden.ask("deleteTournament"), "tournament-started");
});
