/**
 * Lists what the program offers to other programs, a line each: commands, flags, engine options,
 * routes, and the place and type of every JSON field. It uses each, on a release's own games.
 */

import { spawnSync } from "node:child_process";
import { serveRelease } from "./releases.js";
import { connect, program } from "./server.js";

/** Positions of a record are looked at this many plies apart. */
const STRIDE = 7;

function addFields(lines, path, value) {
  if (Array.isArray(value)) {
    lines.add(`${path}: list`);
    for (const item of value) addFields(lines, `${path}[]`, item);
  } else if (value !== null && typeof value === "object") {
    for (const [key, field] of Object.entries(value)) addFields(lines, `${path}.${key}`, field);
  } else if (value !== null) {
    lines.add(`${path}: ${typeof value}`);
  }
}

function surveyCommands(lines, { folder, recordFiles }) {
  const run = (words, input) => spawnSync(program, words, { cwd: folder, input, encoding: "utf8" });
  for (const [, command] of run(["--help"]).stdout.matchAll(/^ {2}([a-z]+) /gm)) {
    lines.add(`command ${command}`);
    for (const flag of new Set(run([command, "--help"]).stdout.match(/--[a-z][a-z-]+/g)))
      if (!run([command, flag, "--help", "--help"]).stderr.includes("has no flag"))
        lines.add(`command ${command} ${flag}`);
  }
  for (const [, option] of run(["uhp"], "options\n").stdout.matchAll(/^(\w+;(bool|int|enum));/gm))
    lines.add(`uhp option ${option}`);
  for (const line of [
    `replay --trace ${recordFiles.join(" ")} missing.pgn`,
    "review --move-time 0.001 hive.pgn triominos.pgn missing.pgn",
    "puzzles hive.pgn",
    "match hive bot:1 random --games 2 --seed 1 --sprt 0,10",
    "match honeycombs-puzzle bot:1 --games 2 --seed 1",
  ]) {
    const words = line.split(" ");
    for (const object of run([...words, "--json"]).stdout.match(/.+/g) ?? [])
      addFields(lines, `json ${words[0]} `, JSON.parse(object));
  }
}

/**
 * Each game's own fields are listed once, and not for every message that they come in. An engine's
 * `line` is empty if it had no time.
 */
const OWN_FIELDS = ["line", "view", "moves", "log", "entry", "move", "best", "options", "tags"];

function withoutOwnFields(message) {
  const emptied = (field) => (Array.isArray(field) ? [] : { "*": "the game's" });
  const isOwn = (key, field) =>
    OWN_FIELDS.includes(key) &&
    field instanceof Object &&
    !(key === "best" && Array.isArray(field));
  return JSON.parse(
    JSON.stringify(message, (key, field) => (isOwn(key, field) ? emptied(field) : field)),
  );
}

/** Gives an `ask` that lists the fields of each request, and of its answer. */
function listening(lines, client) {
  return async (type, fields = {}) => {
    const add = (kind, message) => addFields(lines, `${kind} ${type} `, withoutOwnFields(message));
    const answer = await client.ask(type, fields);
    lines.add(`request ${type}`);
    add("request", fields);
    add("ok", answer);
    return answer;
  };
}

async function surveyViews(lines, ask, record) {
  await ask("upload", { offset: 0, data: Buffer.from(record).toString("base64") });
  const [{ game, players, options }] = (await ask("index")).games;
  const { analysis } = await ask("analyse", { index: 0 });
  const { nodes } = await ask("analysis", { analysis });
  for (const [index, node] of nodes.entries()) {
    addFields(lines, `game ${game} log`, node.entry);
    if (index % STRIDE && index < nodes.length - 1) continue;
    const { view, moves } = await ask("visit", { analysis, node: node.id });
    addFields(lines, `game ${game} `, { view, moves });
  }
  const plies = nodes.slice(1, 4).map(({ text }) => text);
  await ask("position", { game, seats: players.length, options, plies, viewer: 0 });
  if (game === "honeycombs-race") await ask("solve", { analysis, node: nodes.at(-1).id, seat: 0 });
}

