/** Evaluating, judging, reviewing and solving, on one worker that a live game needs too. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, serverOnly, startServer } from "../support/server.js";
import { analyse, conformance, hiveMatch, importGame, studyAt, upload } from "../support/study.js";
import { BOT, HERE, move, refused, seatAll, sharedServer, stopCleanly } from "../support/tables.js";

const server = await sharedServer({ speed: 1000, flags: ["--workers", 1] });
const client = await connect(server);

const [won] = hiveMatch("bot:2", "random", "--games", 2);
const [long] = hiveMatch("random", "random", "--games", 2, "--ply-limit", 300).sort(
  (a, b) => b.length - a.length,
);

const near = (a, b) => Math.abs(a - b) < 0.005;
const sum = (numbers) => numbers.reduce((a, b) => a + b);

/** Begins a task, and gives the id of its first progress, and a promise of its answer or refusal. */
function underWay(study, type, fields) {
  return new Promise((resolve, reject) => {
    const ended = study
      .ask(type, fields, ({ id }) => resolve({ id, ended }))
      .then(
        () => "ok",
        (error) => error.code ?? error.message,
      );
    ended.then((how) => reject(new Error(`it ended without progress: ${how}`)));
  });
}

async function firstOpinion(study, place) {
  const opinion = await new Promise((resolve, reject) =>
    study.ask("evaluate", place, resolve).then(resolve, reject),
  );
  await client.ask("cancel", { request: opinion.id });
  return opinion;
}

test("a review judges each ply, is stored, and serves every analysis of that game", async () => {
  const study = await importGame(client, won);
  const line = await study.mainLine();
  await refused(study.pgn({ annotated: true }), "not-reviewed");
  const reports = [];
  const { engine, plies, seats } = await study.ask("review", {}, (report) => reports.push(report));
  assert.deepEqual(
    plies.map(({ ply, node, seat }) => [ply, node, seat]),
    line.slice(1).map(({ id, entry }) => [entry.ply, id, entry.actor]),
  );
  assert.deepEqual(
    reports.flatMap((report) => report.plies),
    plies,
  );
  assert.deepEqual([reports[0].done, reports[0].total], [1, plies.length]);
  assert.deepEqual([plies.at(-1).verdict, plies.at(-1).chance], ["best", 1]);
  assert.match(engine, /^hive .* \d+ nodes$/);
  assert(seats[0].accuracy > seats[1].accuracy);

  const twin = await importGame(client, won);
  assert.deepEqual((await twin.read()).review, { engine, plies, seats });
  assert.deepEqual((await twin.ask("review", {}, assert.fail)).plies, plies);
  const annotated = await study.pgn({ annotated: true });
  const marked = await importGame(client, annotated);
  assert.equal(await marked.pgn(), annotated);
  const { nodes } = await marked.read();
  const poor = plies.filter(({ verdict }) => verdict !== "best" && verdict !== "good");
  assert(poor.length);
  for (const { node, best } of poor) {
    const { parent, glyph, comment } = nodes.find(({ id }) => id === node);
    assert(glyph && comment.includes(best.text));
    assert(nodes.some((other) => other.parent === parent && other.text === best.text));
  }

  await study.ask("promote", { node: (await study.play(line[0].id, (moves) => moves[0])).node });
  assert.equal((await study.read()).review, null);
  await study.ask("promote", { node: line.at(-1).id });
  assert.deepEqual((await study.read()).review, { engine, plies, seats });
});

test("a win in one is found, and any other move is judged against it", async () => {
  const study = await importGame(client, won);
  const [before, last] = (await study.mainLine()).slice(-2);
  const place = { node: before.id, seat: last.entry.actor };
  const { best } = await firstOpinion(study, place);
  assert.deepEqual([best[0].decided, best[0].chances[place.seat]], [1, 1]);
  const right = await study.ask("judge", { ...place, move: last.text });
  assert.deepEqual([right.verdict, right.entry, right.position.over], ["best", last.entry, true]);
  const { moves } = await study.ask("visit", place);
  const idle = moves.find(({ to }) => String(to) !== String(last.entry.to));
  const wrong = await study.ask("judge", { ...place, move: idle.text });
  assert(wrong.verdict !== "best" && wrong.bestChance === 1 && !wrong.position.over);
  assert.equal((await study.read()).nodes.length, last.entry.ply + 1);

  await refused(study.ask("evaluate", { node: last.id }), "game-over");
  await refused(study.ask("evaluate", { ...place, seat: 1 - place.seat }), "not-your-turn");
  await refused(study.ask("judge", { ...place, move: "pass" }), "cannot-pass");
  await refused(study.ask("solve", place), "no-solver");
});

