/** What the status line says in the course of a puzzle. */

import type { HiveMove, Words as HiveWords } from "../../../games/hive/model";
import { pieceName } from "../../../games/hive/words";
import { dateOf, type Status, type Words } from "../Layout";
import type { Course, Posed } from "./useSolving";

export interface Occasion {
  puzzle: Posed;
  /** Of a daily puzzle. */
  day?: number;
  /** It has had a result before, so it cannot move the level. */
  repeated: boolean;
}

export function nextMove({ scene, rest }: Course): HiveMove | undefined {
  return scene.moves.find(({ text }) => text === rest[0]) as HiveMove | undefined;
}

function prompt({ day, repeated }: Occasion, course: Course, t: Words, hive: HiveWords): string {
  const piece = course.hints ? nextMove(course)?.piece : undefined;
  if (piece) return t("hint.piece", { piece: pieceName(piece, hive) });
  if (course.played.length) return t("movesLeft", { count: Math.ceil(course.rest.length / 2) });
  const task = t(repeated ? "repeated" : "task");
  return day === undefined ? task : `${dateOf(day)} · ${task}`;
}

export function statusOf(occasion: Occasion, course: Course, t: Words, hive: HiveWords): Status {
  const { length, difficulty, themes, start } = occasion.puzzle;
  const { phase, played, line } = course;
  const about = [t("difficulty", { difficulty }), ...themes.map((theme) => t(`theme.${theme}`))];
  if (phase === "solved") return { headline: t("solved"), detail: about.join(" · "), tone: "good" };
  if (phase === "shown") return { headline: t("shown"), detail: about.join(" · ") };
  if (phase === "slower" || phase === "unproved")
    return { headline: t(phase), detail: t(`${phase}.detail`) };
  if (phase === "wrong") {
    const detail = t(line.length > played.length + 1 ? "wrong.escape" : "wrong.over");
    return { headline: t("wrong"), detail, tone: "bad" };
  }
  const detail = phase === "checking" ? t("checking") : prompt(occasion, course, t, hive);
  if (played.length && phase === "solving") return { headline: t("right"), detail, tone: "good" };
  return {
    headline: t(start.plies.length % 2 ? "goal.black" : "goal.white", { count: length }),
    detail,
  };
}
