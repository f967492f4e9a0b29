/** Keeps one tournament up to date, and takes its player to each new board. */

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { OFFLINE, type Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { currentPath, navigate } from "../../lib/router";
import { playSound } from "../../lib/sound";
import { useWakeLock } from "../../lib/useWakeLock";
import { escorted } from "../../shared/lobbyNews";
import {
  addressOf,
  entrantOf,
  isByDays,
  myBoards,
  stateOf,
  type TournamentState,
  withChange,
} from "./model";

const ASK_AGAIN = 2000;
const GONE: Refusal = { code: "no-such-tournament", args: [], message: "it has been deleted" };

/** It outlives its page, so that a table can name its event without asking again. */
const latest = signal<TournamentState | undefined>(undefined);

/** A page may begin to follow before the last has stopped. */
let followers = 0;

export function lastKnown(id: string): TournamentState | undefined {
  return latest.value?.tournament === id ? latest.value : undefined;
}

/** Gives the tournament as last known, and why it cannot be had. It is kept fresh while `wanted`. */
export function useFollowed(id: string, wanted: boolean): [TournamentState?, Refusal?] {
  const backend = useBackend();
  const [failure, setFailure] = useState<Refusal>();
  const following = wanted && backend.link.value === "online";
  useEffect(() => {
    if (!following) return;
    let timer = 0;
    let stopped = false;
    function ask(): void {
      backend.request("tournament", { tournament: id }).then(
        (answer) => {
          if (!stopped) latest.value = stateOf(answer);
        },
        (why: Refusal) => {
          if (why.code === GONE.code) setFailure(why);
          else if (why !== OFFLINE && !stopped) timer = window.setTimeout(ask, ASK_AGAIN);
        },
      );
    }
    const stops = [
      backend.listen("tournamentChanged", (change) => {
        const old = lastKnown(id);
        if (old && change.tournament === id) latest.value = withChange(old, change);
      }),
      backend.listen(
        "tournamentDeleted",
        ({ tournament }) => tournament === id && setFailure(GONE),
      ),
    ];
    followers++;
    ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
      for (const stop of stops) stop();
      if (!--followers) backend.request("unfollowTournament", {}).catch(() => {});
    };
  }, [backend, id, following]);
  return [lastKnown(id), failure];
}

/** Nobody is taken to a board twice, or they could not leave it to look at the standings. */
const visited = new Set<string>();

export function noteVisit(table: string): void {
  visited.add(table);
}

/**
 * Goes to the player's new board after `delay`; a real one is on the tournament's page. Games by
 * days wait until they are opened.
 */
export function useGoingToBoard(event: TournamentState | undefined, delay = 0): void {
  const live = event && !isByDays(event) && !event.league;
  const mine = live ? myBoards(event) : [];
  const due = live && event.status !== "finished" && !event.settings.real;
  // A phone that slept would miss the start, and lose on time.
  useWakeLock(!!due && entrantOf(event, event.you.player)?.status === "active");
  const next = mine
    .map(({ table, board }) => ({ table, key: table ?? `${event?.tournament} ${board}` }))
    .find(({ key }) => !visited.has(key));
  const tournament = live ? event.tournament : undefined;
  useLayoutEffect(() => {
    escorted.tournament = tournament;
    return () => {
      escorted.tournament = undefined;
    };
  }, [tournament]);
  useEffect(() => {
    if (!event || !next) return;
    const timer = setTimeout(() => {
      const address = next.table ? `t/${next.table}` : addressOf(event.tournament);
      visited.add(next.key);
      playSound("start");
      if (address !== currentPath()) navigate(address);
    }, delay);
    return () => clearTimeout(timer);
  }, [next?.key]);
}
