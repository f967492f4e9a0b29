/** Files for the library's tests. */

import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";

/** `files` has each one's text or bytes, by its name. */
export async function zipOf(files, options) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(files))
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await zip.close());
}

/** A game of Base+MLP. */
export function gamePgn(White, Black, Result, day, moves) {
  const tags = Object.entries({ GameType: "Base+MLP", White, Black, Result, Date: day });
  const plies = moves.split(";").map((move, ply) => `${ply + 1}. ${move}\n`);
  return `${tags.map(([key, value]) => `[${key} "${value}"]\n`).join("")}\n${plies.join("")}\n`;
}

/** Against wL, Zoë usually plays bP, on any side, and loses; with bL she wins. */
export const CLUB = {
  "a.pgn":
    gamePgn("Ann", "Zoë", "1-0", "2024.01.05", "wL;bP wL-;wQ \\wL;bQ bP/") +
    gamePgn("Bob", "Zoë", "1-0", "2024.02.05", "wL;bP /wL;wQ \\wL;bQ -bP;wA1 wQ/"),
  "b.pgn":
    gamePgn("Cid", "ZOË", "1-0", "2024.03.05", "wL;bP -wL;wQ wL/;bQ \\bP;wA1 wQ-;bA1 -bQ") +
    gamePgn("Ann", "Zoë", "0-1", "2023.12.05", "wL;bL wL-") +
    gamePgn("Bob", "Zoë", "0-1", "2023.11.05", "wL;bL wL/;wM -wL"),
  "c.pgn":
    gamePgn("Zoë", "Ann", "1/2-1/2", "2024.??.??", "wL;bM wL-") +
    gamePgn("Ann", "Bob", "*", "", "wP"),
  "bad.pgn": gamePgn("Ann", "Bob", "1-0", "2024.04.05", "wL;bP wL-;wQ bP-"),
};
