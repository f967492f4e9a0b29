export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The box round some points, with a margin on every side. */
export function boxAround(points: Point[], margin: number): Box {
  const xs = points.length ? points.map((point) => point.x) : [0];
  const ys = points.length ? points.map((point) => point.y) : [0];
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function viewBox(box: Box): string {
  return `${box.x} ${box.y} ${box.width} ${box.height}`;
}

/** From the middle of a hexagon to a corner, in board units. */
export const HEX_RADIUS = 50;

/** The middle of a hexagon that stands point up, from its axial coordinates. */
export function hexCentre(q: number, r: number): Point {
  return { x: Math.sqrt(3) * HEX_RADIUS * (q + r / 2), y: 1.5 * HEX_RADIUS * r };
}

/** The path of such a hexagon round the origin. */
export function hexPath(radius: number): string {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (corner * Math.PI) / 3;
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** The point so far along the way from one to another. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** The path of an arrow, which may curve `over` a third point, and leaves a gap at each end. */
export function arrowPath(
  { from, over, to }: { from: Point; over?: Point; to: Point },
  gaps: [start: number, end: number],
  head: number,
): string {
  const [start, end] = [towards(from, over ?? to, gaps[0]), towards(to, over ?? from, gaps[1])];
  const bend = over ?? start;
  const back = Math.atan2(bend.y - end.y, bend.x - end.x);
  const [left, right] = [back - 0.7, back + 0.7].map(
    (angle) => `${end.x + head * Math.cos(angle)} ${end.y + head * Math.sin(angle)}`,
  );
  const tip = `${end.x} ${end.y}`;
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${tip}M${left}L${tip}L${right}`;
}
