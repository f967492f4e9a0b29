/** Gives tests the client's data and pure functions, with no build. */

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

/** Runs a TypeScript module that imports nothing but its like. */
export function load(path) {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const { outputText } = ts.transpileModule(readFileSync(`${path}.ts`, "utf8"), {
    compilerOptions,
  });
  const exports = {};
  new Function("exports", "require", outputText)(exports, (name) =>
    load(join(dirname(path), name)),
  );
  return exports;
}
