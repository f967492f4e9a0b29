/** The addresses that carry a position. Its notation stands after the #, so no server sees it. */

import type { GameName } from "../games/registry";
import { decodePart } from "../lib/router";

export function editorAddress(game: GameName, notation?: string): string {
  return `editor/${game}${notation ? `#${notation}` : ""}`;
}

/** A table that is to be set up from a position, with me in the seat to move. */
export interface Start {
  rival: "bot" | "friend";
  seat: number;
  notation: string;
}

export function setupAddress(game: GameName, { rival, seat, notation }: Start): string {
  return `new/${game}#${rival}/${seat}/${notation}`;
}

export function startIn(hash: string): Start | undefined {
  const [, rival, seat, notation] = decodePart(hash).match(/^(bot|friend)\/(\d)\/(.+)/) ?? [];
  return notation ? { rival: rival as Start["rival"], seat: Number(seat), notation } : undefined;
}
