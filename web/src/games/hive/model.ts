/** Hive's view and moves, as docs/views/hive.md describes them. */

import { hexCentre, type Point } from "../../lib/geometry";
import type { Translate } from "../../lib/i18n/translate";
import type { Move } from "../../protocol";
import type en from "./messages/en";

export type Place = [q: number, r: number];

export interface Stack {
  at: Place;
  /** From the top down. */
  pieces: [string, ...string[]];
}

export interface View {
  stacks: Stack[];
  hands: [string[], string[]];
  pressure: [number, number];
  resting?: string;
}

export interface Details {
  piece?: string;
  from?: Place;
  to?: Place;
  thrower?: string;
  draws?: boolean;
}

export type HiveMove = Move<Details>;
export type English = typeof en;
export type Words = Translate<English>;

export const BUGS = ["Q", "A", "G", "B", "S", "M", "L", "P"] as const;
export type Bug = (typeof BUGS)[number];
export type Side = 0 | 1;

export function bugOf(piece: string): Bug {
  return piece[1] as Bug;
}

export function sideOf(piece: string): Side {
  return piece[0] === "w" ? 0 : 1;
}

export function bugsInGame(view: View): Bug[] {
  const pieces = [...view.hands.flat(), ...view.stacks.flatMap((stack) => stack.pieces)];
  return BUGS.filter((bug) => pieces.some((piece) => bugOf(piece) === bug));
}

/** Each way out of a place, and how a move writes the place there, with @ for the piece here. */
export const DIRECTIONS = [
  { name: "east", step: [1, 0], written: "@-" },
  { name: "west", step: [-1, 0], written: "-@" },
  { name: "northEast", step: [1, -1], written: "@/" },
  { name: "southEast", step: [0, 1], written: "@\\" },
  { name: "southWest", step: [-1, 1], written: "/@" },
  { name: "northWest", step: [0, -1], written: "\\@" },
] as const;

export function keyOf(place: Place): string {
  return place.join();
}

export function same(a: Place | undefined, b: Place): boolean {
  return a?.[0] === b[0] && a[1] === b[1];
}

export function centre(place: Place): Point {
  return hexCentre(...place);
}

export function stackAt(view: View, place: Place): Stack | undefined {
  return view.stacks.find((stack) => same(stack.at, place));
}

export function placeOf(view: View, piece: string | undefined): Place | undefined {
  return view.stacks.find((stack) => stack.pieces.some((other) => other === piece))?.at;
}

function around([q, r]: Place): Place[] {
  return DIRECTIONS.map(({ step }) => [q + step[0], r + step[1]]);
}

/** Every place in the hive or beside it, in reading order. */
export function placesInReach(view: View): Place[] {
  if (!view.stacks.length) return [[0, 0]];
  const places = view.stacks.flatMap(({ at }) => [at, ...around(at)]);
  const unique = new Map(places.map((place) => [keyOf(place), place]));
  return [...unique.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** A place as it is written from each piece beside it: `wQ-`, `/bA1`. */
export function spellings(view: View, [q, r]: Place): string[] {
  return DIRECTIONS.flatMap(({ step, written }) => {
    const stack = stackAt(view, [q - step[0], r - step[1]]);
    return stack ? [written.replace("@", stack.pieces[0])] : [];
  });
}

/** The text of a move that was not listed, for the server to say what is wrong with it. */
export function attemptText(view: View, piece: string, to: Place): string {
  const place = stackAt(view, to)?.pieces[0] ?? spellings(view, to)[0];
  return place ? `${piece} ${place}` : piece;
}

/** Where someone would most likely try a piece: a refusal there gives the most telling reason. */
export function likelyTarget(view: View, piece: string): Place {
  const from = placeOf(view, piece);
  const nearby = from ? around(from) : placesInReach(view);
  const empty = nearby.filter((place) => !stackAt(view, place));
  return (
    empty.find((place) => spellings(view, place).length > 1) ?? empty[0] ?? nearby[0] ?? [0, 0]
  );
}
