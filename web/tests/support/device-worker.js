/** As src/backend/worker/main.ts, for a thread of Node's. */

import { parentPort, workerData } from "node:worker_threads";

const { createHost } = await import(workerData);
parentPort.on(
  "message",
  createHost((message) => parentPort.postMessage(message)),
);
