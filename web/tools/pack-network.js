/**
 * Writes a network's file as C, in the form that src/wasm/network.c unpacks.
 * Usage: node web/tools/pack-network.js NETWORK HEADER FUNCTION OUTPUT
 */

import { readFileSync, writeFileSync } from "node:fs";

const [input, header, name, output] = process.argv.slice(2);
const file = readFileSync(input);
const words = Array.from({ length: file.length / 2 }, (_, index) => {
  const weight = file.readInt16LE(2 * index);
  return ((weight << 1) ^ (weight >> 15)) & 0xffff;
});
const bytes = [...words.map((word) => word & 0xff), ...words.map((word) => word >> 8)];

writeFileSync(
  output,
  `#include "${header}"
#include "wasm/network.h"

typedef __typeof__(*${name}()) Network;
_Static_assert(sizeof(Network) == ${file.length}, "the file must be a whole network");

Network *${name}(void) {
    static const uint8_t packed[] = {${bytes}};
    static _Alignas(64) int16_t words[${words.length}];
    return network_unpack(packed, words, ${words.length});
}
`,
);
