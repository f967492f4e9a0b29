/** Finding room for a label near the thing that it names. */

import type { Box, Point } from "../lib/geometry";

/** A box that had better not be covered, and how much that matters. */
export interface Obstacle extends Box {
  weight: number;
}

export function boxAt({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** Points round a middle, those below it first. */
export function pointsRound({ x, y }: Point, across: number, down = across): Point[] {
  return [0, 6, 1, 11, 5, 7, 2, 10, 4, 8, 3, 9].map((hour) => ({
    x: x + across * Math.sin((hour * Math.PI) / 6),
    y: y + down * Math.cos((hour * Math.PI) / 6),
  }));
}

/** The box that covers least and is most in sight; of those that are as good, the earliest. */
export function roomiest(boxes: Box[], obstacles: Obstacle[], sight: Box): Box {
  const costs = boxes.map((box, index) => {
    const area = box.width * box.height;
    const covered = obstacles.reduce((sum, each) => sum + each.weight * overlap(box, each), 0);
    return (covered + 8 * (area - overlap(box, sight))) / area + index / 100;
  });
  return boxes[costs.indexOf(Math.min(...costs))] ?? sight;
}
