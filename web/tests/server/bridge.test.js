/** `waggle bridge`, against servers that the test starts. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createConnection } from "node:net";
import { after, test } from "node:test";
import { createServer } from "node:tls";
import { member } from "../support/accounts.js";
import { program, scratchFolder, startServer } from "../support/server.js";
import { dropIn, pushed } from "../support/social.js";
import { move, sharedServer, stopCleanly } from "../support/tables.js";

const server = await sharedServer({ speed: 1 });
const folder = scratchFolder();
const CLOCK = { initial: 120000, increment: 0 };

function bridge(url, token, flags = [], engine = `uhp:${program} uhp`) {
  const child = spawn(program, ["bridge", url, engine, "--move-time", "0.02", ...flags], {
    env: { PATH: process.env.PATH, ...(token && { WAGGLE_TOKEN: token }) },
  });
  after(() => child.kill("SIGKILL"));
  child.said = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => {
      child.said += text;
    });
  child.status = once(child, "close").then(([status]) => status);
  child.stop = async () => {
    child.kill();
    assert.equal(await child.status, 0, child.said);
  };
  return child;
}

async function challenge(user, fields) {
  const socket = await user.connect();
  await socket.ask("challenge", { game: "hive", clock: CLOCK, ...fields });
  await socket.ask("join", await pushed(socket, "paired"));
  return socket;
}

/** Moves so many times, and waits for each reply. */
async function exchange(socket, count) {
  const myTurn = () => socket.until(({ you, status }) => you.canAct || status === "over");
  for (let state = await myTurn(); count-- && state.status !== "over"; state = await myTurn())
    await move(socket, state.moves[0].text);
}

test("it plays on the clock through a restart of the server and one of its own", async () => {
  let own = await startServer({ speed: 1 });
  const [ann, bot] = [await member(own, "Ann"), await member(own, "Drone", { bot: true })];
  let playing = bridge(own.url, bot.token);
  let socket = await challenge(ann, { to: "Drone", rated: true });
  const { table } = socket.state;
  await exchange(socket, 2);

  await own.stop("SIGKILL");
  own = ann.server = await startServer({ data: own.data, port: own.port, speed: 1 });
  socket = await ann.connect();
  await socket.ask("join", { table });
  await exchange(socket, 1);

  await playing.stop();
  playing = bridge(own.url, bot.token);
  await socket.ask("offer", { seat: socket.state.you.viewer, kind: "draw" });
  await socket.until(({ offer }) => !offer);
  await exchange(socket, 1);
  assert(socket.state.ply >= 8 && socket.state.status === "playing");
  await playing.stop();
  await stopCleanly(own);
});

test("over wss, it plays by days and declines other games, and trusts no unknown certificate", async () => {
  const [key, cert, tokenFile] = ["key", "cert", "token"].map((name) => `${folder}/${name}`);
  const making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const naming = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert];
  execFileSync("openssl", [...making.split(" "), ...naming], { stdio: "pipe" });
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (outer) => {
    const inner = createConnection(server.port, "127.0.0.1");
    for (const [one, other] of [
      [outer, inner],
      [inner, outer],
    ])
      one.on("error", () => other.destroy()).pipe(other);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const url = `https://127.0.0.1:${proxy.address().port}/`;
  const [ben, bot] = [await member(server, "Ben"), await member(server, "Worker", { bot: true })];
  assert.equal(await bridge(url, bot.token).status, 1);

  writeFileSync(tokenFile, `${bot.token}\r\n`);
  const playing = bridge(url, undefined, ["--ca-file", cert, "--token-file", tokenFile]);
  const asking = await ben.connect();
  await asking.ask("challenge", { game: "triominos", to: "Worker" });
  await pushed(asking, "withdrawn");
  const socket = await challenge(ben, { to: "Worker", clock: { days: 3 } });
  await dropIn(ben, socket.state.table);
  await socket.until(({ you, ply }) => you.canAct && ply >= 2);
  await playing.stop();
  asking.close();
  socket.close();
});

