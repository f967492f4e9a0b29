/** Analyses, through the protocol alone. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { program, scratchFolder } from "./server.js";

const PIECE_BYTES = 45000;

export function conformance(name) {
  return readFileSync(new URL(`../../../tests/data/conformance/${name}.pgn`, import.meta.url));
}

/** The games of a seeded Hive match, each as PGN. */
export function hiveMatch(...words) {
  const file = `${scratchFolder()}/match.pgn`;
  execFileSync(program, ["match", "hive", ...words, "--save", file].map(String), { stdio: "pipe" });
  return String(execFileSync(program, ["convert", file, "--to", "pgn"])).split(/(?=\[GameType)/);
}

export async function upload(client, file) {
  const bytes = Buffer.from(file);
  let offset = 0;
  do {
    const data = bytes.subarray(offset, offset + PIECE_BYTES).toString("base64");
    await client.ask("upload", { offset, data });
    offset += PIECE_BYTES;
  } while (offset < bytes.length);
}

export async function listGames(client) {
  const batches = [];
  const last = await client.ask("index", {}, ({ games }) => batches.push(games));
  return [...batches, last.games].flat();
}

/** An analysis, which `ask` names in each request, with its token. */
export function studyAt(client, { analysis, token }) {
  const ask = (type, fields, onProgress) =>
    client.ask(type, { analysis, token, ...fields }, onProgress);
  return {
    analysis,
    token,
    ask,
    read: () => ask("analysis"),
    pgn: async (fields) => (await ask("export", fields)).record,
    mainLine: async () => mainLineOf(await ask("analysis")),
    /** Plays the move that `pick` chooses for the seat on turn. */
    async play(node, pick = (moves) => moves.at(-1)) {
      const { viewer, moves } = await ask("visit", { node });
      return ask("branch", { node, seat: viewer, move: pick(moves).text });
    },
  };
}

export async function analyse(client, origin) {
  return studyAt(client, await client.ask("analyse", origin));
}

export async function importGame(client, file) {
  await upload(client, file);
  return analyse(client, { index: 0 });
}

/** The root, and then the node of each ply. */
export function mainLineOf({ nodes, plies }) {
  const line = [nodes[0]];
  while (line.length <= plies) line.push(nodes.find(({ parent }) => parent === line.at(-1).id));
  return line;
}
