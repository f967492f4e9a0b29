import type { ComponentChildren, JSX } from "preact";
import { type Box, viewBox } from "../lib/geometry";

/** A picture on a rules page. Its caption must say all that it shows. */
export function Diagram(props: {
  box: Box;
  caption: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <figure class="diagram">
      <svg viewBox={viewBox(props.box)} aria-hidden="true">
        {props.children}
      </svg>
      <figcaption>{props.caption}</figcaption>
    </figure>
  );
}
