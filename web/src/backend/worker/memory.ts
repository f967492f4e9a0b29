/** The module's exports, as src/wasm/exports.h describes them, and its memory. */

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  release(at: number): void;
  start(speed: number, seed: number): boolean;
  isReady(): boolean;
  tick(): void;
  notify(text: number): void;
  open(link: number): number;
  close(client: number): void;
  receive(client: number, value: number, size: number): void;
  produce(client: number): number;
  addNumber(query: number, step: number, number: number): void;
  addText(query: number, step: number, text: number): void;
  endQuery(query: number, result: number): void;
  step(task: number): void;
  search(packed: number, milliseconds: number): void;
  endSearch(task: number, packed: number): void;
  takeRow(visitor: number, line: number, cells: number, count: number): boolean;
}

export const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Stands for an import that is not supplied. */
export function refuse(): never {
  throw new Error("the module asked for something that is not there");
}

/** Addresses reach JavaScript as signed numbers. A view is good only until the module next runs. */
export class Memory {
  /** Set once the module is instantiated, which is after its imports have been made. */
  exports!: Exports;
  private lent: number[] = [];

  bytes(at: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, at >>> 0, size);
  }

  text(at: number): string {
    const rest = this.bytes(at);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** The 32-bit number at an address, as a list of one. */
  word(at: number): Uint32Array {
    return new Uint32Array(this.exports.memory.buffer, at >>> 0, 1);
  }

  writeText(at: number, text: string): void {
    this.bytes(at).set(encoder.encode(`${text}\0`));
  }

  /** Copies into the module for good. */
  keep(value: Uint8Array | string): number {
    const bytes = typeof value === "string" ? encoder.encode(`${value}\0`) : value;
    const at = this.exports.allocate(bytes.length || 1);
    if (!at) throw new Error("there is not enough memory");
    this.bytes(at).set(bytes);
    return at;
  }

  /** Copies into the module until the next `reclaim`. Null is NULL. */
  lend(value: Uint8Array | string | null): number {
    const at = value === null ? 0 : this.keep(value);
    this.lent.push(at);
    return at;
  }

  reclaim(): void {
    for (const at of this.lent.splice(0)) this.exports.release(at);
  }
}
