/** A collection in memory: its games' headers, and once it is explored, their positions. */

import { type Entry, type Filter, matcher, nameKey, typeKey } from "./filter";
import type { Answer, Module, PositionIndex, Question } from "./module";
import type { Block, Header } from "./store";

export interface GameType extends Pick<Header, "game" | "type"> {
  key: string;
  games: number;
  seats: number;
}

/** What there is to filter by, the commonest first. */
export interface Facets {
  players: { name: string; games: number }[];
  types: GameType[];
}

const PLAYERS_LISTED = 2000;

function mostFirst<Item extends { games: number }>(items: Map<string, Item>): Item[] {
  return [...items.values()].sort((one, other) => other.games - one.games);
}

export class Shelf {
  /** By block. */
  readonly blocks: Entry[][] = [];
  /** How many of them are in the index. */
  indexedBlocks = 0;
  private index?: PositionIndex;
  /** By their numbers in the index. */
  private readonly indexed: Entry[] = [];
  private sorted?: Entry[];
  private admitted?: { filter: string; bytes: Uint8Array };

  constructor(private readonly module: Module) {}

  addHeaders(headers: Block["headers"]): void {
    const block = this.blocks.length;
    this.blocks.push(
      headers.map((header, at) => ({ ...header, block, at, keys: header.players.map(nameKey) })),
    );
    this.sorted = undefined;
  }

  addTrails(trails: Block["trails"]): void {
    this.index ??= this.module.createIndex();
    for (const entry of this.blocks[this.indexedBlocks++] ?? []) {
      const trail = trails[entry.at];
      if (!trail) continue;
      this.index.add(trail, entry);
      this.indexed.push(entry);
    }
    this.admitted = undefined;
  }

  /** The latest first. */
  find(filter: Filter): Entry[] {
    this.sorted ??= this.blocks
      .flat()
      .reverse()
      .sort((one, other) => other.date - one.date);
    return this.sorted.filter(matcher(filter));
  }

  explores(game: string): boolean {
    return this.indexed.some((entry) => entry.game === game);
  }

  facets(filter: Filter): Facets {
    const players = new Map<string, Facets["players"][number]>();
    const types = new Map<string, GameType>();
    for (const entry of this.find(filter)) {
      const key = typeKey(entry);
      const type = types.get(key) ?? {
        key,
        game: entry.game,
        type: entry.type,
        games: 0,
        seats: 0,
      };
      types.set(key, type);
      type.games++;
      type.seats = Math.max(type.seats, entry.players.length);
      entry.keys.forEach((name, seat) => {
        const player = players.get(name) ?? { name: entry.players[seat] ?? "", games: 0 };
        if (name) players.set(name, player);
        player.games++;
      });
    }
    return { players: mostFirst(players).slice(0, PLAYERS_LISTED), types: mostFirst(types) };
  }

  explore(question: Question, filter: Filter): Answer<Entry> {
    this.index ??= this.module.createIndex();
    if (this.admitted?.filter !== JSON.stringify(filter)) {
      const matches = matcher(filter);
      const bytes = new Uint8Array(this.indexed.length);
      this.indexed.forEach((entry, number) => {
        bytes[number] = Number(matches(entry));
      });
      this.admitted = { filter: JSON.stringify(filter), bytes };
    }
    const answer = this.index.lookUp(question, this.admitted.bytes);
    const examples = answer.examples.map((each) => ({
      ...each,
      game: this.indexed[each.game] as Entry,
    }));
    return { ...answer, examples };
  }

  close(): void {
    this.index?.destroy();
  }
}
