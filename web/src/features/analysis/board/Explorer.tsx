/** The explorer's place beside the board. The library draws it. */

import type { JSX } from "preact";
import { games } from "../../../games/registry";
import type { ExplorerProps } from "../../../shared/explorer";
import { FeaturePart } from "../../../shared/FeaturePart";
import type { AnalysisContext } from "../context";
import { logUpTo, type Step } from "../tree";

const PREFERRED_MAX = 100;

export function Explorer(props: {
  context: AnalysisContext;
  step: Step;
  play(move: string): void;
  draw: ExplorerProps["draw"];
}): JSX.Element | null {
  const { step } = props;
  const { name, analysis } = props.context;
  if (!games[name].explored) return null;
  const plies = logUpTo(step).map(({ text }) => text);
  const given: ExplorerProps = {
    line: { game: name, seats: analysis.players.length, options: analysis.options, plies },
    prefer: step.children.slice(0, PREFERRED_MAX).flatMap(({ head }) => head.entry?.text ?? []),
    play: props.play,
    draw: props.draw,
  };
  return <FeaturePart part="library/Explorer" {...given} />;
}
