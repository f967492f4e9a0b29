/** What tables, analyses and puzzles share. Seats count from 0, and times are milliseconds. */

import type { Static } from "@sinclair/typebox";
import {
  anything,
  described,
  flag,
  integer,
  list,
  named,
  nullable,
  object,
  optional,
  range,
  text,
  textMap,
} from "./fields";

export const SEATS_MAX = 4;

export const seat = (description?: string) => range(0, SEATS_MAX - 1, description);
export const seats = (description?: string) => list(integer(), description);
export const ids = list(text(), "their ids", { maxItems: 100 });
export const options = textMap("the game's options");
export const plies = (description: string) => list(text(), description);
export const moveText = text("as a record writes it");
export const view = anything(
  "the position as the viewer may know it; each game has a page in views/",
);
export const scores = list(integer(), "one a seat");
export const updated = integer("when it last changed, since 1970");
export const encoding = optional(
  text("the file's encoding, such as `windows-1251`, if it is not Unicode", { maxLength: 40 }),
);

export type Nothing = Record<never, never>;

/** A refusal or a piece of news. */
export const Coded = object({
  code: text("stable"),
  args: list(text(), "the values in the sentence, for a client with its own words"),
  message: text("the sentence, in English"),
});
export type Coded = Static<typeof Coded>;

export const Note = named(
  "Note",
  "What a ply scored, and why.",
  object({ seat: nullable(integer("null for news")), points: integer(), ...Coded.properties }),
);
export type Note = Static<typeof Note>;

export const Move = named("Move", "Each game adds the fields that its board needs to draw it.", {
  ...object({ text: moveText }),
  additionalProperties: true,
});
/** `Details` are the fields that a game adds, so that its board need not parse the text. */
export type Move<Details = unknown> = Details & Static<typeof Move>;

export const LogEntry = named("LogEntry", "A move that was played, with all of a move's fields.", {
  ...object({
    ...Move.properties,
    ply: integer("its number, from 1"),
    actor: nullable(integer("a seat, or null for the clock")),
    roundOver: flag(),
    notes: list(Note),
  }),
  additionalProperties: true,
});
export type LogEntry<Details = unknown> = Details & Static<typeof LogEntry>;

export const log = list(LogEntry, "the plies that led there, but for the bag's");

export const Turn = named(
  "Turn",
  "Who acts next.",
  object({
    must: seats("the seats that the game waits for"),
    may: seats("those that might act too"),
  }),
);

export const moves = list(
  Move,
  "the viewer's legal moves. The race and the puzzle have too many, and put what fits in their view.",
);

export const Place = named(
  "Place",
  "A position in an analysis: the one after a node.",
  object({ analysis: text("its id"), node: text("a node's id") }),
);
export type Place = Static<typeof Place>;

export const Line = named(
  "Line",
  "A game so far.",
  object({
    game: text(),
    seats: range(1, SEATS_MAX, "how many"),
    options: optional(options),
    plies: plies("as a record writes them, the bag's included"),
  }),
);
export type Line = Static<typeof Line>;

/** As a request gives a line. */
export const lineFields = { ...Line.properties, plies: optional(Line.properties.plies) };

export const notation = text(
  "the position as it lies, for the option `position`, in a game that has one: Hive's is HOP",
);

export const Position = named(
  "Position",
  "A position outside any table.",
  object({
    ply: integer("how many plies led to it"),
    viewer: nullable(integer("the seat that was asked for, or else the first that may act")),
    view,
    moves,
    turn: Turn,
    drawing: flag("the bag must act next"),
    over: flag(),
    scores,
    ranks: described(scores, "one a seat; 0 until the end"),
    notation: optional(notation),
  }),
);
export type Position = Static<typeof Position>;

export const Scene = named(
  "Scene",
  "A position, with the moves that led to it.",
  object({ ...Position.properties, log }),
);
export type Scene = Static<typeof Scene>;
