/** After the last step: what is left to know, and a game against the weakest bot. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { familyOf } from "../../games/courses";
import { t } from "../../lib/i18n/locale";
import { preferences } from "../../lib/preferences";
import { createTable } from "../../shared/createTable";
import { GamePicture } from "../../shared/GamePicture";
import { Button } from "../../ui/Button";
import { addressOf, type Lesson } from "./context";

function PlayBot({ lesson }: { lesson: Lesson }): JSX.Element {
  const { game } = lesson.course.setup;
  const backend = useBackend();
  const [sending, setSending] = useState(false);
  async function play(): Promise<void> {
    setSending(true);
    const name = preferences.value.name.trim();
    await createTable(backend, game, {
      game,
      seats: [[{ kind: "here", name }], [{ kind: "bot", level: 1 }]],
    });
    setSending(false);
  }
  return (
    <Button primary glyph="bot" data-lesson="play" disabled={sending} onClick={play}>
      {lesson.words("end.play")}
    </Button>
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
        {skipped && <Button href={addressOf(lesson, skipped.name)}>{words("end.resume")}</Button>}
        <Button href={`rules/${game}`}>{t("rules")}</Button>
        {familyOf(game).map((each) => (
          <Button key={each} href={`new/${each}`}>
            {t(each === game ? "newGame" : `game.${each}`)}
          </Button>
        ))}
      </div>
    </section>
  );
}
