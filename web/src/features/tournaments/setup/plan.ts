/** What the form for a new tournament holds, and the request that it becomes. */

import { type GameName, games } from "../../../games/registry";
import { recall, remember } from "../../../lib/storage";
import type { GameInfo, Requests, Tournament, TournamentSettings } from "../../../protocol";
import { clockOf, type Timing } from "../../../shared/ClockField";
import { keptTiles } from "../../../shared/TileFile";
import { requestOf } from "./SettingsFields";

const KEY = "waggle.setup.tournament";

export interface Plan {
  game?: GameName;
  /** Only those that were changed. */
  options: Record<string, string>;
  format: Tournament["format"];
  seats: number;
  twice: boolean;
  league: boolean;
  timing: Timing;
  playing: boolean;
  settings: TournamentSettings;
}

/** The last tournament's, as a club meets in the same way each time. */
export function keptPlan(name: string): Plan {
  const kept = recall<Partial<Plan>>(KEY);
  return {
    options: {},
    format: "swiss",
    seats: 2,
    twice: false,
    league: false,
    playing: false,
    ...kept,
    timing: { choice: "10+5", minutes: "10", seconds: "5", days: 3, ...kept?.timing },
    settings: {
      name,
      rounds: null,
      minutes: 60,
      gap: null,
      guests: true,
      screened: false,
      listed: false,
      real: false,
      bot: 0,
      ...kept?.settings,
      startsAt: null,
    },
  };
}

export function keepPlan(plan: Plan): void {
  const { tiles: _keptApart, ...options } = plan.options;
  remember(KEY, { ...plan, options });
}

export function optionsOf(plan: Plan, info: GameInfo & { name: GameName }): Record<string, string> {
  const chosen: Record<string, string | undefined> = {
    ...games[info.name].tournament,
    tiles: keptTiles()?.tiles,
    ...plan.options,
  };
  return Object.fromEntries(
    info.options.flatMap(({ key }) => (chosen[key] === undefined ? [] : [[key, chosen[key]]])),
  );
}

export function mostSeats({ format }: Plan, info: GameInfo): number {
  return format === "round-robin" ? 2 : info.maxSeats;
}

export function hasClock({ settings }: Plan, info: GameInfo): boolean {
  return !info.simultaneous && !settings.real;
}

/** Nobody can play all their rivals at once, but by days or in their own time at a real table. */
export function mayBeLeague(plan: Plan, info: GameInfo): boolean {
  const byDays = hasClock(plan, info) && plan.timing.choice === "days";
  return plan.format === "round-robin" && (byDays || plan.settings.real);
}

export function creationOf(
  plan: Plan,
  info: GameInfo & { name: GameName },
): Requests["createTournament"][0] {
  const { format, settings, twice } = plan;
  const pace = plan.league && mayBeLeague(plan, info) ? "league" : "rounds";
  return {
    ...requestOf(settings),
    ...(format === "round-robin" && { twice, pace }),
    bot: format === "swiss" && !settings.real ? Math.min(settings.bot, info.ladder?.top ?? 0) : 0,
    game: info.name,
    format,
    seats: Math.min(plan.seats, mostSeats(plan, info)),
    options: optionsOf(plan, info),
    clock: hasClock(plan, info) ? clockOf(plan.timing) : undefined,
  };
}
