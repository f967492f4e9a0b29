/** Short ways for a course to write its positions. */

/** Plies with commas and white space between them. A comma within a ply has no space after it. */
export function plies(text: string): string[] {
  return text.trim().split(/,\s+/);
}

/** The bag's plies that give a seat these tiles. */
export function deal(seat: string, tiles: string): string[] {
  return tiles.split(" ").map((tile) => `bag ${seat} ${tile}`);
}
