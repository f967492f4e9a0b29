/** A player's faults as cards: when each comes back, and how two devices' decks are joined. */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const AFTER_WRONG = 10 * MINUTE;
/** After one right answer in a row, two, and so on. One more, and the card is learnt. */
const AFTER_RIGHT = [DAY, 3 * DAY, 7 * DAY, 21 * DAY];

/** Under what an account keeps of one key, even once a request has quoted it. */
export const DECK_BYTES = 48_000;

export interface Fault {
  /** How many plies of the game come before it. */
  after: number;
  seat: number;
  played: string;
  best: string;
}

export interface Card extends Fault {
  /** Right answers in a row. */
  right: number;
  /** Null once it is learnt or removed. It then stays, or another device would bring it back. */
  due: number | null;
  changed: number;
}

export interface Lesson<Line = { plies: string[] }> {
  /** The game, as far as its cards need it; or null when none does. */
  line: Line | null;
  cards: Record<string, Card>;
}

/** By game. */
export type Deck = Record<string, Lesson>;

export const newCard = (fault: Fault, now: number): Card => ({
  ...fault,
  right: 0,
  due: now,
  changed: now,
});

export const isLearnt = ({ right }: Card): boolean => right > AFTER_RIGHT.length;

/** The change counts as the later one, even if the last was made by a clock that is ahead. */
function changedCard(card: Card, change: Partial<Card>, now: number): Card {
  return { ...card, ...change, changed: Math.max(now, card.changed + 1) };
}

export function answered(card: Card, isRight: boolean, now: number): Card {
  const wait = isRight ? AFTER_RIGHT[card.right] : AFTER_WRONG;
  const due = wait === undefined ? null : now + wait;
  return changedCard(card, { right: isRight ? card.right + 1 : 0, due }, now);
}

export const removed = (card: Card, now: number): Card => changedCard(card, { due: null }, now);

export const restored = (card: Card, now: number): Card =>
  card.due === null && !isLearnt(card) ? changedCard(card, { due: now }, now) : card;

function isCard(card: Partial<Card> | null): card is Card {
  const { after, seat, right, changed, due, played, best } = card ?? {};
  return (
    [after, seat, right, changed, due === null ? 0 : due].every(Number.isSafeInteger) &&
    typeof played === "string" &&
    typeof best === "string"
  );
}

function isLesson(lesson: Partial<Lesson> | null): lesson is Lesson {
  const { line, cards } = lesson ?? {};
  return (
    (line === null || Array.isArray(line?.plies)) && !!cards && Object.values(cards).every(isCard)
  );
}

/** What is sound of a stored value. */
export function readDeck(value: unknown): Deck {
  return Object.fromEntries(Object.entries(value ?? {}).filter(([, lesson]) => isLesson(lesson)));
}

const isOpen = ({ cards }: Lesson): boolean => Object.values(cards).some(({ due }) => due !== null);
const lastChange = ({ cards }: Lesson): number =>
  Math.max(...Object.values(cards).map(({ changed }) => changed));
const bytesOf = (value: unknown): number =>
  new TextEncoder().encode(JSON.stringify(JSON.stringify(value))).length;
const byKey = <T>(entries: [string, T][]): Record<string, T> =>
  Object.fromEntries(entries.sort(([one], [other]) => (one < other ? -1 : 1)));

/** Finished games give way first, and then those that have lain longest. */
function fitted(lessons: [string, Lesson][]): Deck {
  let room = DECK_BYTES;
  const ranked = lessons.sort(
    ([a, one], [b, other]) =>
      Number(isOpen(other)) - Number(isOpen(one)) ||
      lastChange(other) - lastChange(one) ||
      (a < b ? -1 : 1),
  );
  return byKey(
    ranked.filter((entry) => {
      const bytes = bytesOf(entry);
      if (bytes > room) return false;
      room -= bytes;
      return true;
    }),
  );
}

/** A tie goes the same way on every device, so that they stop sending each other their own. */
function later(one: Card, other: Card): Card {
  const order = one.changed - other.changed || +(JSON.stringify(one) > JSON.stringify(other));
  return order > 0 ? one : other;
}

function joinLessons(one: Lesson, other = one): Lesson {
  const cards = { ...one.cards };
  for (const [id, card] of Object.entries(other.cards)) cards[id] = later(cards[id] ?? card, card);
  const length = ({ line }: Lesson): number => line?.plies.length ?? -1;
  const { line } = length(other) > length(one) ? other : one;
  return { line: isOpen({ line, cards }) ? line : null, cards: byKey(Object.entries(cards)) };
}

/** Each card is as it was last changed, in either. */
export function joinDecks(one: Deck, other: Deck): Deck {
  return fitted(
    Object.entries({ ...other, ...one }).map(([id, lesson]) => [
      id,
      joinLessons(lesson, other[id]),
    ]),
  );
}
