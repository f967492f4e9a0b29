import type { JSX } from "preact";
import type { GameName } from "../games/registry";
import { t } from "../i18n/locale";
import { Page } from "../shell/Frame";
import { Glyph } from "../shell/Glyph";
import { GamePicture } from "../shell/pages/GamePicture";
import { useLoaded } from "../shell/useLoaded";
import { courseSummary, courseTitle, type Words } from "./context";
import { courseOf, loadCourse, taughtGames } from "./library";
import { stepsDone } from "./progress";

function Progress(props: { game: GameName; done: string[]; words: Words }): JSX.Element | null {
  const course = useLoaded(() => loadCourse(props.game), []);
  if (typeof course === "string") return null;
  const total = course.steps.length;
  const count = course.steps.filter(({ name }) => props.done.includes(name)).length;
  return (
    <span>
      {count === total && <Glyph name="check" />}
      {props.words("progress", { count, total })}
    </span>
  );
}

function CourseCard({ game, words }: { game: GameName; words: Words }): JSX.Element {
  const done = stepsDone(courseOf(game));
  return (
    <li class="game-card">
      <GamePicture name={game} />
      <h2>
        <a href={`/learn/${game}`}>{courseTitle(game, words)}</a>
      </h2>
      <p>{courseSummary(game, words)}</p>
      <div class="game-card-foot">
        {done.length ? <Progress game={game} done={done} words={words} /> : words("length")}
      </div>
    </li>
  );
}

export function CourseList({ words }: { words: Words }): JSX.Element {
  return (
    <Page title={t("section.learn")}>
      <div class="hero">
        <h1>{words("title")}</h1>
        <p>{words("subtitle")}</p>
      </div>
      <ul class="game-cards lesson-cards">
        {taughtGames.map((game) => (
          <CourseCard key={game} game={game} words={words} />
        ))}
      </ul>
    </Page>
  );
}
