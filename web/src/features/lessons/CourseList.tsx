import type { JSX } from "preact";
import { courseOf, loadCourse, taughtGames } from "../../games/courses";
import type { GameName } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import { useLoaded } from "../../lib/useLoaded";
import { GamePicture } from "../../shared/GamePicture";
import { Glyph } from "../../ui/Glyph";
import { Page } from "../../ui/Page";
import { courseSummary, courseTitle, type Words } from "./context";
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
        <a href={`learn/${game}`}>{courseTitle(game, words)}</a>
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