for (const { name, minSeats, analysed, hasBag } of client.hello.games)
  test(`${name} is ${analysed ? "" : "not "}evaluated and reviewed`, async () => {
    const study = await analyse(client, { game: name, seats: minSeats });
    let node = (await study.mainLine()).at(-1).id;
    if (!analysed) {
      for (const type of ["evaluate", "judge", "review"])
        await refused(study.ask(type, { node, seat: 0, move: "done" }), "no-review");
      return;
    }
    assert.deepEqual((await study.ask("review")).plies, []);
    if (hasBag) await refused(study.ask("evaluate", { node: "" }), "draw-due");
    for (let plies = 0; plies < 3; plies++) node = (await study.play(node)).node;
    const { plies, seats } = await study.ask("review");
    assert.deepEqual([plies.length, seats.length], [3, minSeats]);
    assert(plies.every(({ chances }) => near(sum(chances), 1)));
    await importGame(client, await study.pgn({ annotated: true }));

    // A fixed position, as a fresh deal may leave nothing but twins, which count as one move.
    const fixed = await importGame(client, name === "hive" ? won : conformance(`${name}-01`));
    const played = (await fixed.mainLine()).filter(({ entry }) => Number.isInteger(entry?.actor));
    node = played[6].parent;
    const { viewer, moves } = await fixed.ask("visit", { node });
    const { seat, best } = await firstOpinion(fixed, { node });
    assert.deepEqual([seat, best.length], [viewer, Math.min(3, moves.length)]);
    for (const { move, chances } of best)
      assert(near(sum(chances), 1) && moves.some(({ text }) => text === move.text));
  });

test("an evaluation deepens, tells only what is new, and ends by itself", async () => {
  const study = await importGame(client, "1. wS1 2. bS1 wS1-");
  const reports = [];
  const node = (await study.mainLine())[2].id;
  const last = await study.ask("evaluate", { node }, (report) => reports.push(report));
  assert(last.depth > reports[0].depth);
  for (const [index, report] of reports.entries()) assert.notDeepEqual(report, reports[index + 1]);
});

test("the solver builds a seat's tiles of that round, at least as well as the seat did", async () => {
  const race = await importGame(client, conformance("honeycombs-race-01"));
  const line = await race.mainLine();
  const end = line.find(({ entry }) => entry?.roundOver);
  const { score, played, position, log } = await race.ask("solve", { node: end.id, seat: 1 });
  const points = ({ notes }) => sum(notes.map((note) => (note.seat === 1 ? note.points : 0)));
  assert.equal(played, points(end.entry));
  assert(score > played);
  // The rules are the judge of its score.
  const deal = line.slice(1, log[0].ply).map(({ text }) => text);
  const plies = [...deal, ...log.map(({ text }) => `p2 ${text}`)];
  const setup = { game: "honeycombs-race", seats: position.scores.length };
  assert.deepEqual(
    (await client.ask("position", { ...setup, plies })).view.combs,
    position.view.combs,
  );
  const stopped = await client.ask("position", { ...setup, plies: [...plies, "clock stop"] });
  assert.equal(stopped.scores[1], score);
  await refused(race.ask("solve", { node: line[5].id, seat: 0 }), "draw-due");
  await refused(race.ask("solve", { node: end.id, seat: 3 }), "bad-message");

  const puzzle = await importGame(client, conformance("honeycombs-puzzle-perfect"));
  const best = await puzzle.ask("solve", { node: (await puzzle.mainLine()).at(-1).id, seat: 0 });
  assert.deepEqual(
    [best.score, best.played, best.proved, best.position.scores[0], best.log.length],
    [281, 281, true, 281, 52],
  );
});

