/** What each release left in tests/data/releases: see the README in tests/data. */

import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, startServer } from "./server.js";

export const releasesFolder = fileURLToPath(
  new URL("../../../tests/data/releases", import.meta.url),
);

export function loadRelease(version) {
  const folder = join(releasesFolder, version);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return {
    ...JSON.parse(read("contents.json")),
    version,
    folder,
    read,
    recordFiles: readdirSync(folder)
      .filter((name) => name.endsWith(".pgn"))
      .sort(),
  };
}

/** Serves a copy of the release's database. */
export function serveRelease({ folder }) {
  const data = scratchFolder();
  copyFileSync(join(folder, "waggle.db"), join(data, "waggle.db"));
  return startServer({ data, speed: 1000 });
}

/** All that was stored of a table, as a client that has joined it is told. */
export function tableContents({ state, log }) {
  return {
    options: state.options,
    clock: state.clock,
    status: state.status,
    ply: state.ply,
    ending: state.ending,
    rematch: state.rematch,
    mine: state.you.seats,
    names: state.seats.map(({ players }) => players.map(({ name }) => name).join()),
    standings: state.seats.map(({ bot, score, rank }) => `${bot} ${score} ${rank}`),
    moves: log.map(({ text }) => text).join(";"),
  };
}

export async function analysisContents(client, { analysis, token }) {
  const { editable, nodes, review } = await client.ask("analysis", { analysis, token });
  return {
    editable,
    nodes: nodes.map(({ id }) => id).join(),
    verdicts: review?.plies.map(({ verdict, best }) => `${verdict} ${best.text}`).join() ?? null,
    record: (await client.ask("export", { analysis })).record,
  };
}
