/** The WebAssembly build searches as the program does, and asks little of its host. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { program } from "./support/server.js";

const tool = fileURLToPath(new URL("../tools/wasm-bench.js", import.meta.url));
const DOWNLOAD_MAX = 900_000;

/** wasi-libc's snprintf links the last three, and never calls them. */
const WASI_ALLOWED = ["clock_time_get", "fd_close", "fd_seek", "fd_write"];

/** @param {string} command @param {string[]} words @returns {string} */
function nodesOf(command, ...words) {
  const line = execFileSync(command, [...words, "--depth", "6"], { encoding: "utf8" });
  assert.match(line, /^[1-9]\d* nodes \d+ nps\n$/);
  return line.split(" ")[0];
}

test("the bench counts the same nodes in WebAssembly", () => {
  assert.equal(nodesOf(process.execPath, tool), nodesOf(program, "bench"));
});

test("wasm-bench refuses a depth that the engine does not have", () => {
  for (const depth of ["0", "61", "deep"]) {
    const { status, stderr } = spawnSync(process.execPath, [tool, "--depth", depth]);
    assert.equal(status, 2);
    assert.match(String(stderr), /from 1 to 60/);
  }
});

test("the module is small, and asks WASI for no files, arguments or exit", () => {
  execFileSync(fileURLToPath(new URL("../../scripts/build-wasm", import.meta.url)));
  const bytes = readFileSync(new URL("../../build/wasm/waggle.wasm", import.meta.url));
  const wasi = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter(
    ({ module, name }) => module.startsWith("wasi") && !WASI_ALLOWED.includes(name),
  );
  assert.deepEqual(wasi, []);
  const size = gzipSync(bytes).length;
  assert(size < DOWNLOAD_MAX, `it is ${size} bytes gzipped`);
});
