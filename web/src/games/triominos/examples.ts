/** Positions for the pictures. In each, the last tile is the one being laid. */

import type { Cell } from "./model";

export const match: Cell[] = [
  [0, 0, "423"],
  [1, 0, "240"],
  [2, 0, "012"],
];

export const hexagon: Cell[] = [
  [0, 0, "554"],
  [0, 1, "345"],
  [1, 1, "523"],
  [2, 1, "251"],
  [2, 0, "015"],
  [1, 0, "550"],
];

export const bridge: Cell[] = [
  [0, 0, "500"],
  [0, 1, "300"],
  [1, 1, "033"],
  [2, 1, "302"],
  [3, 1, "223"],
  [4, 1, "221"],
  [4, 0, "112"],
  [3, 0, "251"],
  [1, 0, "055"],
];

export const showcase: Cell[] = [
  [-1, 0, "233"],
  [3, 1, "011"],
  [0, 0, "342"],
  [0, 1, "424"],
  [1, 1, "414"],
  [2, 1, "140"],
  [2, 0, "404"],
  [1, 0, "434"],
];
