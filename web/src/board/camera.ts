import type { Box, Point } from "../lib/geometry";

/** Board units go to pixels as `scale * unit + offset`. */
export interface Camera extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

export function fitted(bounds: Box, size: Size, largest: number): Camera {
  const scale = Math.min(size.width / bounds.width, size.height / bounds.height, largest);
  return {
    scale,
    x: size.width / 2 - scale * (bounds.x + bounds.width / 2),
    y: size.height / 2 - scale * (bounds.y + bounds.height / 2),
  };
}

export function shows(camera: Camera, bounds: Box, size: Size): boolean {
  const left = camera.scale * bounds.x + camera.x;
  const top = camera.scale * bounds.y + camera.y;
  const right = left + camera.scale * bounds.width;
  const bottom = top + camera.scale * bounds.height;
  return left > -1 && top > -1 && right < size.width + 1 && bottom < size.height + 1;
}

/** The part of the board that is in the frame. */
export function inSight({ x, y, scale }: Camera, size: Size): Box {
  return { x: -x / scale, y: -y / scale, width: size.width / scale, height: size.height / scale };
}

/** Pans just enough to bring a box on the screen inside the frame. */
export function revealing(camera: Camera, box: DOMRect, frame: DOMRect): Camera {
  const shift = (before: number, after: number): number => Math.max(before, 0) + Math.min(after, 0);
  return {
    scale: camera.scale,
    x: camera.x + shift(frame.left - box.left, frame.right - box.right),
    y: camera.y + shift(frame.top - box.top, frame.bottom - box.bottom),
  };
}

/** Zooms about a pixel, which stays where it is. */
export function zoomed(camera: Camera, about: Point, factor: number): Camera {
  const scale = Math.min(Math.max(camera.scale * factor, 0.08), 4);
  const change = scale / camera.scale;
  return {
    scale,
    x: about.x - change * (about.x - camera.x),
    y: about.y - change * (about.y - camera.y),
  };
}
