/** The shipped puzzles, the shortest and easiest first. */

import { readFileSync } from "node:fs";

const file = new URL("../../../src/puzzles/puzzles.tsv", import.meta.url);

export const shipped = readFileSync(file, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"))
  .map(([id, length, , themes]) => ({ id, length: Number(length), themes: themes.split(",") }));
