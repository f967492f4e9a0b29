import type { Backend } from "../backend/backend";
import { hasServer } from "../lib/host";
import type { Requests } from "../protocol";

/** An active player's thousands of games are for their profile, and not for a list on the home page. */
const PAGES = 5;

/**
 * The pages of what the server has of this user, from any device. If it cannot say, there are none,
 * as the browser's own list is still worth showing.
 */
export async function fetchMine<Type extends "myTables" | "myAnalyses">(
  backend: Backend,
  type: Type,
): Promise<Requests[Type][1][]> {
  const pages: Requests[Type][1][] = [];
  while (hasServer && pages.length < PAGES && pages.at(-1)?.more !== false) {
    const page = await backend.request(type, { page: pages.length }).catch(() => null);
    if (!page) break;
    pages.push(page);
  }
  return pages;
}
