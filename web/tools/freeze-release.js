/**
 * Writes this version's database, records and interface into tests/data/releases, for all later
 * versions to be tested against. Usage: node web/tools/freeze-release.js
 */

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { surveyInterface } from "../tests/support/interface.js";
import { clubContents, foundClub } from "../tests/support/release-club.js";
import {
  analysisContents,
  loadRelease,
  releasesFolder,
  tableContents,
} from "../tests/support/releases.js";
import { connect, program, startServer } from "../tests/support/server.js";
import { sql } from "../tests/support/store.js";

const run = (words, cwd) => execFileSync(program, words, { cwd, encoding: "utf8" });
const version = run(["--version"]).trim().split(" ")[1];
const folder = join(releasesFolder, version);
// This fails if the folder is there, as a release's files are never written again.
mkdirSync(folder);

const [HERE, FRIEND] = [[{ kind: "here", name: "Añn 벌" }], [{ kind: "friend" }]];
const BOT = [{ kind: "bot", level: 1 }];

const server = await startServer({ speed: 1000 });
const client = await connect(server);
const tables = [];
const analyses = [];

async function openTable(setup) {
  const made = await client.ask("create", { pause: 0, ...setup });
  tables.push({ table: made.table, token: made.token });
  await client.ask("join", made);
  return made;
}

/** Plays the engine's hints for every seat of this device, until the end or that many plies. */
async function playHints(plies = Infinity) {
  while (client.state.status !== "over" && client.state.ply < plies) {
    const { status, you, turn, moves } = client.state;
    const seat = turn.must.find((each) => you.seats.includes(each)) ?? you.viewer;
    if (status === "break") await client.ask("ready").catch(() => {});
    else if (seat !== you.viewer) await client.ask("view", { seat });
    else if (!you.canAct) await client.ask("ping");
    else {
      const { move } = moves.length === 1 ? { move: moves[0] } : await client.ask("hint", { seat });
      if (move) await client.ask("move", { seat, move: move.text }).catch(() => {});
    }
  }
}

async function finishGame(game, seats, options) {
  const { table } = await openTable({ game, seats, options });
  await playHints();
  writeFileSync(join(folder, `${game}.pgn`), (await client.ask("record")).record);
  return table;
}

/** With a comment and a variation; and if it is to be, a review. */
async function study(table, reviewed) {
  const { analysis, token } = await client.ask("analyse", { table });
  const { nodes } = await client.ask("analysis", { analysis });
  const { parent: node, entry } = nodes.filter((each) => each.entry)[3];
  const place = { analysis, token, node };
  await client.ask("comment", { ...place, comment: 'Why "this"?\n왜 — почему' });
  const { moves } = await client.ask("visit", { ...place, viewer: entry.actor });
  const other = moves.find(({ text }) => text !== entry.text);
  if (other) await client.ask("branch", { ...place, seat: entry.actor, move: other.text });
  if (reviewed) await client.ask("review", { analysis });
  analyses.push({ analysis, token });
}

await study(await finishGame("hive", [HERE, BOT], { type: "Base+MLP" }), true);
await study(await finishGame("triominos", [HERE, BOT, BOT], { target: "150" }), true);
await study(await finishGame("honeycombs-turns", [HERE, BOT]), false);
await study(await finishGame("radioactive-bees", [BOT, HERE]), false);
await finishGame("honeycombs-race", [HERE, BOT]);
await finishGame("honeycombs-puzzle", [HERE]);

// The other kinds of stored event: a take-back, a resignation and a rematch, and a stand-in.
await openTable({ game: "hive", seats: [HERE, HERE], clock: { initial: 10800000, increment: 5 } });
await playHints(4);
await client.ask("offer", { seat: 1, kind: "takeback" });
await client.ask("resign", { seat: 1 });
tables.push({ ...tables.at(-1), table: (await client.ask("rematch")).table });
await openTable({ game: "triominos", seats: [HERE, HERE] });
await playHints(24);
await openTable({ game: "radioactive-bees", seats: [HERE, FRIEND, FRIEND] });
await client.ask("replace", { seat: 2, level: 2 });
const { table, invite } = await openTable({ game: "honeycombs-turns", seats: [HERE, FRIEND] });

for (const each of tables) {
  await client.ask("join", each);
  each.contents = tableContents(client);
}
for (const each of analyses) each.contents = await analysisContents(client, each);
client.close();
const club = await foundClub(server);
club.contents = await clubContents(server, club);
await server.stop();
// Or else the table that waits for a friend would expire when the file is 30 days old.
sql(server, "DELETE FROM sweeps");
copyFileSync(join(server.data, "waggle.db"), join(folder, "waggle.db"));

const records = client.hello.games.map(({ name }) =>
  JSON.parse(run(["replay", "--json", `${name}.pgn`], folder)),
);
const contents = { records, tables, invitation: { table, invite }, analyses, club };
writeFileSync(join(folder, "contents.json"), `${JSON.stringify(contents, null, 1)}\n`);
const lines = await surveyInterface(loadRelease(version));
writeFileSync(join(folder, "interface.txt"), `${lines.join("\n")}\n`);
console.log(`Wrote ${folder}, with ${lines.length} lines of interface.`);
