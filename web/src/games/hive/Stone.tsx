import type { JSX } from "preact";
import { hexPath } from "../../lib/geometry";
import { Icon } from "../../ui/Icon";

export interface Art {
  path: string;
  size: number;
  /** On a light tile, and on a dark one. */
  inks: [string, string];
}

const MATERIALS = [
  { face: "#fbf4e0", bevel: "#fffef9", side: "#c2ae80", edge: "#8f7c52" },
  { face: "#25262b", bevel: "#41434c", side: "#0c0c0e", edge: "#8b8c94" },
] as const;

// A thick stroke with round joins rounds the corners.
const CORE = hexPath(41);

/** A tile round the origin. It needs no style sheet, so the home page can draw it too. */
export function Stone(props: { side: 0 | 1; art: Art }): JSX.Element {
  const { face, bevel, side, edge } = MATERIALS[props.side];
  const { path, size, inks } = props.art;
  return (
    <g stroke-linejoin="round">
      <path d={CORE} transform="translate(0 3)" stroke={edge} stroke-width="12" />
      <path d={CORE} transform="translate(0 -2)" stroke={edge} stroke-width="12" />
      <path d={CORE} transform="translate(0 3)" stroke={side} stroke-width="10" />
      <path d={CORE} transform="translate(0 -2)" stroke={bevel} stroke-width="10" fill={bevel} />
      <path d={CORE} transform="translate(0 -1)" stroke={face} stroke-width="6" fill={face} />
      <Icon path={path} size={size} y={-3} fill={inks[props.side]} />
    </g>
  );
}
