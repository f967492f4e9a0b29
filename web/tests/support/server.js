/** Starts the program as a server on a free loopback port, and talks to it. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { checkMessage } from "./schema.js";
import { storeFlags } from "./store.js";

export const program =
  process.env.WAGGLE_PROGRAM ?? fileURLToPath(new URL("../../../build/waggle", import.meta.url));

/** With WAGGLE_BACKEND=worker, each "server" is the service that a browser runs by itself. */
export const onDevice = process.env.WAGGLE_BACKEND === "worker";

/** The options of a test that needs a server's process, flags, files or sockets. */
export const serverOnly = { skip: onDevice && "only a server has this" };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "waggle-test-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
process.setMaxListeners(0);

const running = new Set();

/** Ends the servers that a failed test has left, which would keep its process alive. */
export function killServers() {
  for (const child of running) child.kill("SIGKILL");
}
process.once("exit", killServers);
process.once("SIGTERM", () => process.exit(1));

/** A launcher that caps memory and CPU time. ASan reserves terabytes, and so must keep its own cap. */
export function capped(megabytes = 256) {
  const shadowAndQuarantine = 544;
  return readFileSync(program).includes("__asan_init")
    ? [
        "env",
        `ASAN_OPTIONS=hard_rss_limit_mb=${megabytes + shadowAndQuarantine}`,
        "prlimit",
        "--cpu=60",
      ]
    : ["prlimit", `--data=${megabytes << 20}`, "--cpu=15"];
}

/** What a server's process has used so far, to a hundredth. */
export function cpuSeconds({ process: { pid } }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return (Number(user) + Number(system)) / 100;
}

async function startOnDevice({ data, speed, flags }) {
  const seed = flags.includes("--seed") ? flags[flags.indexOf("--seed") + 1] : undefined;
  const device = (await import("./device.js")).startDevice({ data, speed, seed });
  running.add({ kill: device.stop });
  return device;
}

/** `speed` shortens the server's own waits, and `launcher` is a command to run the program through. */
export async function startServer({
  data = scratchFolder(),
  database,
  port = 0,
  speed = 50,
  flags = [],
  launcher = [],
  executable = program,
} = {}) {
  if (onDevice) return startOnDevice({ data, speed, flags });
  if (process.env.WAGGLE_CLIENT) flags = [...flags, "--client", process.env.WAGGLE_CLIENT];
  const command = [
    ...launcher,
    executable,
    "serve",
    "--port",
    port,
    ...(database ? ["--database", database] : storeFlags(data, executable)),
    "--speed",
    speed,
    ...flags,
  ].map(String);
  const child = spawn(command[0], command.slice(1), { stdio: ["ignore", "pipe", "pipe"] });
  running.add(child);
  const server = { data, process: child, errors: "" };
  child.stderr.on("data", (text) => {
    server.errors += text;
  });
  const closed = once(child, "close").finally(() => running.delete(child));
  const [line] = await Promise.race([once(child.stdout, "data"), closed]);
  server.url = String(line).match(/http:\/\/[\d.:]+/)?.[0];
  if (!server.url) throw Object.assign(new Error(server.errors), { status: child.exitCode });
  server.metricsPort = String(line).match(/metrics are at port (\d+)/)?.[1];
  server.port = Number(new URL(server.url).port);
  /** Gives the exit status. */
  server.stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await closed)[0];
  };
  return server;
}

/**
 * A client. It keeps the latest `state`, the whole `log`, and in `traffic` all that it was sent.
 * Unless `checked` is false, a message that is not as the schema says fails the test.
 */
export async function connect(server, { checked = true, ...options } = {}) {
  const socket =
    server.open?.() ?? new WebSocket(`${server.url.replace("http", "ws")}/ws`, options);
  const pending = new Map();
  const watchers = new Set();
  let lastId = 0;
  const send = (type, fields, onProgress) =>
    new Promise((resolve, reject) => {
      pending.set(++lastId, { type, resolve, reject, onProgress });
      socket.send(
        JSON.stringify({ ...fields, id: lastId, type }),
        (error) => error && reject(error),
      );
    });
  const client = {
    socket,
    traffic: [],
    log: [],
    close: () => socket.terminate(),
    /**
     * Gives the `ok`; an `error` is thrown, with its fields. On a fast machine even one request at a
     * time outruns the rate limit, so such a request waits and is sent once more, as a page's is.
     */
    ask: (...request) =>
      pending.size
        ? send(...request)
        : send(...request).catch((error) => {
            if (error.code !== "too-fast") throw error;
            return sleep(250).then(() => send(...request));
          }),
    /** Gives the present state if it passes the test, or else the first that does. */
    until: (test) =>
      new Promise((resolve, reject) => {
        const watch = () => {
          if (client.state && test(client.state)) resolve(client.state);
          else if (socket.readyState === WebSocket.CLOSED)
            reject(new Error("the connection closed"));
          else return;
          watchers.delete(watch);
        };
        watchers.add(watch);
        watch();
      }),
  };
  socket.on("message", (data) => {
    client.traffic.push(String(data));
    const message = JSON.parse(data);
    if (checked) checkMessage(message, pending.get(message.id)?.type);
    if (message.type === "hello") client.hello = message;
    if (message.type === "progress") return pending.get(message.id)?.onProgress?.(message);
    if (message.type === "ok") pending.get(message.id)?.resolve(message);
    if (message.type === "error")
      pending.get(message.id)?.reject(Object.assign(new Error(), message));
    pending.delete(message.id);
    if (message.type !== "state") return;
    client.state = message;
    client.log = [...client.log.slice(0, message.log.from), ...message.log.plies];
    for (const watch of [...watchers]) watch();
  });
  socket.on("close", () => {
    for (const { reject } of pending.values()) reject(new Error("the connection closed"));
    for (const watch of [...watchers]) watch();
  });
  socket.on("error", () => socket.terminate());
  await Promise.race([once(socket, "message"), once(socket, "close")]);
  return client;
}
