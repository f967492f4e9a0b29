/** One step: what to do, the real board to do it on, and the one button that is needed next. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LoadedGame } from "../../board/contract";
import { PositionBoard } from "../../board/PositionBoard";
import { LEARNER, type Step } from "../../games/course";
import { useGame } from "../../games/useGame";
import { t } from "../../lib/i18n/locale";
import { seatNames } from "../../lib/names";
import { preferences } from "../../lib/preferences";
import { navigate } from "../../lib/router";
import type { Loaded } from "../../lib/useLoaded";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/Page";
import { addressOf, type Lesson } from "./context";
import { Feedback } from "./Feedback";
import { type Attempt, useAttempt } from "./useAttempt";

function namesAt(seats: number): string[] {
  const learner = { names: [preferences.value.name], bot: 0 };
  const rival = { names: [], bot: 1 };
  return seatNames(
    Array.from({ length: seats }, (_, seat) => (seat === LEARNER ? learner : rival)),
  );
}

function Stage(props: {
  game: Loaded<LoadedGame>;
  step: Step;
  attempt: Attempt;
  names: string[];
}): JSX.Element {
  const { game, attempt } = props;
  const { scene, hint } = attempt;
  if (game === "failed" || scene === "failed") return <p class="loading">{t("loadFailed")}</p>;
  if (game === "loading" || scene === "loading") return <Loading />;
  return (
    <>
      <PositionBoard
        game={game}
        scene={props.step.name}
        position={scene}
        log={scene.log}
        names={props.names}
        near={LEARNER}
        hint={hint}
        play={attempt.settled ? undefined : attempt.play}
      />
      <p class="visually-hidden" role="status">
        {hint && game.module.describe(hint, game.t)}
      </p>
    </>
  );
}

function Action(props: { lesson: Lesson; attempt: Attempt; next: string }): JSX.Element {
  const { lesson, attempt } = props;
  const { settled, outcome } = attempt;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (settled) button.current?.focus();
  }, [settled]);
  const actions = {
    hint: { label: t("hint"), run: attempt.askHint },
    undo: { label: lesson.words("retry"), run: attempt.takeBack },
    next: { label: lesson.words("next"), run: () => navigate(props.next) },
  };
  const name = settled ? (outcome?.verdict === "done" ? "next" : "undo") : "hint";
  return (
    <Button
      primary={settled}
      class="lesson-action"
      glyph={name}
      buttonRef={button}
      data-lesson={name}
      onClick={actions[name].run}
    >
      {actions[name].label}
    </Button>
  );
}

export function StepPlayer(props: { lesson: Lesson; step: Step; onDone(): void }): JSX.Element {
  const { lesson, step } = props;
  const { course, text } = lesson;
  const setup = { ...course.setup, ...step.setup };
  const game = useGame(setup.game);
  const attempt = useAttempt(course, step, props.onDone);
  const names = namesAt(setup.seats);
  const catalog = typeof game === "string" ? undefined : game.catalog;
  const index = course.steps.indexOf(step);
  const heading = useRef<HTMLHeadingElement>(null);
  // Each try starts from the task, which a screen reader then reads, and the board is next.
  useEffect(() => {
    if (!attempt.settled) heading.current?.focus();
  }, [attempt.settled]);
  return (
    <>
      <section class="lesson-coach" data-step={step.name} data-settled={attempt.settled}>
        <h2 ref={heading} tabIndex={-1} aria-describedby="lesson-task">
          {text(`${step.name}.title`)}
          <small>{lesson.words("step", { number: index + 1, total: course.steps.length })}</small>
        </h2>
        <p id="lesson-task" class="lesson-task">
          {text(`${step.name}.task`)}
        </p>
        <div role="status">
          <Feedback lesson={lesson} step={step} attempt={attempt} wording={{ catalog, names }} />
        </div>
      </section>
      <div class="table-stage">
        <Stage game={game} step={step} attempt={attempt} names={names} />
      </div>
      <Action
        lesson={lesson}
        attempt={attempt}
        next={addressOf(lesson, course.steps[index + 1]?.name)}
      />
    </>
  );
}
