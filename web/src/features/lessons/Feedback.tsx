/** What the lesson says about a try: why it was refused, what it missed, or what it did and scored. */

import type { JSX } from "preact";
import { LEARNER, type Step } from "../../games/course";
import { signed } from "../../lib/i18n/locale";
import type { Note } from "../../protocol";
import { inWords, type Wording } from "../../ui/coded";
import { Glyph } from "../../ui/Glyph";
import type { Lesson } from "./context";
import type { Attempt } from "./useAttempt";

/** The learner's own points; or, where a move scores only for others, theirs. */
function Points({ notes, wording }: { notes: Note[]; wording: Wording }): JSX.Element | null {
  const scoring = notes.filter(({ points }) => points !== 0);
  const own = scoring.filter(({ seat }) => seat === LEARNER);
  if (!scoring.length) return null;
  return (
    <ul class="lesson-points">
      {(own.length ? own : scoring).map((note, index) => (
        <li key={index}>
          {!own.length && `${wording.names?.[note.seat ?? LEARNER]}: `}
          {inWords("note", note, wording)} <b>{signed(note.points)}</b>
        </li>
      ))}
    </ul>
  );
}

export function Feedback(props: {
  lesson: Lesson;
  step: Step;
  attempt: Attempt;
  wording: Wording;
}): JSX.Element | null {
  const { lesson, step, attempt, wording } = props;
  const { outcome, hinted } = attempt;
  if (!outcome && !hinted) return null;
  const kind = outcome?.verdict ?? "hint";
  const hint = lesson.text(`${step.name}.hint`);
  const sentences = {
    hint: [hint],
    refused: [],
    missed: [lesson.words("missed"), hint],
    done: [lesson.text(`${step.name}.done`)],
  }[kind];
  const reason = outcome?.refusal && inWords("refusal", outcome.refusal, wording);
  return (
    <div class="lesson-feedback" data-kind={kind}>
      <Glyph
        name={({ hint: "hint", refused: "warning", missed: "undo", done: "check" } as const)[kind]}
      />
      <p class="sentence">{[reason, ...sentences].filter(Boolean).join(" ")}</p>
      <Points notes={outcome?.entry?.notes ?? []} wording={wording} />
    </div>
  );
}
