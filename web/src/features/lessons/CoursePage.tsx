/** A course: one of its steps or its end, and the list that leads to the others. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { courseOf, loadCourse, loadTexts } from "../../games/courses";
import type { GameName } from "../../games/registry";
import { locale, type Messages, t } from "../../lib/i18n/locale";
import { translator } from "../../lib/i18n/translate";
import { useTitle } from "../../lib/router";
import { useLoaded } from "../../lib/useLoaded";
import { Button } from "../../ui/Button";
import { Glyph } from "../../ui/Glyph";
import { Header, Loading, Problem } from "../../ui/Page";
import { addressOf, courseTitle, END, type Lesson, type Words } from "./context";
import { Ending } from "./Ending";
import { markDone, stepsDone } from "./progress";
import { StepPlayer } from "./StepPlayer";

function StepList({ lesson, current }: { lesson: Lesson; current: string }): JSX.Element {
  const { course, done, words, text } = lesson;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current
      ?.querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current]);
  const item = (name: string, mark: JSX.Element | number, title: string): JSX.Element => (
    <li key={name}>
      <a
        href={addressOf(lesson, name)}
        aria-current={name === current ? "step" : undefined}
        data-done={done.includes(name)}
      >
        <b aria-hidden="true">{done.includes(name) ? <Glyph name="check" /> : mark}</b>
        <span>{title}</span>
        {done.includes(name) && <span class="visually-hidden">{words("done")}</span>}
      </a>
    </li>
  );
  return (
    <nav class="lesson-steps" aria-label={words("steps")}>
      <ol ref={list}>
        {course.steps.map(({ name }, index) => item(name, index + 1, text(`${name}.title`)))}
        {item(END, <Glyph name="flag" />, words("end.step"))}
      </ol>
    </nav>
  );
}

function OpenCourse(props: {
  lesson: Lesson;
  wanted?: string;
  onDone(step: string): void;
}): JSX.Element {
  const { lesson, wanted } = props;
  const { steps } = lesson.course;
  // Doing the step that was found here must not move on to the next by itself.
  const current = useMemo(
    () => wanted || (steps.find(({ name }) => !lesson.done.includes(name))?.name ?? END),
    [wanted],
  );
  const step = steps.find(({ name }) => name === current);
  const title = courseTitle(lesson.game, lesson.words);
  const courses = lesson.words("courses");
  useTitle(step ? lesson.text(`${step.name}.title`) : null, title, t("section.learn"));
  return (
    <div class="table-page">
      <Header>
        <h1>{title}</h1>
        <Button quiet glyph="menu" href="learn" label={courses} />
      </Header>
      <main class="lesson">
        {step ? (
          <StepPlayer
            key={current}
            lesson={lesson}
            step={step}
            onDone={() => props.onDone(current)}
          />
        ) : (
          <Ending lesson={lesson} />
        )}
        <StepList lesson={lesson} current={current} />
      </main>
    </div>
  );
}

export function CoursePage(props: { game: GameName; wanted?: string; words: Words }): JSX.Element {
  const { game, wanted, words } = props;
  const { language } = locale.value;
  const [done, setDone] = useState(() => stepsDone(courseOf(game)));
  const loaded = useLoaded(async () => {
    const [course, texts] = await Promise.all([loadCourse(game), loadTexts(game, language)]);
    return { course, text: translator<Messages>(language, texts) };
  }, [language]);
  if (loaded === "loading") return <Loading />;
  if (loaded === "failed") return <Problem text={t("loadFailed")} />;
  if (wanted && wanted !== END && !loaded.course.steps.some(({ name }) => name === wanted))
    return <Problem text={t("noSuchPage")} />;
  const onDone = (step: string): void => {
    markDone(courseOf(game), step);
    setDone(stepsDone(courseOf(game)));
  };
  return <OpenCourse lesson={{ ...loaded, game, done, words }} wanted={wanted} onDone={onDone} />;
}
