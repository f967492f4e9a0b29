/** Merges what two browsers remember under one key of localStorage. */

import { joinResults, MATCH_KEY } from "../../lib/matchMe";
import { joinDecks, readDeck } from "../../lib/mistakes";

const PROGRESS = /^waggle\.(lessons\.|puzzles$|\w+\.best$)/;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const union = (a: unknown[], b: unknown[]) => [...new Set([...a, ...b])];
const experience = (progress: Record<string, unknown>) =>
  Object.values(progress).filter(Array.isArray).flat().length;

/** Lists of what is done are joined, a best score is the higher, and a level is the better founded. */
function mergeProgress(own: unknown, other: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(other)) return union(own, other);
  if (typeof own === "number" && typeof other === "number") return Math.max(own, other);
  if (!isObject(own) || !isObject(other)) return own;
  const merged = experience(other) > experience(own) ? { ...own, ...other } : { ...other, ...own };
  for (const [name, list] of Object.entries(own))
    if (Array.isArray(list)) merged[name] = mergeProgress(list, other[name]);
  return merged;
}

/** Of a daily challenge, the later day's is kept. In all else, this browser's own choice stands. */
export function mergeKey(key: string, own: unknown, other: unknown): unknown {
  if (own === null) return other;
  if (key.startsWith("waggle.mistakes.")) return joinDecks(readDeck(own), readDeck(other));
  if (key.startsWith(MATCH_KEY)) return joinResults(own, other);
  if (PROGRESS.test(key)) return mergeProgress(own, other);
  if (!isObject(own) || !isObject(other)) return own;
  if ("day" in own) return Number(other.day) > Number(own.day) ? other : own;
  return { ...other, ...own };
}
