/** Tries at one step. The server plays each move, and the step's goal judges what comes of it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Backend, Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { byLearner, type Course, lineOf, reaches, type Step } from "../../games/course";
import { playSound } from "../../lib/sound";
import { type Loaded, useLoaded } from "../../lib/useLoaded";
import type { Coded, LogEntry, Scene } from "../../protocol";

/** Long enough to see one's own move land. */
const REPLY_DELAY = 900;

export interface Outcome {
  verdict: "refused" | "missed" | "done";
  refusal?: Coded;
  /** The learner's move, and the position that is on show for it. */
  entry?: LogEntry;
  scene?: Scene;
}

export interface Attempt {
  scene: Loaded<Scene>;
  outcome: Outcome | null;
  /** The board takes no move until this one is taken back, or ever if it was right. */
  settled: boolean;
  /** The hint has been asked for. `hint` is its move, unless that is one to be refused. */
  hinted: boolean;
  hint: LogEntry | null;
  play(move: string, ...then: string[]): Promise<boolean>;
  askHint(): void;
  takeBack(): void;
}

async function judge(
  backend: Backend,
  course: Course,
  step: Step,
  move: string,
  then: string[] = [],
): Promise<Outcome> {
  try {
    const scene = await backend.request(
      "position",
      lineOf(course, step, move, then.map(byLearner)),
    );
    const verdict = reaches(step.goal, scene) ? "done" : "missed";
    return { verdict, scene, entry: scene.log.at(-1) };
  } catch (error) {
    const refusal = error as Refusal;
    return { verdict: refusal.code === step.goal.refusal ? "done" : "refused", refusal };
  }
}

/** The position after the scripted replies to a right move, once they are due. */
function useReplies(course: Course, step: Step, outcome: Outcome | null): Scene | null {
  const backend = useBackend();
  const [scene, setScene] = useState<Scene | null>(null);
  const move = outcome?.verdict === "done" ? outcome.entry?.text : undefined;
  useEffect(() => {
    if (!move || !step.replies) return;
    // The step is done already, so replies that do not come are no loss.
    const show = () =>
      backend
        .request("position", lineOf(course, step, move, step.replies))
        .then(setScene, () => {});
    const timer = setTimeout(show, REPLY_DELAY);
    return () => clearTimeout(timer);
  }, [move]);
  return scene;
}

export function useAttempt(course: Course, step: Step, onDone: () => void): Attempt {
  const backend = useBackend();
  const offline = backend.link.value === "offline";
  const start = useLoaded(() => backend.request("position", lineOf(course, step)), [offline]);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [hint, setHint] = useState<{ move: LogEntry | null } | null>(null);
  const replied = useReplies(course, step, outcome);
  const busy = useRef(false);
  const settled = outcome !== null && outcome.verdict !== "refused";

  async function play(move: string, ...then: string[]): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    const judged = await judge(backend, course, step, move, then);
    busy.current = judged.verdict !== "refused";
    setOutcome(judged);
    playSound(judged.verdict === "done" ? "score" : "refusal");
    if (judged.verdict === "done") onDone();
    return judged.scene !== undefined;
  }

  async function askHint(): Promise<void> {
    const { entry = null } = await judge(backend, course, step, step.answer);
    setHint({ move: entry });
    setOutcome((last) => (last?.verdict === "refused" ? null : last));
  }

  function takeBack(): void {
    busy.current = false;
    setOutcome(null);
  }

  return {
    scene: replied ?? outcome?.scene ?? start,
    outcome,
    settled,
    hinted: hint !== null,
    hint: settled ? null : (hint?.move ?? null),
    play,
    askHint,
    takeBack,
  };
}
