/** Moves in words, for a list and for a screen reader. */

import { signed } from "../lib/i18n/locale";
import type { LogEntry, Move, Note } from "../protocol";
import type { LoadedGame } from "./contract";

/** What it takes to put a game's moves into words. */
export interface Narrator {
  game: LoadedGame;
  names: string[];
  explain(note: Note): string;
}

/** A note without its points. It names its seat only where that is not who moved. */
export function noteText(narrator: Narrator, entry: LogEntry, note: Note): string {
  const other = note.seat !== null && note.seat !== entry.actor;
  return other
    ? `${narrator.names[note.seat ?? 0]}: ${narrator.explain(note)}`
    : narrator.explain(note);
}

export function labelOf({ game }: Pick<Narrator, "game">, entry: LogEntry): string {
  return game.module.label?.(entry, game.t) ?? entry.text;
}

/** A label may name only the tile, so a move that shares it with one of `others` is told in full. */
export function moveLabel(
  { game }: Pick<Narrator, "game">,
  move: Move,
  others: Move[] = [],
): string {
  const entryOf = (each: Move) => ({ ...each, ply: 0, actor: null, roundOver: false, notes: [] });
  const label = labelOf({ game }, entryOf(move));
  const shared = others.some(
    (other) => other.text !== move.text && labelOf({ game }, entryOf(other)) === label,
  );
  return shared ? `${label} (${game.module.describe(entryOf(move), game.t)})` : label;
}

/** A move of a line: in notation if the game's players read that, or else as a sentence. */
export function lineMove({ game, names }: Narrator, entry: LogEntry): string {
  return game.module.readsNotation
    ? labelOf({ game }, entry)
    : `${names[entry.actor ?? 0]}: ${game.module.describe(entry, game.t)}`;
}

export function spoken(narrator: Narrator, entry: LogEntry): string {
  const { module, t: words } = narrator.game;
  const who = entry.actor === null ? "" : `${narrator.names[entry.actor]}: `;
  const notes = entry.notes.map((note) =>
    [noteText(narrator, entry, note), note.points && signed(note.points)].filter(Boolean).join(" "),
  );
  return [who + module.describe(entry, words), ...notes].join(". ");
}
