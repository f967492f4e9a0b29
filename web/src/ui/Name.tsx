import type { JSX } from "preact";

/** Names that begin alike for fewer letters than this are told apart even when they are cut short. */
const ALIKE = 4;

function lettersInCommon(a: string[], b: string[]): number {
  const first = a.findIndex((letter, index) => letter !== b[index]);
  return first < 0 ? a.length : first;
}

/** A seat's name on one line. Where it must be cut, what it shares with another's goes first. */
export function Name({ names, seat }: { names: string[]; seat: number }): JSX.Element {
  const letters = [...(names[seat] ?? "")];
  const shared = names.map((other, at) => (at === seat ? 0 : lettersInCommon(letters, [...other])));
  const most = Math.max(...shared);
  const cut = most < ALIKE || most === letters.length ? 0 : most;
  return (
    <bdi class="name">
      {cut > 0 && <span class="name-shared">{letters.slice(0, cut).join("")}</span>}
      <span>{letters.slice(cut).join("")}</span>
    </bdi>
  );
}
