/** A bot's strength is one number: a level from 1 to 5, or else a rating. */

import { matchedRating, onLadder } from "../lib/matchMe";
import { levels } from "../lib/names";
import type { GameInfo, Ladder } from "../protocol";

/** Where there is no ladder, and so nothing to match. */
export const USUAL_LEVEL = 2;

export function ratingOf(strength: number, ladder: Ladder): number {
  return ladder.levels[strength - 1] ?? onLadder(strength, ladder);
}

/** A bot as a request names it. With no strength, it is the one that matches me. */
export function botFor(
  { name, ladder }: GameInfo,
  strength?: number,
): { level: number } | { rating: number } {
  if (strength && strength <= levels.length) return { level: strength };
  if (!ladder) return { level: USUAL_LEVEL };
  return { rating: strength ? onLadder(strength, ladder) : matchedRating(name, ladder) };
}
