/** /learn lists the courses, /learn/GAME opens one where it was left, and /learn/GAME/STEP at a step. */

import type { JSX } from "preact";
import { isGame } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import type { SectionProps } from "../../shared/section";
import { Problem } from "../../ui/Page";
import { CourseList } from "./CourseList";
import { CoursePage } from "./CoursePage";
import "./lessons.css";
import type english from "./messages/en";

export default function Section({ path, t: words }: SectionProps<typeof english>): JSX.Element {
  const [game, step] = path;
  if (!game) return <CourseList words={words} />;
  if (!isGame(game)) return <Problem text={t("noSuchPage")} />;
  return <CoursePage key={game} game={game} wanted={step} words={words} />;
}
