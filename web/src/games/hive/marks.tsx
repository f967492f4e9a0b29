/** What is drawn over the pieces, on the board and in the rules. Each mark has its own shape. */

import type { ComponentChildren, JSX } from "preact";
import { arrowPath, hexPath, type Point } from "../../lib/geometry";
import { centre, type Place } from "./model";

export const CELL = hexPath(50);
export const INSET = hexPath(43);

export function At(props: { place: Place; children: ComponentChildren }): JSX.Element {
  const { x, y } = centre(props.place);
  return <g transform={`translate(${x} ${y})`}>{props.children}</g>;
}

export function Ring(props: {
  kind: "last" | "selected" | "thrower" | "hint" | "plan" | "faulty";
}): JSX.Element {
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

interface Flight {
  from: Place;
  over?: Place;
  to: Place;
}

/** The path of an arrow from one place to another; a throw's curves `over` its thrower. */
export function flightPath({ from, over, to }: Flight, gap = 24, head = 16): string {
  return arrowPath(
    { from: centre(from), over: over && centre(over), to: centre(to) },
    [gap, gap],
    head,
  );
}

export function Arrow(props: Flight & { kind: string }): JSX.Element {
  const shape = <path d={flightPath(props)} />;
  return (
    <g class={`hive-arrow ${props.kind}`}>
      <g class="hive-arrow-halo">{shape}</g>
      {shape}
    </g>
  );
}
