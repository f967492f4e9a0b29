/** The frame and the small buttons that the three boards share. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import "./honeycombs.css";

/** The board's box. Inside it, R turns a tile, Delete lifts one, and Escape lets go. */
export function Frame(props: {
  class: string;
  onTurn(): void;
  onLift?(): void;
  onCancel(): void;
  children: ComponentChildren;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // The key's place counts too, for layouts that have no R.
      if (event.key.toLowerCase() === "r" || event.code === "KeyR") props.onTurn();
      if (event.key === "Delete" || event.key === "Backspace") props.onLift?.();
      if (event.key === "Escape") props.onCancel();
    };
    const element = frame.current;
    element?.addEventListener("keydown", onKeyDown);
    return () => element?.removeEventListener("keydown", onKeyDown);
  });
  return (
    <div class="hc-frame" ref={frame}>
      <div class={`board ${props.class}`}>{props.children}</div>
    </div>
  );
}

const drawings = {
  turn: "M19.5 14A8 8 0 1 1 18 7M19 2.5V8H13.5",
  lift: "M12 15V4M7 8.5l5-5 5 5M4 15v5H20V15",
  cancel: "M6 6 18 18M18 6 6 18",
};

export function IconButton(props: {
  icon: keyof typeof drawings;
  label: string;
  disabled?: boolean;
  onClick(): void;
}): JSX.Element {
  const { label } = props;
  return (
    <Button
      class="hc-icon"
      data-action={props.icon}
      label={label}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={drawings[props.icon]} />
      </svg>
    </Button>
  );
}

/** A game's own move, such as Pass. `urged` makes it stand out. */
export function ActionButton(props: {
  urged: boolean;
  hinted?: boolean;
  disabled?: boolean;
  name: string;
  onClick(): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Button
      primary={props.urged}
      class={props.hinted ? "hc-hinted" : undefined}
      data-action={props.name}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      {props.children}
    </Button>
  );
}
