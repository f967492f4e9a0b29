/**
 * A server's analysis has a mirror on this device, which the engine reads, and which takes each edit
 * first. A node's id is a hash of its plies, so it is the same in both.
 */

import { signal } from "@preact/signals";
import type { Backend, Refusal } from "../../backend/backend";
import { localBackend } from "../../backend/local";
import { withRetries } from "../../backend/retry";
import { recall, remember } from "../../lib/storage";
import { until } from "../../lib/until";
import type { Analysis } from "../../protocol";
import { withUpload } from "../../shared/upload";
import { type Mirror, store, stored } from "./stored";

export type Host = "device" | "server";

const HOST_KEY = "waggle.engineHost";
const DEVICE_FAULTS = [
  "offline",
  "no-such-analysis",
  "out-of-memory",
  "disk-full",
  "store-down",
  "store-damaged",
];

/** Where the reader wants the engine and reviews to run. */
export const engineHost = signal<Host>(recall(HOST_KEY) === "server" ? "server" : "device");

export function chooseEngineHost(host: Host): void {
  remember(HOST_KEY, host);
  engineHost.value = host;
}

/** Whether the server might still do what the device has refused. */
export const isDeviceFault = ({ code }: Refusal): boolean => DEVICE_FAULTS.includes(code);

export async function deviceWorks(): Promise<boolean> {
  const { link } = localBackend();
  await until(link, (state) => state !== "connecting");
  return link.peek() === "online";
}

export interface Reflection {
  mirror: Mirror;
  analysis: Analysis;
}

/** Null if it has no mirror that can be read. */
export async function readMirror(id: string): Promise<Reflection | null> {
  const mirror = stored("mirror", id);
  if (!mirror) return null;
  const device = localBackend();
  return withRetries(device, () => device.request("analysis", mirror), undefined, false).then(
    (analysis) => ({ mirror, analysis }),
    () => null,
  );
}

const treeOf = ({ name, group, nodes, plies }: Analysis): string =>
  JSON.stringify([name, group, plies, nodes.map(({ id, glyph, comment }) => [id, glyph, comment])]);

/** Gives the mirror of what the server has just sent, made afresh if the two differ. */
export async function reflect(server: Backend, original: Analysis): Promise<Reflection | null> {
  const id = original.analysis;
  const known = await readMirror(id);
  if (known && treeOf(known.analysis) === treeOf(original)) return known;
  const exported = () => server.request("export", { analysis: id });
  const { record } = await withRetries(server, exported, undefined, false);
  const device = localBackend();
  const made = await withUpload(device, { file: new File([record], "") }, () =>
    device.request("analyse", { index: 0 }),
  ).catch(() => null);
  const old = stored("mirror", id);
  if (old) store("oldMirrors", id, [...(stored("oldMirrors", id) ?? []), old]);
  store("mirror", id, made && { analysis: made.analysis, token: made.token });
  return readMirror(id);
}
