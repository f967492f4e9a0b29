/** A PostgreSQL of a test's own, which it may restart, and wires to it that it may cut. */

import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { scratchFolder } from "./server.js";
import { addressIn, postgresProgram } from "./store.js";

const script = fileURLToPath(new URL("../../../scripts/postgres", import.meta.url));
const run = promisify(execFile);

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It also listens on a loopback port, where it asks for a password. `options` are postgres'. */
export async function startCluster(...options) {
  const folder = mkdtempSync("/tmp/waggle-postgres-");
  const port = await freePort();
  let databases = 0;
  process.once("exit", () => {
    execFileSync(script, ["stop", folder]);
    rmSync(folder, { recursive: true, force: true });
  });
  const cluster = {
    folder,
    port,
    start: () => run(script, ["start", folder, "-h 127.0.0.1", `-p ${port}`, ...options]),
    stop: (mode = "immediate") => run(script, ["stop", folder, mode]),
    address: (name) => addressIn(folder, name, port),
    /** Gives a new database's name. */
    async create(settings = "") {
      const name = `waggle_${++databases}`;
      await cluster.sql("postgres", `CREATE DATABASE ${name} ${settings}`);
      return name;
    },
    async sql(name, text) {
      const flags = ["-XAtq", "-c", text, cluster.address(name)];
      return (await run(postgresProgram("psql"), flags, { maxBuffer: 1 << 26 })).stdout.trim();
    },
  };
  await cluster.start();
  return cluster;
}

/**
 * A way to a database. While it is `silent` no byte passes, and while it is `broken` nobody can
 * connect. `onSend` sees what a node sends, and may return true to keep it from going.
 */
export async function wireTo(cluster, name) {
  const folder = scratchFolder();
  const socketIn = (place) => `${place}/.s.PGSQL.${cluster.port}`;
  const sockets = new Set();
  const wire = {
    address: addressIn(folder, name, cluster.port),
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      Object.assign(wire, { silent: false, broken: false, onSend: null });
      wire.cut();
    },
  };
  const server = createServer((near) => {
    if (wire.broken) return near.destroy();
    const far = connect(socketIn(cluster.folder));
    near.on("data", (bytes) => wire.silent || wire.onSend?.(bytes, far) || far.write(bytes));
    far.on("data", (bytes) => wire.silent || near.write(bytes));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one.unref());
      one.on("error", () => {}).on("close", () => sockets.delete(one) && other.end());
    }
  });
  await once(server.listen(socketIn(folder)).unref(), "listening");
  return wire;
}
