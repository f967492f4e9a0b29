import type { JSX } from "preact";
import { Steps, useKeys } from "../../../ui/Steps";
import type { AnalysisContext } from "../context";
import { endOfLine, type Step } from "../tree";

/** The move in the same place of a neighbouring line, at the nearest fork. */
function across(step: Step, by: number): Step | undefined {
  for (let at = step; at.parent; at = at.parent) {
    const lines = at.parent.children;
    if (lines.length > 1) return lines.at((lines.indexOf(at) + by) % lines.length);
    if (at.main) break;
  }
  return undefined;
}

/** Left and right follow a line; up and down change to another, where there is one. */
export function TreeSteps({ context }: { context: AnalysisContext }): JSX.Element {
  const { step, tree, go } = context;
  const [above, below] = [across(step, -1), across(step, 1)];
  useKeys({ ArrowUp: above && (() => go(above)), ArrowDown: below && (() => go(below)) });
  const to = {
    first: tree.root,
    back: step.parent ?? step,
    next: step.children[0] ?? step,
    last: endOfLine(step),
  };
  return <Steps here={step} to={to} go={go} />;
}
