/**
 * Writes the Hive network as C, in the form that src/wasm/network.c unpacks.
 * Usage: node web/tools/pack-network.js NETWORK OUTPUT
 */

import { readFileSync, writeFileSync } from "node:fs";

const [input, output] = process.argv.slice(2);
const file = readFileSync(input);
const words = Array.from({ length: file.length / 2 }, (_, index) => {
  const weight = file.readInt16LE(2 * index);
  return ((weight << 1) ^ (weight >> 15)) & 0xffff;
});

writeFileSync(
  output,
  `#include "wasm/network.h"

_Static_assert(PACKED_WEIGHTS == ${words.length}, "the file must be a whole network");

const uint8_t packed_low_bytes[PACKED_WEIGHTS] = {${words.map((word) => word & 0xff)}};
const uint8_t packed_high_bytes[PACKED_WEIGHTS] = {${words.map((word) => word >> 8)}};
`,
);
