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
