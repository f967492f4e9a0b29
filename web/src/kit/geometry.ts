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
