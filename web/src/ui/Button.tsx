import type { JSX } from "preact";

export function Button(props: {
  label: string;
  onClick(): void;
  primary?: boolean;
  disabled?: boolean;
}): JSX.Element {
  return (
    <button
      type="button"
      class={props.primary ? "button primary" : "button"}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      {props.label}
    </button>
  );
}
