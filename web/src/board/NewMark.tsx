import type { JSX } from "preact";

/** Marks a tile in the hand as just drawn. Its parent must be positioned. */
export function NewMark({ label }: { label: string }): JSX.Element {
  return (
    <span class="new-mark" title={label}>
      <span class="visually-hidden">{label}</span>
    </span>
  );
}
