/** The lobby's news can come on any page, and its code is loaded only then. */

import { signal } from "@preact/signals";
import type { Backend } from "../backend/backend";
import { me } from "../lib/me";

/** The path that gives the lobby's alerts in place of its page. No address can spell it. */
export const ALERTS = "#alerts";

/** Null until there may be something to show. `table` is a game that has just begun. */
export const lobbyNews = signal<{ table?: string } | null>(null);

/** The tournament whose page is open, and will itself take the player to each game. */
export const escorted: { tournament?: string } = {};

export function wakeLobby(): void {
  lobbyNews.value ??= {};
}

export function followLobbyNews(backend: Backend): void {
  backend.listen("paired", ({ table, tournament }) => {
    if (!tournament || tournament !== escorted.tournament) lobbyNews.value = { table };
  });
  backend.listen("challenged", wakeLobby);
  // A challenge may have come while no page was open.
  me.subscribe((self) => {
    if (self?.name)
      backend.request("challenges", {}).then(
        ({ challenges }) => challenges.length && wakeLobby(),
        () => {},
      );
  });
}
