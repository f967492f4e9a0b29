/** How well each seat played, and how much luck it had. */

import type { JSX } from "preact";
import type { Review, ReviewedSeat, Verdict } from "../../../protocol";
import { percent } from "../../../shared/headers";
import { Button } from "../../../ui/Button";
import { Glyph } from "../../../ui/Glyph";
import { Name } from "../../../ui/Name";
import type { AnalysisContext } from "../context";
import { MARKS, type Words } from "../words";
import { OwnSeat } from "./OwnSeat";
import { faultsOf } from "./Retry";

const VERDICTS: Verdict[] = ["best", "good", "inaccuracy", "mistake", "blunder", "missed-win"];

interface Props {
  context: AnalysisContext;
  retry(seat: number): void;
}

const accuracyOf = ({ accuracy }: ReviewedSeat): string =>
  accuracy === null ? "–" : percent(accuracy / 100);

function Count(props: Props & { review: Review; seat: number; verdict: Verdict }): JSX.Element {
  const { context, review, seat, verdict } = props;
  const steps = review.plies
    .filter((ply) => ply.seat === seat && ply.verdict === verdict)
    .flatMap(({ node }) => context.tree.steps.get(node) ?? []);
  const count = review.seats[seat]?.verdicts[verdict] ?? 0;
  const next = steps.find(({ number }) => number > context.step.number) ?? steps[0];
  if (!next || !MARKS[verdict]) return <td>{count}</td>;
  const label = context.w("goToNext", {
    name: context.names[seat] ?? "",
    verdict: context.w(`verdict.${verdict}`),
    count,
  });
  return (
    <td>
      <button
        type="button"
        data-verdict={verdict}
        aria-label={label}
        title={label}
        onClick={() => context.go(next)}
      >
        {count}
      </button>
    </td>
  );
}

/** A seat's accuracy and faults in one short line. */
export function Tally({ seat, w }: { seat: ReviewedSeat; w: Words }): JSX.Element {
  return (
    <span class="seat-caption tally">
      <b title={w("accuracy")}>
        <Glyph name="target" />
        <span class="visually-hidden">{w("accuracy")} </span>
        {accuracyOf(seat)}
      </b>
      {VERDICTS.filter((verdict) => MARKS[verdict] && seat.verdicts[verdict]).map((verdict) => {
        const label = `${w(`verdict.${verdict}`)}: ${seat.verdicts[verdict]}`;
        return (
          <span key={verdict} data-verdict={verdict} role="img" aria-label={label} title={label}>
            {seat.verdicts[verdict]}
            {MARKS[verdict]}
          </span>
        );
      })}
    </span>
  );
}

export function Summary(props: Props): JSX.Element | null {
  const { analysis, names, info, w } = props.context;
  const { review } = analysis;
  if (!review) return null;
  const row = (key: "accuracy" | "luck" | "lost", figure: (seat: ReviewedSeat) => string) => (
    <tr class={`summary-${key}`}>
      <th scope="row">{w(key)}</th>
      {review.seats.map((seat, index) => (
        <td key={index}>{figure(seat)}</td>
      ))}
    </tr>
  );
  return (
    <section class="summary" aria-label={w("summary")}>
      <table data-count={names.length}>
        <thead>
          <tr>
            <td />
            {names.map((name, seat) => (
              <th key={seat} scope="col" title={name} style={{ color: `var(--seat-${seat})` }}>
                <Name names={names} seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("accuracy", accuracyOf)}
          {VERDICTS.map((verdict) => (
            <tr key={verdict}>
              <th scope="row">
                {w(`verdict.${verdict}`)}{" "}
                <span class="verdict-mark" data-verdict={verdict} aria-hidden="true">
                  {MARKS[verdict]}
                </span>
              </th>
              {names.map((_, seat) => (
                <Count key={seat} {...props} {...{ review, seat, verdict }} />
              ))}
            </tr>
          ))}
          {info.hasBag && row("lost", ({ lost }) => percent(-lost, "exceptZero"))}
          {info.hasBag && row("luck", ({ luck }) => percent(luck, "exceptZero"))}
        </tbody>
      </table>
      {info.hasBag && <small>{w("luckNote")}</small>}
      {names.map(
        (name, seat) =>
          faultsOf(review, seat).length > 0 && (
            <Button key={seat} onClick={() => props.retry(seat)}>
              {w("retry", { name })}
            </Button>
          ),
      )}
      <OwnSeat context={props.context} review={review} />
    </section>
  );
}
