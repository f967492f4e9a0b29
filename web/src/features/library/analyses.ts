/** Opens games and lines on the analysis board. A collection's never leave the device. */

import type { Backend } from "../../backend/backend";
import { library } from "../../backend/library/client";
import type { Entry } from "../../backend/library/filter";
import type { GameType } from "../../backend/library/shelf";
import { localBackend } from "../../backend/local";
import { navigate } from "../../lib/router";
import { makeAnalysis } from "../../shared/analyses";
import { withUpload } from "../../shared/upload";

/** With no `ply`, it shows the end of the game. */
async function show(backend: Backend, analysis: string, ply?: number): Promise<void> {
  if (ply === undefined) return navigate(`analysis/${analysis}`);
  const { nodes } = await backend.request("analysis", { analysis });
  let node = nodes[0];
  for (let played = 0; played < ply; played++)
    node = nodes.find(({ parent }) => parent === node?.id) ?? node;
  navigate(`analysis/${analysis}#${node?.id || "start"}`);
}

export async function openEntry(source: string, entry: Entry, ply?: number): Promise<void> {
  const device = localBackend();
  const file = new File([await library.record(source, entry)], "");
  const make = () => makeAnalysis(device, { index: 0 }, `game ${entry.id}`);
  await show(device, await withUpload(device, { file }, make), ply);
}

export async function openTable(backend: Backend, table: string, ply: number): Promise<void> {
  await show(backend, await makeAnalysis(backend, { table }, table), ply);
}

export async function openLine(
  { key, game, seats, type }: GameType,
  plies: string[],
): Promise<void> {
  const device = localBackend();
  const line = { game, seats, options: type, plies };
  await show(device, await makeAnalysis(device, line, `line ${key} ${plies}`), plies.length);
}
