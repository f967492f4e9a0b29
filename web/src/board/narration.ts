/** Moves in words, for a list and for a screen reader. */

import { signed } from "../lib/i18n/locale";
import type { LogEntry, Note } from "../protocol";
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

export function labelOf({ game }: Narrator, entry: LogEntry): string {
  return game.module.label?.(entry, game.t) ?? entry.text;
}

export function spoken(narrator: Narrator, entry: LogEntry): string {
  const { module, t: words } = narrator.game;
  const who = entry.actor === null ? "" : `${narrator.names[entry.actor]}: `;
  const notes = entry.notes.map((note) =>
    [noteText(narrator, entry, note), note.points && signed(note.points)].filter(Boolean).join(" "),
  );
  return [who + module.describe(entry, words), ...notes].join(". ");
}
