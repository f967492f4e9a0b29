/** What the set-up form holds, and the request that it becomes. */

import type { Clock, GameInfo, PlayerSetup, TableSetup } from "../../../protocol";

export interface Player {
  kind: "me" | "friend" | "device" | "bot";
  /** Of someone else on this device. */
  name: string;
  level: number;
}

export interface Plan {
  seats: Player[][];
  shuffled: boolean;
  /** Only those that were changed. */
  options: Record<string, string>;
  clock: Clock | null;
  pause: number;
}

const DEFAULT_LEVEL = 2;
const DEFAULT_PAUSE = 2000;

export function newPlayer(kind: Player["kind"], level = DEFAULT_LEVEL): Player {
  return { kind, name: "", level };
}

export function firstPlan(info: GameInfo): Plan {
  const bots = Array.from({ length: info.minSeats - 1 }, () => [newPlayer("bot")]);
  const seats = [[newPlayer("me")], ...bots];
  return { seats, shuffled: false, options: {}, clock: null, pause: DEFAULT_PAUSE };
}

/** There is one "me", so choosing it elsewhere swaps the two. A bot plays without a partner. */
export function withPlayer(seats: Player[][], old: Player, chosen: Player): Player[][] {
  const swapped = (player: Player): Player => {
    if (player === old) return chosen;
    return player.kind === "me" && chosen.kind === "me" ? old : player;
  };
  return seats.map((seat) => {
    const players = seat.map(swapped);
    const bot = players.find(({ kind }) => kind === "bot");
    return bot ? [bot] : players;
  });
}

function shuffle<T>(items: T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

export function setupOf(plan: Plan, info: GameInfo, myName: string): TableSetup {
  const player = ({ kind, name, level }: Player): PlayerSetup => {
    if (kind === "bot") return { kind, level };
    if (kind === "friend") return { kind };
    return { kind: "here", name: (kind === "me" ? myName : name).trim() };
  };
  return {
    game: info.name,
    seats: (plan.shuffled ? shuffle(plan.seats) : plan.seats).map((seat) => seat.map(player)),
    options: plan.options,
    clock: plan.clock ?? undefined,
    pause: info.interrupts ? plan.pause : undefined,
  };
}
