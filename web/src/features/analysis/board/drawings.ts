/** The reader's arrows and marks, which a comment holds as `[%arrow red 0,0 2,-1]` and `[%mark blue 1,0]`. */

import type { Cell } from "../../../board/grid";

export const COLOURS = ["green", "red", "blue", "yellow"] as const;
export type Colour = (typeof COLOURS)[number];

export const DRAWINGS_A_MOVE = 40;

/** A mark has both ends on one cell. */
export interface Drawing {
  colour: Colour;
  from: Cell;
  to: Cell;
}

const CELL = String.raw`\s+(-?\d{1,3}),(-?\d{1,3})`;
const COMMAND = new RegExp(
  String.raw`\[%(?:arrow|mark)\s+(${COLOURS.join("|")})${CELL}(?:${CELL})?\s*\]\s*`,
  "g",
);

export const isMark = ({ from, to }: Drawing): boolean => `${from}` === `${to}`;
export const placeOf = ({ from, to }: Drawing): string => `${from} ${to}`;

export function drawingsIn(comment: string): Drawing[] {
  return [...comment.matchAll(COMMAND)]
    .slice(0, DRAWINGS_A_MOVE)
    .map(([, colour, a, b, c = a, d = b]) => ({
      colour: colour as Colour,
      from: [Number(a), Number(b)],
      to: [Number(c), Number(d)],
    }));
}

export function withDrawings(comment: string, drawings: Drawing[]): string {
  const commands = drawings.map((each) =>
    isMark(each)
      ? `[%mark ${each.colour} ${each.from}]`
      : `[%arrow ${each.colour} ${placeOf(each)}]`,
  );
  return [...commands, comment.replace(COMMAND, "")].join(" ").trim();
}

/** Drawing the same thing again rubs it out, and in another colour changes its colour. */
export function toggled(drawings: Drawing[], drawn: Drawing): Drawing[] {
  const same = drawings.find((each) => placeOf(each) === placeOf(drawn));
  const others = drawings.filter((each) => each !== same);
  return same?.colour === drawn.colour ? others : [...others, drawn];
}
