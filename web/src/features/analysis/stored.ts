/** What this browser keeps for an analysis, besides the right to edit it. */

import { keysAfter, recall, remember } from "../../lib/storage";
import type { ReadWarning, Requests } from "../../protocol";
import { EDITS } from "../../shared/analyses";

type EditType = "branch" | "comment" | "promote" | "prune";

export type Edit = {
  [Type in EditType]: { type: Type; fields: Omit<Requests[Type][0], "analysis" | "token"> };
}[EditType];

/** An analysis on this device that has the same tree as one on the server. */
export type Mirror = Requests["analyse"][1];

interface Stored {
  /** Comments as they are being typed, by node. */
  comments: Record<string, string>;
  /** Those that the server does not have yet, the oldest first. */
  edits: (Edit & { stamp: number })[];
  mirror: Mirror;
  /** What the reader of its file warned of, until that is dismissed. */
  warnings: ReadWarning[];
}

const KINDS: (keyof Stored)[] = ["comments", "edits", "mirror", "warnings"];

export function stored<Kind extends keyof Stored>(kind: Kind, id: string): Stored[Kind] | null {
  return recall(`waggle.${kind}.${id}`);
}

export function store<Kind extends keyof Stored>(
  kind: Kind,
  id: string,
  value: Stored[Kind] | null,
): void {
  remember(`waggle.${kind}.${id}`, value);
}

export function moveStored(from: string, to: string): void {
  for (const kind of KINDS) store(kind, to, stored(kind, from));
  for (const kind of KINDS) store(kind, from, null);
}

export const withUnsentEdits = (): string[] =>
  keysAfter(EDITS).filter((id) => stored("edits", id)?.length);
