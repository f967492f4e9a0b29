/** The JsonReader of src/protocol/request.h, over what `JSON.parse` gives. */

import type { Memory } from "./memory";

const KINDS = ["null", "false", "true", "integer", "text", "list", "object", "other"] as const;

function kindOf(value: unknown): (typeof KINDS)[number] {
  if (value === null || typeof value === "boolean") return `${value}`;
  if (typeof value === "number") return Number.isSafeInteger(value) ? "integer" : "other";
  if (typeof value === "string") return "text";
  return Array.isArray(value) ? "list" : "object";
}

export function createValues(memory: Memory) {
  /** C knows a value by its place here. The first stands for NULL. */
  let values: unknown[] = [];
  const hold = (value: unknown) => (value === undefined ? 0 : values.push(value) - 1);
  const object = (value: number) => values[value] as Record<string, unknown>;
  const lendText = (text: string) => (/[\p{Surrogate}\0]/u.test(text) ? 0 : memory.lend(text));

  function member(value: number, key: string): number {
    return Object.hasOwn(object(value), key) ? hold(object(value)[key]) : 0;
  }

  function base64(text: number, bytes: number, size: number): boolean {
    try {
      const decoded = atob(memory.text(text));
      const out = memory.bytes(bytes);
      for (let at = 0; at < decoded.length; at++) out[at] = decoded.charCodeAt(at);
      memory.word(size)[0] = decoded.length;
      return true;
    } catch {
      return false;
    }
  }

  return {
    /** Forgets the last message, and gives the number of this one. */
    begin(message: unknown): number {
      values = [null];
      return hold(message);
    },
    imports: {
      valueKind: (value: number) => KINDS.indexOf(kindOf(values[value])),
      valueSize: (value: number) => Object.keys(object(value)).length,
      valueItem: (list: number, index: number) => member(list, String(index)),
      valueMember: (value: number, key: number) => member(value, memory.text(key)),
      valueKey: (value: number, index: number) => lendText(Object.keys(object(value))[index] ?? ""),
      valueText: (value: number) => lendText(values[value] as string),
      valueInteger: (value: number) => BigInt(values[value] as number),
      base64,
    },
  };
}
