import type { JSX } from "preact";

/** A table's options, as a game's `describeOptions` words them. */
export function TableOptions({ phrases }: { phrases: string[] }): JSX.Element {
  return (
    <ul class="table-options">
      {phrases.map((phrase) => (
        <li key={phrase}>{phrase}</li>
      ))}
    </ul>
  );
}
