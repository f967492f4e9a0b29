/**
 * What some people's load costs everyone else, on a server with one worker. The cases are the
 * functions listed at the end.
 * Usage: node web/tools/load-cases.js [PROGRAM [SECONDS [CASE]...]]
 */

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, cpuSeconds, program, startServer } from "../tests/support/server.js";
import { analyse, hiveMatch, importGame, listGames, upload } from "../tests/support/study.js";

const [executable = program, seconds = 20, ...chosen] = process.argv.slice(2);
const PEOPLE = 10;
const BOT_GAMES = 20;
const CROWD = 50;
const HERE = [{ kind: "here" }];

const games = hiveMatch("bot:2", "bot:2", "--games", 2 * PEOPLE, "--ply-limit", 60);
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));

/** Nearly as large as an analysis may be: 4,000 plies, each with a comment. */
function largeRecord() {
  const shuffle = ["wQ \\wS1", "bQ bS1/", "wQ -wS1", "bQ bS1-"];
  const plies = ["wS1", "bS1 wS1-", "wQ -wS1", "bQ bS1-", ...Array(999).fill(shuffle).flat()];
  const lines = plies.map((ply, at) => `${at + 1}. ${ply} {${"word ".repeat(43)}}`);
  return `[GameType "Base"]\n[Options "repetition=off"]\n\n${lines.join("\n")}\n`;
}

/** Repeats some work until the time is up, and gives how long each go took. */
async function repeat(until, pause, work) {
  const taken = [];
  while (performance.now() < until) {
    const began = performance.now();
    await work(taken.length);
    taken.push(performance.now() - began);
    await sleep(pause);
  }
  return taken;
}

function show(name, taken) {
  const sorted = taken.flat().sort((a, b) => a - b);
  if (!sorted.length) return console.log(`  ${name}: none was done`);
  const at = (share) => `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(1)} ms`;
  console.log(`  ${name}: median ${at(0.5)}, 99% ${at(0.99)}, worst ${at(1)}, of ${sorted.length}`);
}

/** Gives a function that plays one move of Hive, and begins a new game when it must. */
async function player(client, rival) {
  const begin = async () =>
    client.ask("join", await client.ask("create", { game: "hive", seats: [HERE, rival] }));
  await begin();
  return async (turn) => {
    await client.until(({ moves, status }) => moves.length || status === "over");
    if (client.state.status === "over") await begin();
    const { moves, you } = client.state;
    await client.ask("move", { seat: you.viewer, move: moves[(turn * 7) % moves.length].text });
  };
}

const against = (level) => [{ kind: "bot", level }];

/** Plays a bot until the time is up, and gives how long each of its replies took. */
async function botReplies(client, level, until) {
  const move = await player(client, against(level));
  return repeat(until, 300, async (turn) => {
    await move(turn);
    await client.until(({ moves, status }) => moves.length || status === "over");
  });
}

async function bots({ visitor, deadline }) {
  console.log(`${CROWD} people play bot:5, and one plays bot:1`);
  const until = deadline();
  const [weak, ...strong] = await times(CROWD + 1, async (at) =>
    botReplies(await visitor(), at ? 5 : 1, until),
  );
  show("a reply from bot:5", strong);
  show("a reply from bot:1", weak);
}

async function leaving({ server, visitor }) {
  console.log(`${CROWD} people make a move against bot:5, and leave`);
  await times(CROWD, async () => {
    const client = await visitor();
    await (await player(client, against(5)))(0);
    client.close();
  });
  const before = cpuSeconds(server);
  await sleep(5000);
  console.log(`  CPU in the next 5 s: ${(cpuSeconds(server) - before).toFixed(2)} s`);
}

async function hoarding({ visitor, deadline }) {
  const setup = { game: "hive", seats: [HERE, HERE], clock: { initial: 10800000, increment: 0 } };
  const returning = await visitor();
  const own = await returning.ask("create", { game: "hive", seats: [HERE, HERE] });
  let started = 0;
  async function start(client) {
    await client.ask("join", await client.ask("create", setup));
    for (const [seat, move] of ["wS1", "bS1 wS1-"].entries())
      await client.ask("move", { seat, move });
    started++;
  }
  const until = deadline();
  const loop = async (client) => repeat(until, 140, () => start(client).catch(() => null));
  await times(2 * CROWD, async () => loop(await visitor()));
  const outcome = (request) => request.then(({ type }) => type).catch(({ code }) => code);
  console.log(`One address starts 3-hour games in a loop: ${started} of them`);
  console.log(`  a returning player: ${await outcome(returning.ask("join", own))}`);
  console.log(`  a new game: ${await outcome(returning.ask("create", setup))}`);
}

