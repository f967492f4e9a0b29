/** After the last step: what is left to know, and a game against the weakest bot. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { familyOf } from "../../games/courses";
import { t } from "../../lib/i18n/locale";
import { preferences } from "../../lib/preferences";
import { GamePicture } from "../../shared/GamePicture";
import { Glyph } from "../../ui/Glyph";
import { createTable } from "../play/setup/SetupPage";
import { addressOf, type Lesson } from "./context";

function PlayBot({ lesson }: { lesson: Lesson }): JSX.Element {
  const { game } = lesson.course.setup;
  const [sending, setSending] = useState(false);
  async function play(): Promise<void> {
    setSending(true);
    const name = preferences.value.name.trim();
    await createTable(game, {
      game,
      seats: [[{ kind: "here", name }], [{ kind: "bot", level: 1 }]],
    });
    setSending(false);
  }
  return (
    <button
      type="button"
      class="button primary"
      data-lesson="play"
      disabled={sending}
      onClick={play}
    >
      <Glyph name="bot" />
      {lesson.words("end.play")}
    </button>
  );
}

export function Ending({ lesson }: { lesson: Lesson }): JSX.Element {
  const { course, done, words, text } = lesson;
  const { game } = course.setup;
  const skipped = course.steps.find(({ name }) => !done.includes(name));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class="lesson-end">
      <GamePicture name={game} />
      <h2 ref={heading} tabIndex={-1}>
        {words(skipped ? "end.early" : "end.title")}
      </h2>
      <p>{text("end")}</p>
      <PlayBot lesson={lesson} />
      <div class="chips">
        {skipped && (
          <a class="button" href={addressOf(lesson, skipped.name)}>
            {words("end.resume")}
          </a>
        )}
        <a class="button" href={`/rules/${game}`}>
          {t("rules")}
        </a>
        {familyOf(game).map((each) => (
          <a key={each} class="button" href={`/new/${each}`}>
            {t(each === game ? "newGame" : `game.${each}`)}
          </a>
        ))}
      </div>
    </section>
  );
}
