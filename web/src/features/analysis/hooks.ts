/** Following a reader who steps faster than the server, or the address bar, may be asked. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { currentPath, urlOf, useAddressChange } from "../../lib/router";
import type { Position } from "../../protocol";
import { ROOT } from "../../protocol";
import { showRefusal } from "../../ui/Toast";
import type { Session } from "./session";
import { endOfLine, type Step, type Tree } from "./tree";

/** Half of the server's 30 requests a second. */
const VISIT_GAP = 66;
/** Safari refuses more than 100 changes of the address in 30 seconds. */
const ADDRESS_GAP = 320;
const POSITIONS_KEPT = 300;
/** The root's name in an address, since one with no name means the end of the game. */
const START = "start";

/** Follows a value at once, but then no oftener than every `gap` milliseconds. */
function usePaced<T>(value: T, gap: number): T {
  const [, redraw] = useState({});
  const last = useRef({ value, at: -gap }).current;
  const wait = last.at + gap - performance.now();
  if (value !== last.value && wait <= 0) Object.assign(last, { value, at: performance.now() });
  useEffect(() => {
    if (value === last.value) return;
    const timer = setTimeout(() => redraw({}), wait);
    return () => clearTimeout(timer);
  });
  return last.value;
}

/** Runs a long request for as long as the inputs stay the same, and shows any refusal. */
export function useTask(
  task: ((signal: AbortSignal) => Promise<unknown>) | null,
  inputs: unknown[],
  { delay = 0, onRefusal }: { delay?: number; onRefusal?(): void } = {},
): void {
  useEffect(() => {
    if (!task) return;
    const stop = new AbortController();
    const refused = (refusal: Refusal): void => {
      if (stop.signal.aborted) return;
      showRefusal(refusal);
      onRefusal?.();
    };
    const run = () => task(stop.signal).catch(refused);
    const timer = setTimeout(run, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [!task, ...inputs]);
}

export interface Visit {
  step: Step;
  position: Position;
}

/** The position at a step. Until that has come, the last one stays, with its own step. */
export function useVisit(session: Session, step: Step, viewer?: number): Visit | null {
  const known = useMemo(() => new Map<string, Position>(), []);
  const [arrived, setArrived] = useState<Visit | null>(null);
  const shown = useRef({ visit: arrived, arrived }).current;
  const key = `${viewer} ${step.end}`;
  const wanted = useMemo(() => ({ key, step, viewer }), [key]);
  const asked = usePaced(wanted, VISIT_GAP);
  const waiting = useRef(false);
  useEffect(() => {
    // One at a time, so that a slow line builds up no queue.
    if (waiting.current || known.has(asked.key)) return;
    waiting.current = true;
    session
      .visit(asked.step.end, asked.viewer)
      .finally(() => {
        waiting.current = false;
      })
      .then((position) => {
        if (known.size >= POSITIONS_KEPT) known.clear();
        known.set(asked.key, position);
        setArrived({ step: asked.step, position });
      }, showRefusal);
  }, [asked, arrived]);

  const position = known.get(key);
  if (position) shown.visit = { step, position };
  else if (arrived !== shown.arrived) shown.visit = arrived;
  shown.arrived = arrived;
  return shown.visit;
}

export function linkTo(analysis: string, step: Step): string {
  return urlOf(`analysis/${analysis}#${step.head.id || START}`);
}

/** The step on show, which the address follows. */
export function useCursor(
  analysis: string,
  tree: Tree,
  onLost: () => void,
): [Step, (node: string) => void] {
  const addressed = (): string => {
    const hash = location.hash.slice(1);
    const named = tree.steps.get(hash === START ? ROOT : hash);
    if (hash && !named) onLost();
    return (hash && named ? named : endOfLine(tree.root)).head.id;
  };
  const [node, go] = useState(addressed);
  const step = tree.steps.get(node) ?? tree.root;
  const isHere = (): boolean => currentPath().startsWith("analysis/");
  useAddressChange(() => currentPath() === `analysis/${analysis}` && go(addressed()));
  const link = usePaced(linkTo(analysis, step), ADDRESS_GAP);
  useLayoutEffect(() => {
    if (isHere()) history.replaceState(null, "", link);
  }, [link]);
  return [step, go];
}
