/** The browser's TextDecoder, for src/wasm/iconv.c. */

import { encoder, type Memory } from "./memory";

const LINE_FEED = 10;
/** A byte gives at most three of UTF-8, and a few bytes may be left from the last call. */
const GROWTH = 4;

/** A line at a time, so that the reader knows which one does not decode. */
function firstLine(bytes: Uint8Array, encoding: string): Uint8Array {
  const end = bytes.indexOf(LINE_FEED);
  return end < 0 ? bytes : bytes.subarray(0, end + (encoding === "utf-16le" ? 2 : 1));
}

export function decoderImports(memory: Memory) {
  const decoders = new Map<number, TextDecoder>();
  let last = 0;

  function openDecoder(encoding: number): number {
    try {
      const decoder = new TextDecoder(memory.text(encoding), { fatal: true, ignoreBOM: true });
      decoders.set(++last, decoder);
      return last;
    } catch {
      return -1;
    }
  }

  function decode(number: number, at: number, size: number, out: number, room: number): number {
    const decoder = decoders.get(number) as TextDecoder;
    const offered = Math.min(memory.word(size)[0] ?? 0, Math.floor(room / GROWTH));
    const line = firstLine(memory.bytes(at, offered), decoder.encoding);
    memory.word(size)[0] = line.length;
    try {
      const text = decoder.decode(line, { stream: offered > 0 });
      return encoder.encodeInto(text, memory.bytes(out, room)).written;
    } catch {
      return -1;
    }
  }

  return { openDecoder, decode, closeDecoder: (number: number) => decoders.delete(number) };
}
