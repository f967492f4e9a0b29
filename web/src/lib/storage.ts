/** What this browser remembers. Where storage is barred or full, it lasts as long as the page. */

import { signal } from "@preact/signals";

const unsaved = new Map<string, string>();

/** Why something is remembered only for as long as the page lasts. */
export const rememberingFails = signal<"full" | "refused" | null>(null);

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
  invite: string;
}

const TABLE = "waggle.table.";

export function secretsOf(table: string): Secrets | null {
  return recall<Secrets>(TABLE + table);
}

export function keepSecrets(table: string, { token, invite }: Secrets): void {
  remember(TABLE + table, { token, invite });
}

export function myTables(): string[] {
  return keysAfter(TABLE);
}
