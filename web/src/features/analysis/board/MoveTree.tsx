/** The main line in rows, with comments and variations between them. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { labelOf } from "../../../board/narration";
import { t } from "../../../lib/i18n/locale";
import type { ReviewedPly } from "../../../protocol";
import { isPaired, MoveColumns, MoveDetails, REACH, useFollowing } from "../../../shared/moveList";
import type { AnalysisContext } from "../context";
import { nextInLine, type Step } from "../tree";
import { GLYPHS, MARKS } from "../words";
import { proseOf } from "./comments";

interface Props {
  context: AnalysisContext;
  /** By node. */
  verdicts?: Map<string, ReviewedPly>;
}

type StepProps = Props & { step: Step };

export function stepLabel(context: AnalysisContext, { head, parent }: Step): string {
  if (head.entry) return labelOf(context, head.entry);
  if (!parent) return context.w("start");
  return parent.head.entry?.roundOver
    ? context.w("newDeal")
    : context.w("drawn", { ply: head.text });
}

const inReach = (context: AnalysisContext, step: Step): boolean =>
  Math.abs(step.number - context.step.number) <= REACH;

function buttonFor({ context, step }: StepProps): JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  const stop = context.step.parent ? context.step : context.step.children[0];
  return {
    "aria-current": step === context.step,
    tabIndex: step === stop ? 0 : -1,
    onClick: () => context.go(step),
  };
}

function Label({ context, step, verdicts }: StepProps): JSX.Element {
  const { glyph, id } = step.head;
  const judged = verdicts?.get(id);
  const verdict = judged?.forced ? undefined : judged?.verdict;
  const mark = verdict && (MARKS[verdict] ?? (verdict === "best" ? "★" : "✓"));
  const sign = GLYPHS[glyph] ?? `$${glyph}`;
  return (
    <span class="move-text">
      {stepLabel(context, step)}
      {sign && sign !== mark && ` ${sign}`}
      {verdict && (
        <span
          class="verdict-mark"
          data-verdict={verdict}
          role="img"
          aria-label={context.w(`verdict.${verdict}`)}
          title={context.w(`verdict.${verdict}`)}
        >
          {mark}
        </span>
      )}
    </span>
  );
}

function commentOn({ head, draws }: Step): string {
  const ofDraws = draws.flatMap(({ preface, comment }) => [preface, comment]);
  return [head.comment, ...ofDraws].filter(Boolean).join("\n");
}

function Comment({ text }: { text: string }): JSX.Element | null {
  const said = proseOf(text);
  return said ? <span class="move-comment">{said}</span> : null;
}

/** The lines that could be played in a step's place, and those that go on from the game's end. */
function variationsAt(step: Step): Step[] {
  const siblings = step.parent && nextInLine(step.parent) === step ? step.parent.children : [];
  return [...siblings.slice(1), ...(nextInLine(step) ? [] : step.children)];
}

function Variations(props: StepProps): JSX.Element {
  return (
    <>
      {variationsAt(props.step).map((first) => (
        <Variation key={first.head.id} {...props} step={first} />
      ))}
    </>
  );
}

function Variation(props: StepProps): JSX.Element {
  const line: Step[] = [];
  for (let step: Step | undefined = props.step; step; step = nextInLine(step))
    if (inReach(props.context, step)) line.push(step);
  return (
    <div class="variation" role="group" aria-label={props.context.w("variation")}>
      {line.map((step) => [
        <Comment key="preface" text={step.head.preface} />,
        <button key="move" type="button" class="variation-move" {...buttonFor({ ...props, step })}>
          {step.head.entry && <span class="move-number">{step.number}. </span>}
          <Label {...props} step={step} />
        </button>,
        <Comment key="comment" text={commentOn(step)} />,
        <Variations key="variations" {...props} step={step} />,
      ])}
    </div>
  );
}

function Row(props: StepProps): JSX.Element {
  const { context, step } = props;
  const { id, entry, preface } = step.head;
  const button = buttonFor(props);
  // A step changes two rows of some hundreds, and a held key makes thirty steps a second.
  const row = useMemo(
    () => (
      <button type="button" class="move-row" {...button}>
        <span class="move-number">{entry && step.number}</span>
        <Label {...props} />
        {entry && <MoveDetails table={context} entry={entry} />}
      </button>
    ),
    [
      step,
      button["aria-current"],
      button.tabIndex,
      props.verdicts?.get(id),
      context.game,
      context.w,
    ],
  );
  return (
    <li data-seat={entry?.actor} data-round-over={entry?.roundOver}>
      <Comment text={preface} />
      {step.parent && row}
      <Comment text={commentOn(step)} />
      <Variations {...props} />
    </li>
  );
}

export function MoveTree(props: Props): JSX.Element {
  const { tree, step, w, info, names } = props.context;
  const list = useFollowing([step]);
  if (!tree.root.children.length && !proseOf(commentOn(tree.root)))
    return <p class="move-list empty">{info.analysed ? w("playToBegin") : t("noMoves")}</p>;
  const shown = tree.mainLine.filter((each) => inReach(props.context, each));
  // A long variation is reached through the row that it hangs from, however far back that is.
  let first = step;
  while (first.parent && !first.parent.main) first = first.parent;
  const anchor =
    first.main || !first.parent ? undefined : (nextInLine(first.parent) ?? first.parent);
  const paired = isPaired(names, info);
  return (
    <>
      {paired && <MoveColumns names={names} />}
      <ol class="move-list" data-paired={paired} aria-label={t("moves")} ref={list}>
        {(anchor && !shown.includes(anchor) ? [anchor, ...shown] : shown).map((each) => (
          <Row key={each.head.id} {...props} step={each} />
        ))}
      </ol>
    </>
  );
}
