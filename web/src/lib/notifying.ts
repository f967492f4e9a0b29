import { signal } from "@preact/signals";
import { recall, remember } from "./storage";

const KEY = "waggle.notify";

/** Whether this browser has asked for notifications. */
export const notifying = signal(recall<boolean>(KEY) === true);

export function setNotifying(wanted: boolean): void {
  notifying.value = wanted;
  remember(KEY, wanted);
}
