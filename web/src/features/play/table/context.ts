import type { Narrator } from "../../../board/narration";
import type { GameName } from "../../../games/registry";
import { navigate } from "../../../lib/router";
import { carrySecrets } from "../../../lib/storage";
import type { GameInfo, Requests, Seat, SeatResult } from "../../../protocol";
import type { Snapshot } from "./follower";

/** What every part of the table page is given. */
export interface Table extends Snapshot, Narrator {
  name: GameName;
  info: GameInfo;
  /** By seat, at a rated table. */
  ratings: SeatResult[];
  /** The seat that this device speaks for now; undefined for a spectator. */
  mySeat: number | undefined;
  /** Gives the `ok`, or shows the refusal and gives null. */
  send<Type extends keyof Requests>(
    type: Type,
    fields: Requests[Type][0],
  ): Promise<Requests[Type][1] | null>;
  play(text: string, ...then: string[]): Promise<boolean>;
  sit(invite: string, name: string, seat: number): Promise<boolean>;
}

/** Goes to a table that follows from this one: a rematch, or a finished game that was undone. */
export function goOnAt({ state }: Table, next: string): void {
  carrySecrets(state.table, next);
  navigate(`t/${next}`);
}

/** Several people pass this device round, and must not see each other's hands. */
export function passesDevice({ info, state }: Table): boolean {
  return info.hidesHands && state.you.seats.length > 1;
}

export function isMyTurn({ info, state }: Table): boolean {
  const mine = state.turn.must.some((seat) => state.you.seats.includes(seat));
  return state.status === "playing" && !info.simultaneous && mine;
}

/** It has no hints, no take-backs, and no record until it is over. */
export function isStrict({ state }: Table): boolean {
  return state.rated || !!state.tournament;
}

export function isOpen(seat: Seat): boolean {
  return seat.players.some((player) => player.open);
}

export function namesOf(table: Table, seats: number[]): string[] {
  return seats.map((seat) => table.names[seat] ?? "");
}
