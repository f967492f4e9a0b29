import type { Player } from "../protocol";

export function profileOf(name: string): string {
  return `players/${encodeURIComponent(name)}`;
}

/** A provisional rating has a question mark, as on other sites. */
export function ratingText({ rating, provisional }: Partial<Player>): string {
  return typeof rating === "number" ? `${Math.round(rating)}${provisional ? "?" : ""}` : "";
}
