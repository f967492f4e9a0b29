/* Vectors for the network. Sums wrap round, so that the order of adding never matters. */
#pragma once

#include "core/vector.h"

#define UNROLL _Pragma("GCC unroll 8")

/* For a loop that sums many loads. Given it unrolled, V8 makes all the loads first, and runs out of
 * registers. Left as a loop, it takes two sums at once to pay for its counting. */
#ifdef __wasm__
#define UNROLL_SUM _Pragma("nounroll")
enum { SUMS_AT_ONCE = 2 };
#else
#define UNROLL_SUM _Pragma("GCC unroll 10")
enum { SUMS_AT_ONCE = 1 };
#endif

enum { LANES = 16, PAIRS = LANES / 2 };

typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef uint32_t PairSums __attribute__((vector_size(2 * LANES)));

INLINE Lanes lanes_load(const void *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

INLINE void lanes_store(void *to, Lanes lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

INLINE Lanes lanes_of(int number) {
    return (Lanes){0} + (uint16_t)number;
}

INLINE Lanes lanes_of_bytes(const uint8_t *from) {
    uint8_t __attribute__((vector_size(LANES))) bytes;
    memcpy(&bytes, from, sizeof bytes);
    return __builtin_convertvector(bytes, Lanes);
}

/* These three give 1 or 0 in each lane, and take lanes below 32,768. */
INLINE Lanes lanes_above(Lanes lanes, uint16_t limit) {
    return (limit - lanes) >> 15;
}

INLINE Lanes lanes_equal(Lanes lanes, uint16_t number) {
    return ((lanes ^ number) - 1) >> 15;
}

INLINE Lanes lanes_of_set(uint32_t members) {
    const Lanes to_top = {32768, 16384, 8192, 4096, 2048, 1024, 512, 256,
                          128,   64,    32,   16,   8,    4,    2,   1};
    return (uint16_t)members * to_top >> 15;
}

INLINE PairSums add_neighbours(PairSums a, PairSums b) {
    return __builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14) +
           __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);
}

/* The total of each of eight. */
INLINE PairSums pair_sums_totals(const PairSums sums[PAIRS]) {
    PairSums low =
        add_neighbours(add_neighbours(sums[0], sums[1]), add_neighbours(sums[2], sums[3]));
    PairSums high =
        add_neighbours(add_neighbours(sums[4], sums[5]), add_neighbours(sums[6], sums[7]));
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 8, 9, 10, 11) +
           __builtin_shufflevector(low, high, 4, 5, 6, 7, 12, 13, 14, 15);
}

INLINE int pair_sums_total(PairSums sums) {
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
    sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
    sums += __builtin_shufflevector(sums, sums, 1, 0, 3, 2, 5, 4, 7, 6);
    return (int)sums[0];
}

/* Each build defines these. The first two take the lanes as signed. */
INLINE Lanes lanes_clip(Lanes lanes, int16_t most);
INLINE PairSums lanes_multiply(Lanes a, Lanes b);

/* Which of the 32 numbers at two places differ. */
INLINE Set lanes_differing(const uint16_t *a, const uint16_t *b);
