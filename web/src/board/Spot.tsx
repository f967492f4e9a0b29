import type { ComponentChildren, JSX } from "preact";
import type { Point } from "../lib/geometry";

/** A place in a Viewport that can be tapped, reached with the arrow keys, and dropped on. */
export function Spot(props: {
  /** Unique on the board; a drag that ends here is given it. */
  id: string;
  at: Point;
  /** Its shape round the origin, which takes the pointer and shows the focus. */
  outline: string;
  label: string;
  pressed?: boolean;
  /** Left out for the keyboard and screen readers, as a place that would only be refused. */
  pointerOnly?: boolean;
  /** It takes no tap just now. */
  disabled?: boolean;
  class?: string;
  onActivate(): void;
  onPointerDown?(event: PointerEvent): void;
  children?: ComponentChildren;
}): JSX.Element {
  const activate = (): void => {
    if (!props.disabled) props.onActivate();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    activate();
  };
  return (
    <g
      class={`spot ${props.class ?? ""}`}
      role="button"
      data-spot={props.id}
      aria-label={props.label}
      aria-hidden={props.pointerOnly || undefined}
      aria-pressed={props.pressed}
      style={{ transform: `translate(${props.at.x}px, ${props.at.y}px)` }}
      aria-disabled={props.disabled || undefined}
      onClick={activate}
      onKeyDown={onKeyDown}
      onPointerDown={props.disabled ? undefined : props.onPointerDown}
    >
      <path d={props.outline} fill="transparent" />
      {props.children}
      <path class="spot-ring" d={props.outline} />
    </g>
  );
}

/** Puts the keyboard on the first spot that matches, once the page has been drawn again. */
export function focusSpot(selector: string): void {
  requestAnimationFrame(() => {
    document.querySelector<SVGElement>(`.spot${selector}`)?.focus({ preventScroll: true });
  });
}
