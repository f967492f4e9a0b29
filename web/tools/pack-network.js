/**
 * Writes a network's file as C, in the form that src/wasm/network.c unpacks.
 * Usage: node web/tools/pack-network.js NETWORK HEADER FUNCTION OUTPUT
 */

import { readFileSync, writeFileSync } from "node:fs";

const [input, header, name, output] = process.argv.slice(2);
const file = readFileSync(input);
const BLOCK = 32;
const count = file.length / 2;
const weights = Array.from({ length: count }, (_, index) => file.readInt16LE(2 * index));
/** @type {number[]} */
const grains = [];
/** @type {number[]} */
const words = [];
for (let first = 0; first < count; first += BLOCK) {
  const block = weights.slice(first, first + BLOCK);
  const bits = block.reduce((all, weight) => all | weight);
  const grain = 32 - Math.clz32(bits & -bits);
  grains.push(grain);
  if (grain) words.push(...block.map((weight) => ((weight >> (grain - 1)) << 1) ^ (weight >> 15)));
}
const bytes = [...grains, ...words.map((word) => word & 0xff), ...words.map((word) => word >> 8)];

writeFileSync(
  output,
  `#include "${header}"
#include "wasm/network.h"

typedef __typeof__(*${name}()) Network;
_Static_assert(sizeof(Network) == ${file.length}, "the file must be a whole network");

Network *${name}(void) {
    static const uint8_t packed[] = {${bytes}};
    static _Alignas(64) int16_t words[${count}];
    return network_unpack(packed, ${words.length}, words, ${count});
}
`,
);
