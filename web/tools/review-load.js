/**
 * Reviews a Hive game of 50 plies on a server with one worker, while someone there plays against a bot,
 * and then plays for as long with no review. Usage: node web/tools/review-load.js [BOT_LEVEL]
 */

import { connect, startServer } from "../tests/support/server.js";
import { analyse, hiveMatch } from "../tests/support/study.js";

const PLIES = 50;
const THINKING_MILLISECONDS = 300;
const level = Number(process.argv[2] ?? 3);

const server = await startServer({ speed: 1, flags: ["--workers", 1] });
const [reviewer, player] = await Promise.all([connect(server), connect(server)]);

/** A review is stored, so each of them needs a game of its own. */
const games = hiveMatch("bot:3", "bot:3", "--games", 12, "--ply-limit", PLIES)
  .map((pgn) => [...pgn.matchAll(/^\d+\. (.*)$/gm)].map(([, ply]) => ply))
  .filter((plies) => plies.length === PLIES)
  .filter((plies, index, all) => all.findIndex((other) => `${other}` === `${plies}`) === index);

async function timeReview() {
  const study = await analyse(reviewer, { game: "hive", seats: 2, plies: games.pop() });
  const began = performance.now();
  await study.ask("review");
  return performance.now() - began;
}

async function beginGame() {
  const seats = [[{ kind: "here" }], [{ kind: "bot", level }]];
  await player.ask("join", await player.ask("create", { game: "hive", seats }));
}

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Plays until a promise is settled. Both times of a move count from when it was sent. */
async function playDuring(promise) {
  const times = { acknowledgement: [], "bot's reply": [] };
  let playing = true;
  promise.finally(() => {
    playing = false;
  });
  await beginGame();
  for (let turn = 0; playing; turn++) {
    const { moves, ply } = player.state;
    const sent = performance.now();
    await player.ask("move", { seat: 0, move: moves[(turn * 7) % moves.length].text });
    times.acknowledgement.push(performance.now() - sent);
    const state = await player.until((now) => now.ply > ply + 1 || now.status === "over");
    if (state.status === "over") await beginGame();
    else times["bot's reply"].push(performance.now() - sent);
    await sleep(THINKING_MILLISECONDS);
  }
  return times;
}

function show(title, times) {
  console.log(title);
  for (const [name, list] of Object.entries(times)) {
    list.sort((a, b) => a - b);
    const [median, worst] = [list[list.length >> 1], list.at(-1)].map((time) => time.toFixed(1));
    console.log(`  ${name}: median ${median} ms, worst ${worst} ms, of ${list.length}`);
  }
}

const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;

console.log(`Review of ${PLIES} plies, alone: ${seconds(await timeReview())}`);
const review = timeReview();
const beside = await playDuring(review);
console.log(`Review of ${PLIES} plies, beside a live game: ${seconds(await review)}`);
show(`Against bot:${level}, beside the review`, beside);
show(`Against bot:${level}, alone`, await playDuring(sleep(await review)));
console.log("The server holds a bot's reply back until 700 ms have passed.");
await server.stop();
