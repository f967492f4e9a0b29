import type { JSX } from "preact";

/** A drawing from `icon:NAME`, or any path in a box of 512, centred on a point of an SVG. */
export function Icon(props: {
  path: string;
  size: number;
  x?: number;
  y?: number;
  fill?: string;
}): JSX.Element {
  const { path, size, x = 0, y = 0, fill = "currentColor" } = props;
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`;
  return <path d={path} transform={transform} fill={fill} />;
}
