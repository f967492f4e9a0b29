/** The courses. Each is in its games' folder, and is loaded only when it is needed. */

import type { Messages } from "../lib/i18n/locale";
import type { Language } from "../lib/i18n/translate";
import type { Course } from "./course";
import { type GameName, gameNames, games, load } from "./registry";

const courses = import.meta.glob<Course>("./*/course/steps.ts", { import: "default" });
const catalogs = import.meta.glob<Messages>("./*/course/messages/*.ts", { import: "default" });

export const courseOf = (game: GameName): string => games[game].folder;

/** The games that share this one's course, itself included. */
export function familyOf(game: GameName): GameName[] {
  return gameNames.filter((other) => courseOf(other) === courseOf(game));
}

/** One game for each course. */
export const taughtGames = gameNames.filter((game) => familyOf(game)[0] === game);

export function loadCourse(game: GameName): Promise<Course> {
  return load(courses, `./${courseOf(game)}/course/steps.ts`);
}

export function loadTexts(game: GameName, language: Language): Promise<Messages> {
  return load(catalogs, `./${courseOf(game)}/course/messages/${language}.ts`);
}
