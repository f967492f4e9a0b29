/** What this browser remembers. Where storage is barred or full, it lasts as long as the page. */

import { signal } from "@preact/signals";

const unsaved = new Map<string, string>();

/** Why something is remembered only for as long as the page lasts. */
export const rememberingFails = signal<"full" | "refused" | null>(null);

/** The key that has last been changed. */
export const remembered = signal({ key: "" });

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
    if (!unsaved.size) rememberingFails.value = null;
  } catch (failure) {
    unsaved.set(key, JSON.stringify(value));
    rememberingFails.value = (failure as Error).name === "QuotaExceededError" ? "full" : "refused";
  }
  remembered.value = { key };
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is barred, so the key was never there.
  }
  remembered.value = { key };
}

function storedKeys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** The rest of each key that begins so. */
export function keysAfter(prefix: string): string[] {
  return storedKeys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

export interface Secrets {
  token: string;
  /** Good for any open place; empty if this device has no such invitation. */
  invite: string;
  /** The host's, one for each place. */
  invites?: { seat: number; invite: string }[];
}

const TABLE = "waggle.table.";

export function secretsOf(table: string): Secrets | null {
  return recall<Secrets>(TABLE + table);
}

export function keepSecrets(table: string, { token, invite, invites }: Secrets): void {
  remember(TABLE + table, { token, invite, invites });
}

/** The same token holds at a table that follows from another, but the places' invitations do not. */
export function carrySecrets(from: string, to: string): void {
  const secrets = secretsOf(from);
  if (secrets && !secretsOf(to)) keepSecrets(to, { ...secrets, invites: undefined });
}

export function forgetTable(table: string): void {
  forget(TABLE + table);
}

export function myTables(): string[] {
  return keysAfter(TABLE);
}
