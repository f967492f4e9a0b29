/** "My mistakes", as this browser keeps them. Reviews add to them, and the puzzle pages ask them. */

import { computed } from "@preact/signals";
import {
  type Card,
  type Deck,
  type Fault,
  joinDecks,
  type Lesson,
  newCard,
  readDeck,
  removed,
  restored,
} from "../lib/mistakes";
import { recall, remember, remembered } from "../lib/storage";
import type { Line, Verdict } from "../protocol";

const KEY = "waggle.mistakes.";
/** An account's keys are small, so the games are spread over several. */
const DECKS = 8;

export interface Mistake {
  /** Those of its game and of itself. */
  game: string;
  id: string;
  card: Card;
  line: Line | null;
}

export const isFault = (verdict: Verdict): boolean => verdict !== "best" && verdict !== "good";

function hashOf(text: string): number {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return hash;
}

function readAll(): Mistake[] {
  const decks = Array.from({ length: DECKS }, (_, index) => readDeck(recall(KEY + index)));
  return decks.flatMap(Object.entries<Lesson>).flatMap(([game, lesson]) => {
    const { line, cards } = lesson as Lesson<Line>;
    return Object.entries(cards).map(([id, card]) => ({ game, id, card, line }));
  });
}

/** Those that are learnt or removed too. It follows the storage, which the account's copy changes. */
export const mistakes = computed(() => remembered.value && readAll());

export function keepMistakes(changed: Mistake[]): void {
  const decks = new Map<string, Deck>();
  for (const { game, id, card, line } of changed) {
    const key = KEY + (hashOf(game) % DECKS);
    const deck = decks.get(key) ?? readDeck(recall(key));
    decks.set(key, joinDecks(deck, { [game]: { line, cards: { [id]: card } } }));
  }
  for (const [key, deck] of decks) remember(key, deck);
}

export interface FaultyGame {
  line: Line;
  /** The node of its last ply, and of each fault. A node is a hash of the plies up to it. */
  end: string;
  faults: (Fault & { node: string })[];
}

/**
 * Adds the faults of one seat, but for those that are known. If the seat has just been `chosen`, any
 * other's are removed, and its own come back.
 */
export function learnFrom({ line, end, faults }: FaultyGame, seat: number, chosen = false): void {
  const setup = hashOf(JSON.stringify({ ...line, plies: [] })).toString(36);
  const known = new Map(readAll().map((mistake) => [mistake.id, mistake]));
  const now = Date.now();
  const changed = faults.flatMap(({ node, ...fault }): Mistake[] => {
    const id = setup + node;
    const old = known.get(id);
    const own = fault.seat === seat;
    const place = { id, line: { ...line, plies: line.plies.slice(0, fault.after) } };
    if (!old) return own ? [{ ...place, game: setup + end, card: newCard(fault, now) }] : [];
    return chosen ? [{ ...old, ...place, card: (own ? restored : removed)(old.card, now) }] : [];
  });
  keepMistakes(changed);
}
