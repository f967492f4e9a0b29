#include "wasm/network.h"

/* A module has one thread, so the first call can unpack with no lock. No header begins with 0. */
const void *network_unpack(const uint8_t *packed, int16_t *words, int count) {
    if (words[0])
        return words;
    for (int i = 0; i < count; i++) {
        int word = packed[count + i] << 8 | packed[i];
        words[i] = (int16_t)(word >> 1 ^ -(word & 1));
    }
    return words;
}
