#include "wasm/network.h"

enum { BLOCK = 32 };

/* A module has one thread, so the first call can unpack with no lock. No header begins with 0. */
const void *network_unpack(const uint8_t *packed, int kept, int16_t *words, int count) {
    if (words[0])
        return words;
    const uint8_t *low = packed + (count + BLOCK - 1) / BLOCK;
    for (int i = 0; i < count; i++) {
        int grain = packed[i / BLOCK];
        if (!grain)
            continue;
        int word = low[kept] << 8 | *low;
        words[i] = (int16_t)((word >> 1 ^ -(word & 1)) * (1 << (grain - 1)));
        low++;
    }
    return words;
}
