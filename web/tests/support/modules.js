/** Gives tests the client's data and pure functions, with no build. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";

const loadPackage = createRequire(import.meta.url);
const loaded = new Map();

/** Runs a TypeScript module that imports nothing but its like, and packages. */
export function load(path) {
  if (loaded.has(path)) return loaded.get(path);
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const { outputText } = ts.transpileModule(readFileSync(`${path}.ts`, "utf8"), {
    compilerOptions,
  });
  const exports = {};
  new Function("exports", "require", outputText)(exports, (name) =>
    name.startsWith(".") ? load(join(dirname(path), name)) : loadPackage(name),
  );
  loaded.set(path, exports);
  return exports;
}
