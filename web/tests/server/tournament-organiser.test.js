/** What an organiser can mend, boards with real tiles, and what becomes of a user's part. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, guest, member, PASSWORD } from "../support/accounts.js";
import { eventually, online, SLOW } from "../support/lobby.js";
import { dump, sql } from "../support/store.js";
import { move, refused, sharedServer } from "../support/tables.js";
import { byes, games, organise, pointsOf, sitAt } from "../support/tournaments.js";

const server = await sharedServer({ speed: 1 });
const organiser = await member(server, "Organiser");
const isOver = ({ status }) => status === "over";
const boardOf = async (event, number) =>
  (await event.read()).rounds.flat().find(({ board }) => board === number);

async function started(count, fields) {
  const event = await organise(organiser, fields);
  await event.enterAll(count);
  return [event, await event.start()];
}

test("a guest needs a name of their own, and joining twice is joining once", async () => {
  const event = await organise(organiser);
  const ann = await event.enter("Ann");
  await refused(event.enter(" "), "name-needed");
  await refused(event.enter("ANN"), "player-name-taken");
  assert.equal((await event.enter("Other", ann)).player, 1);
  assert.equal((await event.enter(undefined, organiser)).player, 2);
  await event.ask("managePlayer", { player: 1, action: "rename", name: "Anne" });
  await refused(
    event.ask("managePlayer", { player: 2, action: "rename", name: "X" }),
    "bad-message",
  );
  assert.deepEqual((await event.start())[0].players.sort(), ["Anne", "Organiser"]);
});

test("latecomers are admitted, and players pause, leave and are removed", async () => {
  const [event, first] = await started(6, { screened: true });
  const late = await event.enter("Late");
  await event.ask("leaveTournament", {}, late);
  assert.equal((await event.enter("Late", late)).status, "asking");
  assert.equal((await event.read()).standings.length, 6);
  const manage = (player, action) => event.ask("managePlayer", { player, action });
  await manage(7, "admit");
  await manage(1, "pause");
  await manage(2, "withdraw");
  await manage(3, "remove");
  await manage(4, "bye");
  await event.ask("leaveTournament", { pause: true }, event.people.get(5));
  await refused(event.enter("Back", event.people.get(3)), "player-removed");
  await refused(manage(8, "pause"), "no-such-player");
  await event.playOut(first);
  const second = await event.start();
  assert.deepEqual(
    second.map(({ numbers }) => [...numbers].sort()),
    [[6, 7], [4]],
  );
  assert.equal((await event.enter("", event.people.get(5))).status, "active");
  const { players, standings } = await event.read();
  assert(!players[3].bye && !standings.some(({ player }) => player === 3));
  assert.deepEqual(
    (await event.log()).slice(2).map(({ by, code, players }) => `${by} ${code} ${players}`.trim()),
    [
      "player asked 7",
      "player withdrawn 7",
      "player asked 7",
      "organiser admitted 7",
      "organiser paused 1",
      "organiser withdrawn 2",
      "organiser removed 3",
      "organiser bye-given 4",
      "player paused 5",
      "organiser started",
      "player resumed 5",
    ],
  );
});

test("a draft is changed and dropped before anybody has a table", async () => {
  const event = await organise(organiser);
  await event.enterAll(5);
  await event.start({ draft: true });
  await refused(event.start({ draft: true }), "already-paired");
  await event.ask("discardRound");
  assert.deepEqual((await event.read()).rounds, []);
  const [one, two, bye] = await event.start({ draft: true });
  await refused(event.ask("setResult", { board: one.board, ranks: [1, 2] }), "board-not-started");
  await event.ask("swapPlayers", { player: one.numbers[0], other: bye.numbers[0] });
  await event.ask("managePlayer", { player: two.numbers[0], action: "withdraw" });
  assert.deepEqual(new Set(Object.values(pointsOf(await event.read()))), new Set([0]));
  await refused(event.start({ round: 2 }), "already-paired");
  const boards = await event.start({ round: 1 });
  assert.deepEqual(
    boards.map(({ numbers, table }) => [numbers, Boolean(table)]),
    [
      [[bye.numbers[0], one.numbers[1]], true],
      [[two.numbers[1]], false],
      [[one.numbers[0]], false],
    ],
  );
  await event.ask("fillSeat", { board: two.board, player: one.numbers[0] });
  const state = await event.read();
  assert.deepEqual([state.rounds[0].length, state.unfinished], [2, 2]);
  assert.deepEqual(new Set(Object.values(pointsOf(state))), new Set([0]));
});

test("a swap before play calls the old tables off, and one after a move is refused", async () => {
  const [event, [one, two]] = await started(4, { game: "triominos" });
  const phone = await event.sit(one, 0);
  await event.ask("swapPlayers", { player: one.numbers[0], other: two.numbers[1] });
  assert.equal((await phone.until(isOver)).ending, "aborted");
  const { rounds, unfinished } = await event.read();
  assert.deepEqual(
    rounds[0].map(({ numbers }) => numbers),
    [
      [two.numbers[1], one.numbers[1]],
      [two.numbers[0], one.numbers[0]],
    ],
  );
  assert.equal(unfinished, 2);
  const seats = await Promise.all([0, 1].map((seat) => event.sit(rounds[0][0], seat)));
  const mover = seats.find(({ state }) => state.you.canAct);
  await move(mover, mover.state.moves[0].text);
  await refused(
    event.ask("swapPlayers", { player: one.numbers[1], other: two.numbers[0] }),
    "board-begun",
  );
});

test("the odd player meets a bot, by the setting or by hand", async () => {
  const [, [, board]] = await started(3, { bot: 2 });
  assert(board.table && board.players.includes("bot:2"));
  const [, [, rated]] = await started(3, { bot: 750 });
  assert(rated.table && rated.players.includes("rated:750"));
  const [event, [full, bye]] = await started(3);
  await refused(event.ask("fillSeat", { board: bye.board, rating: 399 }), "bad-rating");
  await refused(event.ask("fillSeat", { board: full.board }), "board-full");
  await event.ask("fillSeat", { board: bye.board, level: 1 });
  const filled = await boardOf(event, bye.board);
  assert.deepEqual([filled.numbers, filled.ranks], [[bye.numbers[0], -1], undefined]);
  const player = await event.sit(filled, 0);
  await refused(player.ask("hint", { seat: 0 }), "tournament-game");
  await move(player, player.state.moves[0].text);
  await player.until(({ ply }) => ply === 2);
  await player.ask("resign", { seat: 0 });
  assert.equal(pointsOf(await event.read())[bye.numbers[0]], 0);
});

test("time is added, a no-show forfeited, and a result set and corrected", async () => {
  const [event, [one, two]] = await started(4, { clock: SLOW, rounds: 1 });
  const phone = await event.sit(one, 0);
  await event.ask("addTime", { board: one.board, player: one.numbers[0], seconds: 600 });
  const { seats, firstMoveLeft } = await phone.until((state) => state.seats[0].clock > 3600000);
  assert.deepEqual([seats[0].clock, seats[1].clock], [4200000, 3600000]);
  assert(firstMoveLeft > 600000);
  await event.ask("forfeitPlayer", { board: two.board, player: two.numbers[1] });
  assert.deepEqual((await boardOf(event, two.board)).absent, [1]);
  await refused(event.ask("addTime", { board: two.board, seconds: 1 }), "board-finished");
  await refused(event.ask("setResult", { board: one.board, ranks: [1, 2, 3] }), "bad-message");
  await move(phone, phone.state.moves[0].text);
  await event.ask("setResult", { board: one.board, ranks: [2, 2] });
  assert.equal((await phone.until(isOver)).ending, "ruling");
  await event.ask("setResult", { board: one.board, ranks: [2, 1] });
  const state = await event.read();
  assert.deepEqual([state.status, state.rounds[0][0].points], ["finished", [0, 1]]);
  assert.deepEqual(
    (await event.log()).slice(2).map((it) => [it.code, it.board, it.amount, it.ranks, it.before]),
    [
      ["time-added", 1, 600, [], []],
      ["forfeited", 2, 0, [], []],
      ["result-set", 1, 0, [1, 1], []],
      ["finished", 0, 0, [], []],
      ["result-corrected", 1, 0, [2, 1], [1, 1]],
    ],
  );
  assert.match((await event.ask("tournamentGames")).text, /\[RuledRanks "2 1"\]/);
  await event.ask("changeTournament", { ...state.settings, rounds: 2 });
  assert.equal((await event.start()).length, 2);
});

test("a link moves a seat to another device, and the organiser sees no hand", async () => {
  const [event, [board]] = await started(2, { game: "triominos", clock: SLOW });
  const [player] = board.numbers;
  const [lost, watcher] = [await event.sit(board, 0), await sitAt(organiser, board.table)];
  const stranger = await sitAt(await guest(server), board.table);
  const { view } = lost.state;
  assert.notDeepEqual(view, stranger.state.view);
  await event.ask("addTime", { board: board.board, seconds: 600 });
  const { key: stale } = await event.ask("makeSeatLink", { player });
  const { key } = await event.ask("makeSeatLink", { player });
  const borrowed = await guest(server);
  await refused(event.ask("useSeatLink", { key }), "already-joined");
  await refused(
    event.ask("useSeatLink", { key }, event.people.get(board.numbers[1])),
    "already-joined",
  );
  for (const wrong of [stale, ""])
    await refused(event.ask("useSeatLink", { key: wrong }, borrowed), "bad-seat-link");
  assert.deepEqual(await event.ask("useSeatLink", { key }, borrowed), { player });
  await refused(event.ask("useSeatLink", { key }, await guest(server)), "bad-seat-link");

  const found = await sitAt(borrowed, board.table);
  assert.deepEqual((await found.until(({ you }) => you.seats.length)).view, view);
  await lost.until(({ you }) => !you.seats.length);
  assert((await event.read(event.people.get(player))).you.displaced);
  for (const text of watcher.traffic.filter((it) => it.startsWith('{"type":"state"')))
    assert.deepEqual(JSON.parse(text).view, stranger.state.view);
  await event.ask("finishTournament");
  assert.equal((await event.ask("tournamentGames")).text, "");

  await event.enter("", event.people.get(player));
  await lost.until(({ you }) => you.seats.length);
  assert.equal((await event.codes()).filter((code) => code === "link-used").length, 2);
});

test("in a game by days, the turn goes with the seat", async () => {
  const [event, [board]] = await started(2, { clock: { days: 3 } });
  const borrowed = await guest(server);
  const link = await event.ask("makeSeatLink", { player: board.numbers[0] });
  await event.ask("useSeatLink", link, borrowed);
  assert.equal(
    sql(server, `SELECT user_id FROM turns WHERE table_id = '${board.table}'`),
    (await borrowed.ask("me")).user,
  );
});

test("with real tiles, a result counts once both have entered the same", async () => {
  const [event, [online, other]] = await started(4);
  await refused(
    event.ask("reportResult", { board: 1, ranks: [1, 2] }, event.people.get(online.numbers[0])),
    "board-online",
  );
  await event.ask("setBoard", { board: online.board, real: true });
  const report = (player, ranks) =>
    event.ask("reportResult", { board: online.board, ranks }, event.people.get(player));
  await refused(report(other.numbers[0], [1, 2]), "not-your-board");
  await report(online.numbers[0], [1, 2]);
  await report(online.numbers[0], [1, 2]);
  await report(online.numbers[1], [2, 1]);
  const disputed = await boardOf(event, online.board);
  assert.deepEqual(
    [disputed.table, disputed.ranks, disputed.report],
    [undefined, undefined, { ranks: [2, 1], confirmed: [1] }],
  );
  await report(online.numbers[0], [2, 1]);
  assert.deepEqual((await boardOf(event, online.board)).points, [0, 1]);
  await refused(report(online.numbers[0], [1, 2]), "board-finished");
  assert.deepEqual((await event.codes()).slice(2), ["made-real", "result-agreed"]);
});

test("an evening runs from a pasted list, and its names stay text", async () => {
  const event = await organise(await guest(server), { rounds: 2, bot: 3 });
  await refused(event.ask("addPlayers", { names: "Ann\nBob\nann" }), "player-name-taken");
  await refused(event.ask("addPlayers", { names: "x\n".repeat(513) }), "too-many-players");
  const names = '\uFEFF1. =1+1\r\n2. Lee, "Jo"\r\n\r\n3. 007\r\n4. Ирина\r\n5. <b>';
  assert.deepEqual(await event.ask("addPlayers", { names }), { added: 5 });
  for (let round = 0; round < 2; round++) {
    const boards = await event.start();
    assert(games(boards).every(({ real, table }) => real && !table) && byes(boards).length === 1);
    await refused(event.ask("setBoard", { ...boards[0], real: false }), "real-tiles-needed");
    await refused(event.ask("fillSeat", boards[2]), "real-tiles-needed");
    await event.ask("setResult", { board: boards[0].board, ranks: [1, 1] });
    await event.ask("forfeitPlayer", { board: boards[1].board, player: boards[1].numbers[0] });
  }
  const { status, standings } = await event.read();
  assert.deepEqual([status, standings.reduce((sum, it) => sum + it.points, 0)], ["finished", 6]);
  const cells = ['"\'=1+1"', '"Lee, ""Jo"""', '"\'007"', '"Ирина"', '"\'<b>"'];
  assert.deepEqual((await event.ask("tournamentStandings")).text.split("\r\n"), [
    "rank,name,points,games,buchholz,sonneborn-berger,direct-encounter,wins",
    ...standings.map((it) =>
      [it.rank, cells[it.player - 1], it.points, it.games, ...it.ties].join(),
    ),
    "",
  ]);
});

test("a guest who registers or signs in keeps their place, and gets no second one", async () => {
  const [event, [board]] = await started(2);
  const [one, two] = [event.people.get(1), event.people.get(2)];
  await one.ask("register", { name: "Newcomer", password: PASSWORD });
  await member(server, "Veteran");
  await two.ask("login", { name: "Veteran", password: PASSWORD });
  const names = async () => (await event.read()).players.map(({ name }) => name);
  assert.deepEqual(await names(), ["Newcomer", "Veteran"]);
  await event.resign(board);
  const twin = await event.enter("Twin");
  await twin.ask("login", { name: "Veteran", password: PASSWORD });
  const { you, players } = await event.read(twin);
  assert.deepEqual([you.player, players[2].typed, players[2].status], [2, true, "withdrawn"]);

  const watcher = await online(await guest(server));
  await event.read(watcher);
  await admin(server, "rename", "Veteran", "Renamed");
  await eventually(() => watcher.all("tournamentChanged").at(-1)?.players[1].name === "Renamed");
  await admin(server, "ban", "Renamed");
  await event.until((state) => state.players[1].status === "withdrawn");
});

test("a user can download their part, and erasing it leaves the results with no name", async () => {
  const host = await member(server, "Hostess");
  const event = await organise(host);
  const gone = await event.enter(undefined, await member(server, "Zebedee"));
  const visitor = await event.enter("Quirinus");
  await event.playOut(await event.start());
  const { key } = await event.ask("makeSeatLink", { player: 1 });
  await event.ask("useSeatLink", { key }, await guest(server));
  await event.start();
  const data = await gone.ask("download");
  assert.deepEqual(
    [data.tournamentsJoined[0].name, data.tournamentBoards.length],
    ["Club night", 2],
  );

  await gone.ask("erase", { password: PASSWORD });
  const state = await event.until(({ unfinished }) => !unfinished);
  assert.deepEqual(state.players[0], {
    player: 1,
    name: "a former player",
    account: "erased",
    status: "withdrawn",
    typed: false,
    bye: false,
  });
  assert.equal(state.standings[0].points + state.standings[1].points, 2);
  await visitor.ask("erase");
  await host.ask("erase", { password: PASSWORD });
  assert.equal((await event.read()).status, "finished");
  const { text } = await event.ask("tournamentGames");
  assert.doesNotMatch(dump(server) + text, /Zebedee|Quirinus|Hostess/i);
});
