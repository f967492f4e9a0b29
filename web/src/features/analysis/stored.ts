/** What this browser keeps for an analysis, besides the right to edit it. */

import { forget, keysAfter, recall, remember } from "../../lib/storage";
import type { ReadWarning, Requests } from "../../protocol";
import { EDITS } from "../../shared/analyses";

type EditType =
  "branch" | "comment" | "glyph" | "promote" | "prune" | "nameAnalysis" | "deleteAnalysis";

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
  /** Those that were made afresh. Another tab may still use one, so they go only with the analysis. */
  oldMirrors: Mirror[];
  /** The reader's own, whose faults go to "My mistakes"; or NO_SEAT if they have none. */
  seat: number;
  /** What the reader of its file warned of, until that is dismissed. */
  warnings: ReadWarning[];
}

export const NO_SEAT = -1;

const KINDS: (keyof Stored)[] = ["comments", "edits", "mirror", "oldMirrors", "seat", "warnings"];

export function stored<Kind extends keyof Stored>(kind: Kind, id: string): Stored[Kind] | null {
  return recall(`waggle.${kind}.${id}`);
}

export function store<Kind extends keyof Stored>(
  kind: Kind,
  id: string,
  value: Stored[Kind] | null,
): void {
  if (value === null) forget(`waggle.${kind}.${id}`);
  else remember(`waggle.${kind}.${id}`, value);
}

export function forgetStored(id: string): void {
  for (const kind of KINDS) store(kind, id, null);
}

export function moveStored(from: string, to: string): void {
  for (const kind of KINDS) store(kind, to, stored(kind, from));
  forgetStored(from);
}

export const withUnsentEdits = (): string[] =>
  keysAfter(EDITS).filter((id) => stored("edits", id)?.length);
