/** Reading what `waggle puzzles` writes, as people save it. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { program } from "./support/server.js";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const [{ text: code }] = buildSync({
  entryPoints: [path("../src/features/puzzles/hive/file.ts")],
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { readPuzzleFile } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const read = (file) => readPuzzleFile(Buffer.from(file));
const puzzlesIn = (file) => read(file).map(({ puzzle }) => puzzle);

const shipped = readFileSync(path("../../src/puzzles/puzzles.tsv"), "utf8");
const rows = shipped
  .trim()
  .split("\n")
  .filter((_, index) => index % 100 === 0)
  .map((row) => row.split("\t"));
const expected = rows.map(([, , difficulty, themes, solution, position]) => ({
  position,
  solution: solution.split(";"),
  difficulty: Number(difficulty),
  themes: themes === "-" ? [] : themes.split(","),
}));
const lines = (write) => rows.map(write).join("\r\n");
const quoted = (cells, by) => cells.map((cell) => `"${cell}"`).join(by);

test("both forms that the command writes give the same puzzles", () => {
  const input = `${expected[0].position};${expected[0].solution}`;
  const mine = (...flags) =>
    execFileSync(program, ["puzzles", "-", ...flags], { input, stdio: "pipe" });
  const puzzles = puzzlesIn(mine());
  assert(puzzles.length && puzzles.every(Boolean));
  assert.deepEqual(puzzlesIn(mine("--json")), puzzles);
});

for (const [name, file] of Object.entries({
  "as it is": lines((cells) => cells.join("\t")),
  "from PowerShell": Buffer.from(`\ufeff${lines((cells) => cells.join("\t"))}`, "utf16le"),
  "copied from a terminal": lines((cells) => cells.join("   ")),
  "with semicolons and grouped numbers": lines((cells) =>
    quoted(
      cells.map((cell, at) => (at === 2 ? Number(cell).toLocaleString("de") : cell)),
      ";",
    ),
  ),
  "with its columns named and moved": `Position,Solution,Themes,Difficulty\n,,,\n${lines((cells) => quoted([...cells].reverse(), ","))}`,
  "as a list of JSON": JSON.stringify(expected, null, 2),
}))
  test(`a file ${name} is read`, () => assert.deepEqual(puzzlesIn(file), expected));

test("a line that is no puzzle is told by its number, and the rest are read", () => {
  const [first, second] = rows.map((cells) => cells.join("\t"));
  const file = [first, "", "2 games, 1 puzzle.", first.slice(0, 20), '{"id":', second].join("\n");
  assert.deepEqual(
    read(file).map(({ line, puzzle }) => [line, !!puzzle]),
    [
      [1, true],
      [3, false],
      [4, false],
      [5, false],
      [6, true],
    ],
  );
});
