/** Tokens, hashes and draws, the same as src/server/secrets.c makes. Plain http has no `crypto.subtle`. */

import { blake2b } from "@noble/hashes/blake2.js";
import { markLocal } from "../../lib/localIds";
import { encoder, type Memory } from "./memory";

const SECRET_BYTES = 16;
const HASH_BYTES = 32;

const hash = (text: string) => blake2b(encoder.encode(text), { dkLen: HASH_BYTES });

function base64Url(bytes: Uint8Array): string {
  const text = btoa(String.fromCharCode(...bytes));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const hashText = (text: string): string => base64Url(hash(text));

/** Ids are made this way too. Their mark leaves over 90 bits to chance. */
function newSecret(): string {
  return markLocal(base64Url(crypto.getRandomValues(new Uint8Array(SECRET_BYTES))));
}

export function secretImports(memory: Memory) {
  return {
    makeSecret: (out: number) => memory.writeText(out, newSecret()),
    hash: (text: number, out: number) => memory.writeText(out, hashText(memory.text(text))),
    shuffle: (secret: number, draw: number) =>
      new DataView(hash(`${memory.text(secret)} ${draw}`).buffer).getBigUint64(0),
  };
}
