/* The operations of bits_portable.h on the wide window: 32 rows of 32 cells. */
#pragma once

#include "core/vector.h"
#include "games/hive/position.h"

enum { WINDOW_SIDE = HIVE_WIDE, WINDOW_WORDS = HIVE_WIDE_WORDS };

typedef uint64_t Bits __attribute__((vector_size(WINDOW_WORDS * 8)));

static const uint64_t first_column = UINT64_MAX / (((uint64_t)1 << WINDOW_SIDE) - 1);

INLINE Bits bits_load(const uint64_t *words) {
    Bits bits;
    memcpy(&bits, words, sizeof bits);
    return bits;
}

INLINE void bits_store(uint64_t *words, Bits bits) {
    memcpy(words, &bits, sizeof bits);
}

INLINE Bits bits_none(void) {
    return (Bits){0};
}

INLINE Bits bits_at(int bit) {
    Bits bits = {0};
    for (int word = 0; word < WINDOW_WORDS; word++)
        bits[word] = (uint64_t)(word == bit / 64) << (bit % 64);
    return bits;
}

INLINE bool bits_any(Bits bits) {
    uint64_t any = 0;
    for (int word = 0; word < WINDOW_WORDS; word++)
        any |= bits[word];
    return any;
}

INLINE int bits_count(Bits bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    uint64_t byte_counts = 0;
    for (int word = 0; word < WINDOW_WORDS; word++)
        byte_counts += bits[word];
    /* The sum must fit a byte, and it does: no set that is counted reaches beyond the border. */
    return (int)(byte_counts * 0x0101010101010101U >> 56);
}

INLINE Bits bits_east(Bits bits) {
    return bits << 1 & ~first_column;
}
INLINE Bits bits_west(Bits bits) {
    return (bits & ~first_column) >> 1;
}

INLINE Bits bits_north(Bits bits) {
    Bits below = {0};
    for (int word = 1; word < WINDOW_WORDS; word++)
        below[word - 1] = bits[word];
    return bits >> WINDOW_SIDE | below << (64 - WINDOW_SIDE);
}

INLINE Bits bits_south(Bits bits) {
    Bits above = {0};
    for (int word = 1; word < WINDOW_WORDS; word++)
        above[word] = bits[word - 1];
    return bits << WINDOW_SIDE | above >> (64 - WINDOW_SIDE);
}

#include "games/hive/generator/piece_by_piece.h"
