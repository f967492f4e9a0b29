/** The module's reader and index, as src/wasm/library.h describes them. */

import type { Coded, GameHeader, ReadError, ReadWarning, Requests } from "../../protocol";
import { decoderImports } from "../worker/decoders";
import { type Exports, Memory, refuse } from "../worker/memory";
import { createValues } from "../worker/values";
import { NO_MEMORY } from "./constants";
import type { Header } from "./store";

interface LibraryExports extends Exports {
  openGames(bytes: number, size: number, encoding: number): number;
  readGames(cursor: number, most: number): number;
  closeGames(cursor: number): void;
  createIndex(): number;
  destroyIndex(index: number): void;
  indexGame(index: number, trail: number, winners: number, date: number): boolean;
  lookUp(index: number, value: number, admitted: number): number;
}

export interface ReadGame extends GameHeader, Pick<Header, "id" | "type"> {
  record: string;
  trail?: string;
  warnings?: ReadWarning[];
}

export interface Batch {
  games: (ReadGame | { error: ReadError })[];
  fraction: number;
  ended: boolean;
}

export type Question = Omit<Requests["explore"][0], "player" | "seat">;

export type Answer<Game> = Omit<Requests["explore"][1], "examples"> & {
  examples: { game: Game; winners: number[]; ply: number; move: string | null }[];
};

export interface PositionIndex {
  add(trail: string, header: Header): void;
  /** An example's game is its number here. `admitted` has a byte for each game. */
  lookUp(question: Question, admitted: Uint8Array): Answer<number>;
  destroy(): void;
}

export interface Module {
  read(bytes: Uint8Array, encoding?: string): Generator<Batch>;
  createIndex(): PositionIndex;
}

const BATCH_GAMES = 64;

export async function startModule(compiled: WebAssembly.Module): Promise<Module> {
  const memory = new Memory();
  const values = createValues(memory);
  const supplied: Record<string | symbol, unknown> = {
    ...values.imports,
    ...decoderImports(memory),
  };
  const imports = new Proxy({}, { get: (_, name) => supplied[name] ?? refuse });
  const instance = await WebAssembly.instantiate(compiled, {
    host: imports,
    wasi_snapshot_preview1: imports,
  });
  const exports = instance.exports as unknown as LibraryExports;
  memory.exports = exports;
  exports._initialize();

  /** Ends a call, whose result is 0 if memory ran out. */
  function checked<Result>(result: Result): Result {
    memory.reclaim();
    if (!result) throw NO_MEMORY;
    return result;
  }

  const parse = (text: number) => JSON.parse(memory.text(checked(text)));

  function* read(bytes: Uint8Array, encoding = ""): Generator<Batch> {
    const [file, name] = [memory.keep(bytes), memory.keep(encoding)];
    const cursor = checked(exports.openGames(file, bytes.length, name));
    try {
      for (let ended = false; !ended; ) {
        const batch: Batch = parse(exports.readGames(cursor, BATCH_GAMES));
        ended = batch.ended;
        yield batch;
      }
    } finally {
      exports.closeGames(cursor);
      exports.release(file);
      exports.release(name);
    }
  }

  function createIndex(): PositionIndex {
    const index = checked(exports.createIndex());
    return {
      add(trail, { winners, date }) {
        const set = winners.reduce((bits, seat) => bits | (1 << seat), 0);
        checked(exports.indexGame(index, memory.lend(trail), set, date));
      },
      lookUp(question, admitted) {
        const value = values.begin({ ...question, type: "explore" });
        const answer: Answer<number> & { error?: Coded } = parse(
          exports.lookUp(index, value, memory.lend(admitted)),
        );
        if (answer.error) throw answer.error;
        return answer;
      },
      destroy: () => exports.destroyIndex(index),
    };
  }

  return { read, createIndex };
}
