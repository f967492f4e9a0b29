/** Runs the browser's own service in Node, on threads and a stand-in for IndexedDB. */

import "fake-indexeddb/auto";
import { EventEmitter } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";
import WebSocket from "ws";

const outdir = mkdtempSync(join(tmpdir(), "waggle-device-"));
process.once("exit", () => rmSync(outdir, { recursive: true, force: true }));
buildSync({
  absWorkingDir: fileURLToPath(new URL("../../src/backend", import.meta.url)),
  entryPoints: [
    "backup/backup.ts",
    "device/device.ts",
    "store/database.ts",
    "worker/host.ts",
    "library/library.ts",
    "library/module.ts",
    "library/store.ts",
  ],
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  outExtension: { ".js": ".mjs" },
});

/** The address of a module of src/backend. @param {string} name */
export const built = (name) => pathToFileURL(join(outdir, `${name}.mjs`)).href;

const { createDevice } = await import(built("device/device"));
const { createDatabase } = await import(built("store/database"));
export const module = await WebAssembly.compile(
  readFileSync(new URL("../../../build/wasm/waggle.wasm", import.meta.url)),
);

function spawn(onMessage) {
  const script = new URL("device-worker.js", import.meta.url);
  const worker = new Worker(script, { workerData: built("worker/host") });
  worker.on("message", onMessage);
  return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
}

/** As much of a WebSocket as `connect` uses. */
function openSocket(device, sockets) {
  const socket = new EventEmitter();
  const link = device.connect((text) => socket.emit("message", text));
  sockets.add(socket);
  return Object.assign(socket, {
    readyState: WebSocket.OPEN,
    send(text, done) {
      link.send(String(text));
      done?.(sockets.has(socket) ? null : new Error("the connection closed"));
    },
    terminate() {
      if (!sockets.delete(socket)) return;
      link.close();
      socket.readyState = WebSocket.CLOSED;
      queueMicrotask(() => socket.emit("close"));
    },
  });
}

/**
 * One tab, which `connect` takes as it does a server. Tabs with the same `data` share a database.
 * Any threads after the first `threads` never answer, as if they were deep in thought.
 * @param {{data: string, speed?: number, seed?: string, onQuery?: Function, threads?: number}} options
 */
export function startDevice({ data, speed = 50, seed, onQuery, threads = Infinity }) {
  const sockets = new Set();
  const database = createDatabase(data);
  const device = createDevice({
    module,
    database,
    spawn: (onMessage) => (threads-- > 0 ? spawn(onMessage) : { post() {}, end() {} }),
    onQuery,
    onCrash(reason) {
      throw new Error(reason);
    },
    settings: { speed, seed },
  });
  return {
    data,
    database,
    errors: "",
    open: () => openSocket(device, sockets),
    /** As closing the tab: it has no time to tidy. */
    async stop() {
      device.stop();
      for (const socket of sockets) socket.terminate();
      return 0;
    },
  };
}
