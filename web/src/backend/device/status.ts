/** What a page can show of the service on this device. Importing this loads none of it. */

import { signal } from "@preact/signals";

/** How much of the module has come, from 0 to 1; null unless it is being fetched. */
export const localProgress = signal<number | null>(null);

/** Why nothing can be saved: storage is `full`, or the browser has `refused` it. */
export const storageTrouble = signal<"full" | "refused" | null>(null);

/** Whether the browser has promised not to clear the storage by itself; null until it is asked. */
export const storagePersists = signal<boolean | null>(null);

/** Some browsers ask the user. Plain http has no way to ask. */
export async function askToPersist(): Promise<boolean> {
  storagePersists.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  return storagePersists.value;
}
