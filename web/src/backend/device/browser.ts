/** Starts the device's service in a browser. */

import { recall } from "../../lib/storage";
import { createDatabase } from "../store/database";
import { type Step, type StoreResult, saves } from "../store/query";
import type { FromWorker, ServiceSettings } from "../worker/messages";
import { createDevice, type Device, type Thread } from "./device";
import { compiledModule } from "./module";
import { askToPersist, storagePersists, storageTrouble } from "./status";

const database = createDatabase();

function spawn(onMessage: (message: FromWorker) => void): Thread {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = worker.onmessageerror = () =>
    onMessage({ type: "crash", reason: "a worker failed" });
  return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
}

/** A heartbeat may fit where a move does not, so only a save shows that there is room again. */
function onQuery(steps: Step[], result: StoreResult): void {
  if (result === "full") storageTrouble.value = "full";
  else if (result === "down") storageTrouble.value = "refused";
  else if (saves(steps) || storageTrouble.peek() === "refused") storageTrouble.value = null;
  if (result === "ok" && saves(steps) && storagePersists.peek() === null) {
    storagePersists.value = false;
    askToPersist();
  }
}

export async function startDevice(onCrash: (reason: string) => void): Promise<Device> {
  const module = await compiledModule();
  // As the server's --speed and --seed.
  const settings = recall<ServiceSettings>("waggle.testing") ?? undefined;
  return createDevice({ module, database, spawn, onQuery, onCrash, settings });
}
