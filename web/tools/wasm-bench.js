/**
 * Runs `waggle bench` in the WebAssembly build, which it first brings up to date.
 * Usage: node web/tools/wasm-bench.js [--depth N]
 */

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const DEPTH_MAX = 60;

/** @param {string} path @returns {string} */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @param {string} message @param {number} status @returns {never} */
function fail(message, status) {
  console.error(`wasm-bench: ${message}`);
  process.exit(status);
}

/** @param {string[]} words @returns {number} 0 for the usual depth */
function readDepth(words) {
  if (words.length === 0) return 0;
  const depth = Number(/^--depth[ =](\d+)$/.exec(words.join(" "))?.[1]);
  if (depth >= 1 && depth <= DEPTH_MAX) return depth;
  return fail(`the one flag is --depth, with a number from 1 to ${DEPTH_MAX}`, 2);
}

/** The bench needs nothing from outside, so any call to an import is a fault.
 * @param {WebAssembly.Module} module @returns {WebAssembly.Imports} */
function refuseImports(module) {
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    imports[group][name] = () => fail(`the bench called ${group}.${name}`, 1);
  }
  return imports;
}

const depth = readDepth(process.argv.slice(2));
const build = spawnSync(inProject("scripts/build-wasm"), { stdio: "inherit" });
if (build.status !== 0) fail("scripts/build-wasm failed", 1);

const module = await WebAssembly.compile(readFileSync(inProject("build/wasm/waggle.wasm")));
const { exports } = await WebAssembly.instantiate(module, refuseImports(module));
exports._initialize();

const start = performance.now();
const nodes = Number(exports.bench(depth));
const seconds = (performance.now() - start) / 1000;
if (nodes < 0) fail("there is not enough memory", 1);
console.log(`${nodes} nodes ${Math.round(nodes / seconds)} nps`);
