/** The course of one puzzle: moves, the answers to them, hints, and looking through a line. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import { CANCELLED } from "../../../backend/backend";
import { useBackend } from "../../../backend/context";
import { withRetries } from "../../../backend/retry";
import { playSound } from "../../../lib/sound";
import type { Judgement, Puzzle, Scene } from "../../../protocol";
import type { Wording } from "../../../ui/coded";
import { showRefusal } from "../../../ui/Toast";
import { recordOwn } from "./own";
import { type Result, record } from "./progress";

/** A move stays on the board this long before the next, so that the eye can follow. */
const BEAT = 600;

/** One from the player's own file has its GameString, by which it is asked about. */
export type Posed = Puzzle & { position?: string };

export interface Course {
  phase: "solving" | "checking" | "slower" | "unproved" | "wrong" | "solved" | "shown";
  /** The right moves so far, with their defences; and a way to the win from there. */
  played: string[];
  rest: string[];
  /** What can be stepped through, from the puzzle's start, and how much of it `scene` has. */
  line: string[];
  step: number;
  scene: Scene;
  /** The first names the piece, and the second shows the move. */
  hints: number;
  levelChange: number;
}

export interface Solving extends Course {
  play(move: string): Promise<boolean>;
  hint(): void;
  retry(): void;
  reveal(): void;
  stepTo(step: number): void;
}

const beat = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, BEAT));

export function useSolving(puzzle: Posed, first: Scene, wording: Wording): Solving {
  const backend = useBackend();
  const [course, setCourse] = useState<Course>({
    phase: "solving",
    played: [],
    rest: puzzle.solution,
    line: [],
    step: 0,
    scene: first,
    hints: 0,
    levelChange: 0,
  });
  const { played, rest } = course;
  const change = (fields: Partial<Course>): void => setCourse((old) => ({ ...old, ...fields }));

  // Whatever the player does ends what was still being played out.
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  async function run(job: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    running.current?.abort();
    running.current = new AbortController();
    try {
      await job(running.current.signal);
      return true;
    } catch (refusal) {
      if (refusal !== CANCELLED) showRefusal(refusal as Refusal, wording);
      return false;
    }
  }

  async function show(signal: AbortSignal, step: number, next: Partial<Course>): Promise<void> {
    const plies = [...puzzle.start.plies, ...(next.line ?? course.line).slice(0, step)];
    const viewer = first.viewer ?? 0;
    const scene = await backend.request("position", { ...puzzle.start, plies, viewer }, { signal });
    change({ ...next, step, scene });
    playSound(next.phase === "solved" ? "win" : "move");
  }

  const settled = useRef(false);
  function settle(result: Result): void {
    if (puzzle.position && !settled.current) recordOwn(puzzle.id, result === "solved");
    settled.current = true;
    const levelChange = puzzle.position ? 0 : record(puzzle, result);
    if (levelChange) change({ levelChange });
  }

  async function answer(signal: AbortSignal, { verdict, line }: Judgement): Promise<void> {
    const reached = [...played, ...line.slice(0, 2)];
    const right = verdict === "right";
    const won = right && line.length <= 2;
    if (won) settle("solved");
    else if (!right) settle(verdict === "slower" ? "neutral" : "failed");
    if (line.length > 1) await beat();
    const next: Partial<Course> = right
      ? { phase: won ? "solved" : "solving", played: reached, rest: line.slice(2), hints: 0 }
      : { phase: verdict };
    await show(signal, reached.length, { ...next, line: right ? reached : [...played, ...line] });
  }

  async function play(move: string): Promise<boolean> {
    const line = [...played, move];
    const judged = await run(async (signal) => {
      await show(signal, line.length, { phase: "checking", line });
      const { id, position, length } = puzzle;
      const attempt = {
        ...(position ? { position, length } : { puzzle: id }),
        plies: played,
        move,
      };
      await answer(
        signal,
        await withRetries(backend, () => backend.request("attempt", attempt, { signal }), signal),
      );
    });
    // A move that could not be judged is taken back, and counts for nothing.
    if (!judged) change({ phase: "solving", line: played, step: course.step, scene: course.scene });
    return judged;
  }

  async function playOut(signal: AbortSignal): Promise<void> {
    const line = [...played, ...rest];
    for (let step = played.length; step <= line.length; step++) {
      await show(signal, step, { phase: "shown", line });
      settle("failed");
      await beat();
    }
  }

  return {
    ...course,
    play,
    hint() {
      settle("neutral");
      change({ hints: course.hints + 1 });
    },
    retry: () => run((signal) => show(signal, played.length, { phase: "solving", line: played })),
    reveal: () => run(playOut),
    stepTo: (step) => run((signal) => show(signal, step, {})),
  };
}