test("a live game's bot goes ahead of reviews that are waiting", serverOnly, async () => {
  const [player] = await seatAll(server, { game: "hive", seats: [HERE, BOT] });
  const study = await importGame(player, long);
  const reviews = [];
  for (const _ of [1, 2, 3]) reviews.push(await underWay(study, "review"));
  await refused(study.ask("review"), "busy");

  // A hint is a bot's thought whose end is told at once, where a move would wait for the disk.
  const [hint, ping] = await Promise.all([player.ask("hint", { seat: 0 }), player.ask("ping")]);
  const placeOf = ({ id }) => player.traffic.findIndex((text) => JSON.parse(text).id === id);
  const slices = player.traffic
    .slice(placeOf(ping), placeOf(hint))
    .filter((text) => JSON.parse(text).type === "progress");
  assert(slices.length <= 1, `${slices.length} slices went first`);
  await move(player, hint.move.text);
  await player.until(({ ply }) => ply === 2);

  for (const { id, ended } of reviews) {
    await player.ask("cancel", { request: id });
    assert.equal(await ended, "cancelled");
  }
  await player.ask("cancel", { request: reviews[0].id });
  await refused(player.ask("cancel"), "bad-message");
  assert.equal((await study.read()).review, null);
});

test(
  "reviews queue, are told their places and move up, and files open meanwhile",
  serverOnly,
  async () => {
    const study = await importGame(client, long);
    const guests = [];
    for (let count = 0; count < 12; count++) {
      const guest = Object.assign(await connect(server), { reports: [] });
      await new Promise((resolve, reject) => {
        const note = (report) => {
          guest.reports.push(report);
          resolve();
          guest.onReport?.(report);
        };
        studyAt(guest, study).ask("review", {}, note).catch(reject);
      });
      guests.push(guest);
    }
    const last = guests.pop();
    const [{ queue, plies, done, total }] = last.reports;
    assert.deepEqual([queue, plies, done, total], [10, [], 0, (await study.read()).plies]);
    assert.equal((await (await importGame(last, won)).read()).game, "hive");
    assert.equal(last.reports.length, 1);

    for (const guest of guests.slice(0, queue)) {
      const report = new Promise((resolve) => Object.assign(last, { onReport: resolve }));
      guest.close();
      await report;
    }
    assert.deepEqual(
      last.reports.slice(0, 11).map((report) => report.queue ?? report.plies[0].ply - 1),
      [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
    );
    for (const guest of [last, guests.at(-1)]) guest.close();
  },
);

test("the tasks of a connection that drops make way for others", serverOnly, async () => {
  const study = await importGame(client, long);
  for (let drops = 0; drops < 5; drops++) {
    const guest = await connect(server);
    for (const _ of [1, 2]) await underWay(studyAt(guest, study), "review");
    await upload(guest, long.repeat(10));
    guest.ask("index").catch(() => null);
    guest.ask("evaluate", { analysis: study.analysis, node: "" }).catch(() => null);
    guest.close();
  }
  assert.equal((await study.ask("judge", { node: "", seat: 0, move: "wA1" })).entry.text, "wA1");
});

test("a server stops cleanly in the middle of its tasks, and stores none of them", async () => {
  let own = await startServer({ flags: ["--workers", 2] });
  const visitor = await connect(own);
  const study = await importGame(visitor, long);
  await underWay(study, "review");
  await underWay(study, "evaluate", { node: "" });
  const another = studyAt(await connect(own), study);
  visitor.ask("analyse", { index: 0 }).catch(() => null);
  another.ask("review").catch(() => null);
  await stopCleanly(own);
  assert.equal(own.errors, "");
  own = await startServer({ data: own.data });
  assert.equal((await studyAt(await connect(own), study).read()).review, null);
  await stopCleanly(own);
});

test("a wrong value in any field is refused by name", async () => {
  const study = await importGame(client, "1. wS1");
  const needs = {
    visit: ["analysis", "node", "viewer"],
    export: ["analysis", "annotated"],
    branch: ["analysis", "node", "token", "seat", "move"],
    comment: ["analysis", "node", "token", "comment"],
    promote: ["analysis", "node", "token"],
    prune: ["analysis", "node", "token"],
    evaluate: ["analysis", "node", "seat"],
    judge: ["analysis", "node", "seat", "move"],
    review: ["analysis"],
    solve: ["analysis", "node"],
    analyse: ["analysis", "index", "table"],
    analysis: ["analysis"],
  };
  const sound = { node: "", seat: 0, move: "wQ", comment: "" };
  for (const [type, keys] of Object.entries(needs))
    for (const key of keys)
      for (const value of [-1, 2 ** 40, 0.5, [], {}])
        await assert.rejects(study.ask(type, { ...sound, [key]: value }), {
          code: "bad-message",
          args: [key],
        });
  assert.equal((await study.read()).nodes.length, 2);
});
