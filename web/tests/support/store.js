/**
 * Where a test's server keeps its data: SQLite, or under `scripts/postgres run` PostgreSQL, in
 * which each data folder stands for a database.
 */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";

const cluster = process.env.WAGGLE_POSTGRES;
export const onPostgres = Boolean(cluster);

/** The options of a test that is about SQLite's files. */
export const sqliteOnly = { skip: onPostgres && "it is about SQLite's files" };

const output = (command, flags) =>
  String(execFileSync(command, flags, { maxBuffer: 1 << 26, stdio: "pipe" })).trim();

export const addressIn = (folder, name, port = 5432) =>
  `postgresql://waggle@/${name}?host=${folder}&port=${port}`;

let programs;

/** Debian's `psql` on the path is a script that takes longer to find the real one than that to run. */
export function postgresProgram(name) {
  programs ??= output("pg_config", ["--bindir"]);
  return `${programs}/${name}`;
}

const psql = (address, text) =>
  output(postgresProgram("psql"), ["-XAtq", "-v", "ON_ERROR_STOP=1", "-c", text, address]);

const databases = new Map();

/** The flags that have a server use a folder's data. What SQLite has there is migrated first. */
export function storeFlags(data, program) {
  if (!onPostgres) return ["--data", data];
  if (!databases.has(data)) {
    const name = `test_${createHash("sha1").update(data).digest("hex")}`;
    const address = addressIn(cluster, name);
    psql(addressIn(cluster, "postgres"), `CREATE DATABASE ${name}`);
    if (existsSync(`${data}/waggle.db`))
      output(program, ["migrate", "--data", data, "--database", address]);
    databases.set(data, address);
  }
  return ["--database", databases.get(data)];
}

/** Runs SQL on a server's store. Rows come a line each, with `|` between their columns. */
export function sql({ data }, text) {
  return databases.has(data)
    ? psql(databases.get(data), text)
    : output("sqlite3", ["-cmd", ".timeout 5000", `${data}/waggle.db`, text]);
}

/** All that a server has stored, as text. */
export function dump({ data }) {
  return databases.has(data)
    ? output(postgresProgram("pg_dump"), [databases.get(data)])
    : sql({ data }, ".dump");
}