async function editing({ visitor, deadline }) {
  const file = largeRecord();
  const editors = [];
  while (editors.length < PEOPLE) {
    const study = await importGame(await visitor(), file);
    editors.push({ study, nodes: (await study.read()).nodes.map(({ id }) => id) });
  }
  const move = await player(await visitor(), HERE);
  console.log(`${PEOPLE} people edit analyses of ${(file.length / 2 ** 20).toFixed(2)} MB`);
  show("a move at another table, before", await repeat(performance.now() + 3000, 50, move));
  const until = deadline();
  const edit = async ({ study, nodes }) => {
    let added;
    return repeat(until, 70, async (turn) => {
      const node = nodes[(turn * 997) % nodes.length];
      if (turn % 3 === 0) added = (await study.play(node, (moves) => moves[0])).node;
      if (turn % 3 === 1) await study.ask("comment", { node: added, comment: `Note ${turn}` });
      if (turn % 3 === 2 && !nodes.includes(added)) await study.ask("prune", { node: added });
    });
  };
  const [moves, ...edits] = await Promise.all([repeat(until, 50, move), ...editors.map(edit)]);
  show("a move at another table, meanwhile", moves);
  show("an edit", edits);
}

async function opening({ visitor, deadline }) {
  console.log(`${BOT_GAMES} people play bot:5, and ${PEOPLE} open files while as many review`);
  const until = deadline();
  const ignore = () => null;
  times(BOT_GAMES, async () => repeat(until, 300, await player(await visitor(), against(5)))).catch(
    ignore,
  );
  const reviews = { judged: 0, places: 0, refused: 0 };
  const count = ({ plies, queue }) => {
    reviews.judged += plies.length;
    reviews.places += queue ? 1 : 0;
  };
  const review = async (at) =>
    (await importGame(await visitor(), games[PEOPLE + at])).ask("review", {}, count);
  times(PEOPLE, (at) => review(at).catch(() => reviews.refused++));
  await sleep(2000);
  const opened = [];
  let refused = 0;
  async function open(client, file) {
    const began = performance.now();
    await upload(client, file);
    await listGames(client);
    await (await analyse(client, { index: 0 })).read();
    opened.push(performance.now() - began);
  }
  times(PEOPLE, async (at) => {
    const client = await visitor();
    await repeat(until, 1000, () => open(client, games[at]).catch(() => refused++));
  }).catch(ignore);
  await sleep(until - performance.now());
  show("uploading, listing and opening a file", opened);
  console.log(`  refused: ${refused} files, ${reviews.refused} reviews`);
  console.log(
    `  reviews: ${reviews.judged} moves judged, ${reviews.places} places in the queue told`,
  );
}

async function copying({ server, visitor, deadline }) {
  const client = await visitor();
  const { analysis } = await importGame(client, largeRecord());
  const answers = {};
  const count = (answer) => {
    answers[answer] = (answers[answer] ?? 0) + 1;
  };
  console.log("One client copies that analysis in a loop");
  await repeat(deadline(), 30, () =>
    client.ask("analyse", { analysis }).then(
      () => count("ok"),
      (error) => count(`${error.code}: ${error.message}`),
    ),
  );
  const sizes = readdirSync(server.data).map((name) => statSync(join(server.data, name)).size);
  console.log(`  stored: ${(sizes.reduce((a, b) => a + b) / 2 ** 20).toFixed(0)} MB`);
  for (const [answer, number] of Object.entries(answers))
    console.log(`  ${number} times ${answer}`);
}

for (const run of [bots, leaving, opening, editing, hoarding, copying]) {
  if (chosen.length && !chosen.includes(run.name)) continue;
  const server = await startServer({ executable, speed: 1, flags: ["--workers", 1] });
  await run({
    server,
    visitor: () => connect(server, { checked: false }),
    deadline: () => performance.now() + 1000 * seconds,
  });
  await server.stop("SIGKILL");
}
