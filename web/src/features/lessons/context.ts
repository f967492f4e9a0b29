import type { Course } from "../../games/course";
import { courseOf } from "../../games/courses";
import type { GameName } from "../../games/registry";
import type { Messages } from "../../lib/i18n/locale";
import type { Translate } from "../../lib/i18n/translate";
import type english from "./messages/en";

export type Words = Translate<typeof english>;

/** A course that is open. */
export interface Lesson {
  /** The game in its address. */
  game: GameName;
  course: Course;
  done: string[];
  /** The section's words, and the course's own. */
  words: Words;
  text: Translate<Messages>;
}

/** The page after the last step. */
export const END = "end";

export function addressOf({ game }: Lesson, step = END): string {
  return `learn/${game}/${step}`;
}

export function courseTitle(game: GameName, words: Words): string {
  return words(`course.${courseOf(game)}` as keyof typeof english);
}

export function courseSummary(game: GameName, words: Words): string {
  return words(`about.${courseOf(game)}` as keyof typeof english);
}
