/** Small true combs, for the pictures and the rules' diagrams. */

import type { LaidTile } from "./model";

/** A core, and then the ring round it. */
export const flower: LaidTile[] = [
  { face: "ffdfdj", at: [0, 0], core: true },
  { face: "jdhbdd", at: [0, 1] },
  { face: "fdfjfd", at: [-1, 1] },
  { face: "jdwbdf", at: [-1, 0] },
  { face: "dbjjdj", at: [0, -1] },
  { face: "fddfwb", at: [1, -1] },
  { face: "dhbjfd", at: [1, 0] },
];

/** The first so many tiles of the flower, too few to close it. */
export function bud(count: number): LaidTile[] {
  return flower.slice(0, count).map((tile) => ({ ...tile, core: false }));
}

export const cluster: LaidTile[] = [
  ...flower,
  { face: "jbhwdb", at: [1, 1] },
  { face: "bfhfbh", at: [-2, 1] },
  { face: "fdhjhj", at: [-2, 0] },
  { face: "bdfwjh", at: [-1, -1] },
];
