/** The courses as data, for the tests that check them and those that take them. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";

const source = fileURLToPath(new URL("../src", import.meta.url));
const folder = join(source, "games");

export const { lineOf, reaches } = load(join(source, "games/course"));
export const { languages } = load(join(source, "lib/i18n/translate"));

export const courses = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, "course")))
    .map((name) => [name, load(join(folder, name, "course/steps")).default]),
);

export const textsOf = (name, language) =>
  load(join(folder, name, "course/messages", language)).default;
export const sectionWords = (language) =>
  load(join(source, "features/lessons/messages", language)).default;

/** The six ways that a Honeycombs tile can lie, or fewer if some are alike. */
export function turnsOf(face) {
  return [...new Set([...face].map((_, index) => face.slice(index) + face.slice(0, index)))];
}
