import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dateText, useAnswer, type Words } from "./context";
import { Pending } from "./parts";

const FIRST_RATING = 1500;
const STEPS = [25, 50, 100, 200, 500, 1000];
const MOST_LINES = 5;

/** The round ratings at which lines are ruled, from below the lowest to above the highest. */
function linesFor(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => high - low < each * (MOST_LINES - 1)) ?? 2000;
  const first = Math.floor(low / step);
  const count = Math.floor(high / step) - first + 2;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Games are evenly spaced, from the first rating on. The slider over it picks one. */
export function RatingGraph(props: { name: string; game: string; words: Words }): JSX.Element {
  const { name, game, words } = props;
  const { ok, refusal } = useAnswer("userHistory", { name, game });
  const [picked, setPicked] = useState<number>();
  if (!ok?.points[0]) return <Pending refusal={refusal} />;
  const points = [{ time: ok.points[0].time, rating: FIRST_RATING }, ...ok.points];
  const last = points.length - 1;
  const lines = linesFor(points.map(({ rating }) => rating));
  const [bottom = 0, top = 0] = [lines[0], lines.at(-1)];
  const x = (index: number) => (100 * index) / last;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const here = Math.min(picked ?? last, last);
  const { time, rating } = points[here] ?? ok.points[0];
  const reading = `${rating} · ${dateText(time)}`;
  return (
    <figure class="rating-graph">
      <div>
        <svg aria-hidden="true">
          {lines.map((line) => (
            <g key={line}>
              <line x2="100%" y1={`${y(line)}%`} y2={`${y(line)}%`} />
              <text x="-6" y={`${y(line)}%`}>
                {line}
              </text>
            </g>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={points.map((each, at) => `${x(at)},${y(each.rating)}`).join(" ")} />
          </svg>
          <circle cx={`${x(here)}%`} cy={`${y(rating)}%`} r="5" />
        </svg>
        <input
          type="range"
          max={last}
          value={here}
          aria-label={words("graph")}
          aria-valuetext={reading}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption class="listing-note">{reading}</figcaption>
    </figure>
  );
}