async function surveyAnalysis(ask, { analysis, token }) {
  await ask("analyses", { analyses: [analysis] });
  await ask("analysis", { analysis, token });
  await ask("export", { analysis, annotated: true });
  const edit = await ask("analyse", { game: "hive", seats: 2, plies: ["wG1"] });
  const place = { analysis: edit.analysis, node: "" };
  const { node } = await ask("branch", { ...place, token: edit.token, seat: 0, move: "wS1" });
  const onBranch = { ...place, token: edit.token, node };
  await ask("comment", { ...onBranch, comment: "a spider" });
  await ask("promote", onBranch);
  await ask("judge", { ...place, seat: 0, move: "wA1" });
  await ask("review", { analysis: edit.analysis });
  await ask("create", { from: place, seats: [[{ kind: "here" }], [{ kind: "bot", level: 1 }]] });
  await ask("prune", onBranch);
  await ask("cancel", { request: 0 });
}

async function surveyPuzzles(ask) {
  const { day } = await ask("daily");
  const { puzzle } = await ask("puzzle", { level: 0, theme: "beetle", seen: ["none"] });
  await ask("puzzle", { puzzle: puzzle.id });
  await ask("attempt", { puzzle: puzzle.id, plies: [], move: puzzle.solution[0] });
  await ask("hand", { day, plies: [] });
  await ask("comb", { day });
  // One move wins at once, so the search soon has nothing left to find.
  const plies = [...puzzle.start.plies, ...puzzle.solution.slice(0, -1)];
  const { analysis } = await ask("analyse", { ...puzzle.start, plies });
  return { analysis, node: (await ask("analysis", { analysis })).nodes.at(-1).id };
}

async function surveyEvaluation(lines, server, place) {
  const client = await connect(server);
  const first = await new Promise((resolve, reject) =>
    client.ask("evaluate", place, resolve).then(resolve, reject),
  );
  client.close();
  lines.add("request evaluate");
  addFields(lines, "request evaluate ", place);
  addFields(lines, "ok evaluate ", withoutOwnFields(first));
}

async function surveyPlay(lines, server) {
  const [host, guest] = [await connect(server), await connect(server)];
  const [ask, askGuest] = [listening(lines, host), listening(lines, guest)];
  const { table, token, invite } = await ask("create", {
    game: "hive",
    seats: [[{ kind: "here", name: "Ann" }], [{ kind: "friend" }]],
    options: { type: "Base" },
    clock: { initial: 600000, increment: 1000 },
    pause: 0,
  });
  await ask("join", { table, token });
  await askGuest("join", { table });
  await askGuest("sit", { invite, name: "Bo", token: "a".repeat(22) });
  await ask("move", { seat: 0, move: "wG1", key: "first", ply: 0 });
  await ask("view", { seat: 0 });
  await ask("look", { ply: 0 });
  await ask("offer", { seat: 0, kind: "draw" });
  addFields(lines, "state ", withoutOwnFields(host.state));
  await askGuest("answer", { accept: false });
  await ask("resign", { seat: 0 });
  await ask("record");
  await ask("rematch");
  await ask("leave");
  await ask("ping");
  await ask("hint", { seat: 0 }).catch(({ type, id, code, args, message }) =>
    addFields(lines, "error ", { type, id, code, args, message }),
  );
  // These need a moment of their own, so it is enough that they are understood.
  for (const type of ["hint", "claim", "release", "ready", "replace", "tiles"])
    if ((await host.ask(type, {}).catch((error) => error)).args[0] !== "type")
      lines.add(`request ${type}`);
  host.close();
  guest.close();
}

async function surveyServer(lines, release, server) {
  for (const path of ["/", "/healthz"])
    lines.add(`route ${path} ${(await fetch(server.url + path)).status}`);
  const client = await connect(server);
  const ask = listening(lines, client);
  addFields(lines, "hello ", client.hello);
  for (const { name, options } of client.hello.games)
    for (const { key } of options) lines.add(`game ${name} option ${key}`);
  await ask("list", { tables: release.tables.map(({ table }) => table) });
  for (const { table, token } of release.tables) {
    await ask("join", { table, token });
    addFields(lines, "state ", withoutOwnFields(client.state));
    addFields(lines, "state .log.from", client.state.log.from);
  }
  for (const file of release.recordFiles) await surveyViews(lines, ask, release.read(file));
  await surveyAnalysis(ask, release.analyses[0]);
  await surveyEvaluation(lines, server, await surveyPuzzles(ask));
  await surveyPlay(lines, server);
  client.close();
}

export async function surveyInterface(release) {
  const lines = new Set();
  surveyCommands(lines, release);
  const server = await serveRelease(release);
  try {
    await surveyServer(lines, release, server);
  } finally {
    await server.stop();
  }
  return [...lines].sort();
}
