import type { JSX } from "preact";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5Z";

/** Small line drawings, in a box of 24. */
const glyphs = {
  back: "m15 5-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM9 8 7 4m8 4 2-4M9 13v2m6-2v2",
  chat: "M4 5h16v11h-9l-5 4v-4H4Z",
  check: "m5 12.5 5 5L19 7",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  crown: "M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11Z",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  draw: "M5 9h14M5 15h14",
  edit: "m4 20 1-5L16 4l4 4L9 19Zm9-13 4 4",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
  first: "m18 5-7 7 7 7M6 5v14",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  flip: "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4",
  folder: "M3 5h6l2 3h10v11H3Z",
  graph: "M4 4v16h16M8 15l4-6 3 3 5-7",
  hide: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm2 8L20 4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4",
  last: "m6 5 7 7-7 7M18 5v14",
  link: "m9 15 6-6m-4-3 1.5-1.5a4.9 4.9 0 0 1 7 7L18 13m-5 5-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11",
  menu: "M4 6h16M4 12h16M4 18h16",
  muted: `${SPEAKER}m12 0 5 5m0-5-5 5`,
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 21c1-7 15-7 16 0",
  play: "M7 4v16l13-8Z",
  plus: "M12 5v14M5 12h14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0Zm0 2H3c0 4 2 6 4.5 6M17 6h4c0 4-2 6-4.5 6M12 15v5m-4 0h8",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  up: "M12 20V5m-6 6 6-6 6 6",
  upload: "M12 15V4M7 8l5-4 5 4M5 20h14",
  warning: "M12 3 2 20h20Zm0 7v4m0 3v.01",
};

export type GlyphName = keyof typeof glyphs;

export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={glyphs[name]} />
    </svg>
  );
}
