/** The only values of the protocol that reach the bundle. */

/** The node before the first ply. */
export const ROOT = "";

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