test("a built-in bot plays the games that have no bag, on the clock", async () => {
  const [ivy, bot] = [await member(server, "Ivy"), await member(server, "Own", { bot: true })];
  for (const [player, flags, why] of [
    ["rated:399", [], /rated:400 to rated:/],
    ["rated:600", ["--game", "triominos"], /has a bag/],
  ]) {
    const refusing = bridge(server.url, bot.token, flags, player);
    assert.equal(await refusing.status, 2);
    assert.match(refusing.said, why);
  }
  const playing = bridge(server.url, bot.token, [], "rated:900");
  for (const game of ["hive", "radioactive-bees"]) {
    const socket = await challenge(ivy, { game, to: "Own" });
    await exchange(socket, 2);
    assert(socket.state.ply >= 4 && socket.state.status === "playing");
    await socket.ask("resign", { seat: socket.state.you.viewer });
    socket.close();
  }
  await playing.stop();
});

test("it gives up a game in which its engine keeps failing", async () => {
  const [cat, bot] = [await member(server, "Cat"), await member(server, "Broken", { bot: true })];
  writeFileSync(`${folder}/engine`, "echo ok; while read -r _; do echo nonsense; echo ok; done");
  const playing = bridge(server.url, bot.token, [], `uhp:sh ${folder}/engine`);
  const socket = await challenge(cat, { to: "Broken" });
  await exchange(socket, 1);
  assert.equal(socket.state.ending, "aborted");
  await playing.stop();
  assert.match(playing.said, /the engine chose nonsense/);
  socket.close();
});

/** A program that notes each question in `NAME.heard`, and answers with an expression of `asked`. */
function writeProgram(name, answer) {
  writeFileSync(
    `${folder}/${name}.cjs`,
    `require("readline").createInterface(process.stdin).on("line", (line) => {
      require("fs").appendFileSync("${folder}/${name}.heard", line + "\\n");
      const asked = JSON.parse(line);
      console.log(JSON.stringify(${answer}));
    });`,
  );
  return `exec:'${process.execPath}' ${folder}/${name}.cjs`;
}

const heardBy = (name) =>
  readFileSync(`${folder}/${name}.heard`, "utf8").trim().split("\n").map(JSON.parse);

test("a program plays the games named for it, from its own view, and races", async () => {
  const [eve, bot] = [await member(server, "Eve"), await member(server, "Script", { bot: true })];
  const firstTile = 'asked.log.length ? null : asked.view.bench.hand[0].face + "@0,0"';
  const command = writeProgram("script", `asked.moves[0] ?? (${firstTile})`);
  const games = ["--game", "triominos", "--game", "honeycombs-race"];
  const playing = bridge(server.url, bot.token, games, command);
  const asking = await eve.connect();
  await asking.ask("challenge", { game: "hive", to: "Script" });
  await pushed(asking, "withdrawn");

  const socket = await challenge(eve, { to: "Script", game: "triominos" });
  await exchange(socket, 6);
  const asked = heardBy("script");
  assert.deepEqual(asked.map(({ fresh }) => fresh).lastIndexOf(true), 0);
  const told = asked.flatMap(({ log }) => log.map(({ ply }) => ply));
  assert.equal(new Set(told).size, told.length);
  const { view, seat, must, scores } = asked.at(-1);
  assert(must && scores.length === 2);
  assert.equal(view.hands[seat].tiles.length, view.hands[seat].count);
  assert(view.hands[1 - seat].tiles.length < view.hands[1 - seat].count);
  await socket.ask("resign", { seat: 1 - seat });

  const race = await challenge(eve, { to: "Script", game: "honeycombs-race", clock: null });
  await race.until((state) => state.view.combs.some(({ tiles }) => tiles.length));
  await playing.stop();
  for (const each of [asking, socket, race]) each.close();
});

test("it gives up a game in which its program's moves are refused", async () => {
  const [fay, bot] = [await member(server, "Fay"), await member(server, "Wrong", { bot: true })];
  const playing = bridge(server.url, bot.token, [], writeProgram("wrong", '{ move: "wX9" }'));
  const socket = await challenge(fay, { to: "Wrong" });
  await exchange(socket, 1);
  assert.equal(socket.state.ending, "aborted");
  await playing.stop();
  assert.match(playing.said, /the engine chose wX9/);
  socket.close();
});

test("it says why it cannot start", async () => {
  const person = await member(server, "Dan");
  for (const [url, token, status, words] of [
    [server.url, "x".repeat(22), 1, /does not know that token/],
    [server.url, person.cookie.split("=")[1], 1, /only on a bot's account/],
    [server.url, undefined, 2, /WAGGLE_TOKEN/],
    ["127.0.0.1", "x", 2, /is no address/],
  ]) {
    const child = bridge(url, token);
    assert.equal(await child.status, status, child.said);
    assert.match(child.said, words);
  }
});
