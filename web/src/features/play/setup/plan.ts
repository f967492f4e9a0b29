/** What the set-up form holds, and the request that it becomes. */

import { hasServer } from "../../../lib/host";
import { recall, remember } from "../../../lib/storage";
import type { GameInfo, PlayerSetup, TableSetup } from "../../../protocol";
import { clockOf, type Timing } from "../../../shared/ClockField";
import type { Start } from "../../../shared/positions";
import { botFor } from "../../../shared/strength";
import { keptTiles } from "../../../shared/TileFile";

type Kind = "me" | "friend" | "device" | "bot";

/** A friend's link needs a server. */
export const PEOPLE: Kind[] = hasServer ? ["me", "friend", "device"] : ["me", "device"];
export const TEAMMATE: Kind = hasServer ? "friend" : "device";

export interface Player {
  kind: Kind;
  /** Of someone else on this device. */
  name: string;
  /** A bot's level or rating; or none, for the one that matches me. */
  strength?: number;
}

export interface Plan {
  seats: Player[][];
  shuffled: boolean;
  standIns: boolean;
  /** Only those that were changed. */
  options: Record<string, string>;
  timing: Timing;
  pause: number;
}

const DEFAULT_PAUSE = 2000;

export function newPlayer(kind: Player["kind"], strength?: number): Player {
  return { kind, name: "", strength };
}

function firstPlan(info: GameInfo): Plan {
  const bots = Array.from({ length: info.minSeats - 1 }, () => [newPlayer("bot")]);
  return {
    seats: [[newPlayer("me")], ...bots],
    shuffled: false,
    standIns: false,
    options: {},
    timing: { choice: "none", minutes: "15", seconds: "10", days: 3 },
    pause: DEFAULT_PAUSE,
  };
}

const keyOf = (info: GameInfo): string => `waggle.setup.${info.name}`;

function fits(seats: unknown, { minSeats, maxSeats }: GameInfo): seats is Player[][] {
  const isPlayer = (player?: Player): boolean =>
    typeof player?.name === "string" && [...PEOPLE, "bot"].includes(player.kind);
  const isSeat = (seat: unknown): boolean =>
    Array.isArray(seat) && seat.length > 0 && seat.every(isPlayer);
  if (!Array.isArray(seats)) return false;
  return seats.length >= minSeats && seats.length <= maxSeats && seats.every(isSeat);
}

function keptPlayer({ kind, name, strength = 0 }: Player): Player {
  return {
    kind,
    name,
    strength: Number.isInteger(strength) && strength > 0 ? strength : undefined,
  };
}

/** The form as it was last left. One tile file serves every game that takes one. */
export function keptPlan(info: GameInfo): Plan {
  const first = firstPlan(info);
  const kept = recall<Partial<Plan>>(keyOf(info)) ?? {};
  const chosen: Record<string, unknown> = { ...kept.options, tiles: keptTiles()?.tiles };
  const options = info.options.map(({ key }) => [key, chosen[key]]);
  return {
    ...first,
    ...kept,
    seats: fits(kept.seats, info) ? kept.seats.map((seat) => seat.map(keptPlayer)) : first.seats,
    timing: { ...first.timing, ...kept.timing },
    options: Object.fromEntries(options.filter(([, value]) => typeof value === "string")),
  };
}

/** The kept form with other seats, and the position in place of the options that it settles. */
export function planFrom(start: Start, info: GameInfo, settled: string[]): Plan {
  const kept = keptPlan(info);
  const strength = kept.seats.flat().find(({ kind }) => kind === "bot")?.strength;
  const mine = start.seat % info.minSeats;
  const seats = Array.from({ length: info.minSeats }, (_, seat) => [
    newPlayer(seat === mine ? "me" : start.rival === "bot" ? "bot" : TEAMMATE, strength),
  ]);
  const others = Object.entries(kept.options).filter(([key]) => !settled.includes(key));
  const options = { ...Object.fromEntries(others), position: start.notation };
  return { ...kept, seats, shuffled: false, options };
}

export function keepPlan(info: GameInfo, plan: Plan): void {
  remember(keyOf(info), plan);
}

export function invitesFriends({ seats }: Plan): boolean {
  return seats.flat().some(({ kind }) => kind === "friend");
}

/** Nobody counts as away from a game by days. */
export function allowsStandIns(plan: Plan): boolean {
  return invitesFriends(plan) && plan.timing.choice !== "days";
}

/**
 * There is one "me", so choosing it elsewhere swaps the two. A bot sits alone, so it swaps with my
 * whole team.
 */
export function withPlayer(seats: Player[][], old: Player, chosen: Player): Player[][] {
  const mine = seats.find((seat) => seat.some(({ kind }) => kind === "me"));
  const moving = chosen.kind === "me" && mine !== undefined;
  if (moving && old.kind === "bot")
    return seats.map((seat) => (seat === mine ? [old] : seat.includes(old) ? mine : seat));
  const swapped = (player: Player): Player => {
    if (player === old) return chosen;
    return moving && player.kind === "me" ? old : player;
  };
  return seats.map((seat) => seat.map(swapped));
}

function shuffle<T>(items: T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

export function setupOf(plan: Plan, info: GameInfo, myName: string): TableSetup {
  const player = ({ kind, name, strength }: Player): PlayerSetup => {
    if (kind === "bot") return { kind, ...botFor(info, strength) };
    if (kind === "friend") return { kind };
    return { kind: "here", name: (kind === "me" ? myName : name).trim() };
  };
  return {
    game: info.name,
    seats: (plan.shuffled ? shuffle(plan.seats) : plan.seats).map((seat) => seat.map(player)),
    options: plan.options,
    clock: clockOf(plan.timing),
    pause: info.interrupts ? plan.pause : undefined,
    standIns: plan.standIns && allowsStandIns(plan),
  };
}
