#include "wasm/network.h"

/* A module has one thread, so the first call can unpack with no lock. */
const HiveNetwork *hive_network(void) {
    static union {
        int16_t weights[PACKED_WEIGHTS];
        HiveNetwork network;
    } shipped;
    static bool unpacked;
    for (int i = 0; !unpacked && i < PACKED_WEIGHTS; i++) {
        int word = packed_high_bytes[i] << 8 | packed_low_bytes[i];
        shipped.weights[i] = (int16_t)(word >> 1 ^ -(word & 1));
    }
    unpacked = true;
    return &shipped.network;
}
