/** What is drawn over the pieces, on the board and in the rules. Each mark has its own shape. */

import type { ComponentChildren, JSX } from "preact";
import { hexPath, type Point } from "../../kit/geometry";
import { centre, type Place } from "./model";

export const CELL = hexPath(50);
export const INSET = hexPath(43);

export function At(props: { place: Place; children: ComponentChildren }): JSX.Element {
  const { x, y } = centre(props.place);
  return <g transform={`translate(${x} ${y})`}>{props.children}</g>;
}

export function Ring(props: { kind: "last" | "selected" | "thrower" | "hint" }): JSX.Element {
  return <path class={`hive-ring ${props.kind}`} d={CELL} />;
}

/** A legal place. One that is `taken` is climbed onto. */
export function Target(props: { taken: boolean; children?: ComponentChildren }): JSX.Element {
  return (
    <g class={props.taken ? "hive-target taken" : "hive-target"}>
      <path class="hive-target-cell" d={INSET} />
      {props.children || <circle r="10" cy={props.taken ? 32 : 0} />}
    </g>
  );
}

export function Badge(props: { kind: string; at: Point; text: string | number }): JSX.Element {
  const width = 17 + 11 * String(props.text).length;
  return (
    <g class={`hive-badge ${props.kind}`} transform={`translate(${props.at.x} ${props.at.y})`}>
      <rect x={-width / 2} y="-14" width={width} height="28" rx="14" />
      <text y="7">{props.text}</text>
    </g>
  );
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** From one place to another; a throw's curves `over` its thrower. */
export function Arrow(props: { kind: string; from: Place; over?: Place; to: Place }): JSX.Element {
  const [from, to] = [centre(props.from), centre(props.to)];
  const bend = props.over ? centre(props.over) : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const [start, end] = [towards(from, bend, 24), towards(to, bend, 24)];
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  const shape = (
    <>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`} />
      <path d="M-12-11L0 0-12 11" transform={`translate(${end.x} ${end.y}) rotate(${angle})`} />
    </>
  );
  return (
    <g class={`hive-arrow ${props.kind}`}>
      <g class="hive-arrow-halo">{shape}</g>
      {shape}
    </g>
  );
}
