/* Seeded random numbers (SplitMix64), the same on every platform. Not for secrets. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Scatters the bits of a number; different numbers give different results. */
static inline uint64_t mix64(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

/* Stirs a text into a hash. Links are made of these, so they must never change. */
static inline uint64_t mix_text(uint64_t hash, const char *text) {
    while (*text)
        hash = mix64(hash + (unsigned char)*text++);
    return hash;
}

static inline uint64_t mix_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = mix64(hash + ((const unsigned char *)bytes)[i]);
    return hash;
}

/* One seed gives many independent streams. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){mix64(mix64(seed) + stream)};
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return mix64(random->state);
}

/* From 0 to `limit` - 1. The bias is below one part in four billion. */
static inline int random_below(Random *random, int limit) {
    return (int)(random_next(random) % (uint64_t)limit);
}
