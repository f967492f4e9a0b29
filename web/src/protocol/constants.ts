/** The only values of the protocol that reach the bundle. */

/** The node before the first ply. */
export const ROOT = "";

/** A rating is provisional from this deviation on. */
export const PROVISIONAL_DEVIATION = 110;

export const themes = [
  "beetle",
  "pillbug",
  "ladybug",
  "mosquito",
  "grasshopper",
  "spider",
  "pin",
  "placement",
  "quiet",
] as const;

/** The most moves that one evaluation lists. */
export const ENGINE_LINES = 5;

/** In characters, of an analysis's name and of its group's. */
export const TITLE_LENGTH = 100;
