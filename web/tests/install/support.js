/** Unpacks what scripts/package built, and runs commands on it. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../support/server.js";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** Runs a line of bash, with `values` as its variables. It must succeed; gives what it printed. */
export function run(line, values = {}) {
  const { status, stdout, stderr } = spawnSync("bash", ["-euo", "pipefail", "-c", line], {
    env: { ...process.env, root, ...values },
    encoding: "utf8",
  });
  assert.equal(status, 0, `${line}\n${stdout}${stderr}`);
  return stdout;
}

export function built(pattern) {
  const name = readdirSync(join(root, "build")).find((each) => pattern.test(each));
  assert.ok(name, "run scripts/package first");
  return join(root, "build", name);
}

/** Gives a new folder with the tarball's bin, lib and so on. */
export function unpackTarball() {
  const prefix = scratchFolder();
  run('tar -xzf "$tarball" -C "$prefix" --strip-components 1', {
    tarball: built(/^waggle-.*\.tar\.gz$/),
    prefix,
  });
  return prefix;
}
