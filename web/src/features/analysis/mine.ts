/** The reader's own analyses as a whole: listing, naming and deleting them, connected or not. */

import type { Backend } from "../../backend/backend";
import { localBackend } from "../../backend/local";
import { withRetries } from "../../backend/retry";
import type { AnalysisSummary } from "../../protocol";
import { keepAnalysis, myAnalyses, tokenFor } from "../../shared/analyses";
import { fetchMine } from "../../shared/mine";
import { outboxOf } from "./outbox";
import { forgetStored, stored, withUnsentEdits } from "./stored";

const ANALYSES_A_REQUEST = 100;

export type Naming = Required<Pick<AnalysisSummary, "name" | "group">>;

/** `ofAccount` if the server knows it as this user's, though this browser may have no token. */
export type Listed = AnalysisSummary & { ofAccount?: boolean };

/** As it will be once the edits that wait are made. */
function withEdits(summary: Listed): Listed[] {
  let edited = summary;
  for (const { type, fields } of stored("edits", summary.analysis) ?? []) {
    if (type === "deleteAnalysis") return [];
    if (type === "nameAnalysis") edited = { ...edited, ...fields };
  }
  return [edited];
}

/** The latest first. With no connection, each analysis of the server is listed from its mirror. */
export async function listMine(backend: Backend): Promise<Listed[]> {
  const offline = backend.link.peek() === "offline";
  const mine = [...myAnalyses(), ...withUnsentEdits()];
  const originals = new Map(
    mine.map((id) => [(offline && stored("mirror", id)?.analysis) || id, id]),
  );
  const found: Listed[] = (await fetchMine(backend, "myAnalyses")).flatMap((page) =>
    page.analyses.map((each) => ({ ...each, ofAccount: true })),
  );
  const ids = [...originals.keys()].filter((id) => !found.some(({ analysis }) => analysis === id));
  while (ids.length) {
    const analyses = ids.splice(0, ANALYSES_A_REQUEST);
    const ask = () => backend.request("analyses", { analyses });
    found.push(
      ...((await withRetries(backend, ask, undefined, false).catch(() => null))?.analyses ?? []),
    );
  }
  return found
    .flatMap((each) =>
      withEdits({ ...each, analysis: originals.get(each.analysis) ?? each.analysis }),
    )
    .sort((one, other) => other.updated - one.updated);
}

/** For one that was made on another of this user's devices: the server knows them by their session. */
export function claim(id: string): void {
  if (!tokenFor(id)) keepAnalysis(id, { token: "session" });
}

/** Names one that is not open. */
export async function rename(backend: Backend, id: string, naming: Naming): Promise<void> {
  const mirror = stored("mirror", id);
  // A mirror that misses this is made afresh when it is next opened.
  if (mirror)
    await localBackend()
      .request("nameAnalysis", { ...mirror, ...naming })
      .catch(() => {});
  const outbox = outboxOf(backend, id);
  outbox.add({ type: "nameAnalysis", fields: naming });
  outbox.send();
}

/** All that this device has of it goes at once, and the original as soon as it can be reached. */
export async function deleteAnalysis(backend: Backend, id: string): Promise<void> {
  const outbox = outboxOf(backend, id);
  const mirrors = [stored("mirror", id) ?? [], stored("oldMirrors", id) ?? []].flat();
  outbox.clear();
  forgetStored(id);
  if (tokenFor(id)) outbox.add({ type: "deleteAnalysis", fields: {} });
  outbox.send();
  await Promise.allSettled(mirrors.map((each) => localBackend().request("deleteAnalysis", each)));
}
