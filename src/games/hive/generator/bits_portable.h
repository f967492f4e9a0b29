/* Bitboards over the narrow window, row after row, in two 128-bit vectors of eight rows each.
 * `& | ^ ~` work on them, and shifts drop what leaves the window. */
#pragma once

#include "core/vector.h"
#include "games/hive/position.h"

enum { WINDOW_SIDE = HIVE_NARROW, WINDOW_WORDS = HIVE_NARROW_WORDS };

typedef U64x4 Bits;
typedef uint16_t Rows __attribute__((vector_size(sizeof(Bits))));

INLINE Bits bits_load(const void *words) {
    return vector_join((U64x2)vector_load(words), (U64x2)vector_load((const char *)words + 16));
}

INLINE void bits_store(void *words, Bits bits) {
    vector_store(words, (U8x16)vector_half(bits, 0));
    vector_store((char *)words + 16, (U8x16)vector_half(bits, 1));
}

INLINE Bits bits_none(void) {
    return (Bits){0};
}

INLINE Bits bits_at(int bit) {
    /* Each line has one bit in its middle byte, so reading from further back moves that bit on. */
    static _Alignas(64)
        const uint8_t lines[8][64] = {{[32] = 1},  {[32] = 2},  {[32] = 4},  {[32] = 8},
                                      {[32] = 16}, {[32] = 32}, {[32] = 64}, {[32] = 128}};
    return bits_load(&lines[(unsigned)bit % 8][32 - (unsigned)bit / 8]);
}

INLINE bool bits_any(Bits bits) {
    return vector_any(vector_half(bits, 0) | vector_half(bits, 1));
}

/* No set that is counted reaches beyond the border, so none fills the window. */
INLINE int bits_count(Bits bits) {
    return vector_count(vector_half(bits, 0), vector_half(bits, 1));
}

INLINE Bits bits_east(Bits bits) {
    return (Bits)((Rows)bits << 1);
}
INLINE Bits bits_west(Bits bits) {
    return (Bits)((Rows)bits >> 1);
}

/* Eight of the 16 rows of two halves, from row `first`. */
#define ROWS_FROM(first, a, b)                                                             \
    (U64x2)                                                                                \
        __builtin_shufflevector((U16x8)(a), (U16x8)(b), (first), (first) + 1, (first) + 2, \
                                (first) + 3, (first) + 4, (first) + 5, (first) + 6, (first) + 7)

INLINE Bits bits_north(Bits bits) {
    U64x2 top = vector_half(bits, 0);
    U64x2 bottom = vector_half(bits, 1);
    return vector_join(ROWS_FROM(1, top, bottom), ROWS_FROM(1, bottom, (U64x2){0}));
}

INLINE Bits bits_south(Bits bits) {
    U64x2 top = vector_half(bits, 0);
    U64x2 bottom = vector_half(bits, 1);
    return vector_join(ROWS_FROM(7, (U64x2){0}, top), ROWS_FROM(7, top, bottom));
}

#ifdef VECTOR_LOOKS_UP

/* Looks up 16 cells at once, with the bitboard as a table of 32 bytes. */
INLINE U8x16 look_up_cells(Bits bits, const uint16_t *cells, int origin) {
    I16x8 a = (I16x8)vector_load(cells) - (int16_t)origin;
    I16x8 b = (I16x8)vector_load(cells + 8) - (int16_t)origin;
    U8x16 columns = vector_narrow(a & 7, b & 7);
    U8x16 bytes = vector_narrow((a >> 3 & 1) | (a >> 4 & 30), (b >> 3 & 1) | (b >> 4 & 30));
    U8x16 masks = vector_look_up((U8x16){1, 2, 4, 8, 16, 32, 64, 128}, columns);
    U8x16 found = vector_look_up((U8x16)vector_half(bits, 0), bytes) |
                  vector_look_up((U8x16)vector_half(bits, 1), bytes - 16);
    return (U8x16)((found & masks) == masks);
}

INLINE Set bits_pieces(Bits bits, const HivePosition *position) {
    return (vector_marked(look_up_cells(bits, position->cells, position->origin)) |
            vector_marked(look_up_cells(bits, position->cells + 16, position->origin)) << 16) &
           position->on_board;
}

INLINE void bits_mark(const Bits *sets, int count, const uint16_t *cells, int origin,
                      uint8_t *marks) {
    U8x16 first = {0};
    U8x16 second = {0};
    _Pragma("GCC unroll 8") for (int i = 0; i < count; i++) {
        first |= look_up_cells(sets[i], cells, origin) & (uint8_t)(1 << i);
        second |= look_up_cells(sets[i], cells + 16, origin) & (uint8_t)(1 << i);
    }
    vector_store(marks, first);
    vector_store(marks + 16, second);
}

#else
#include "games/hive/generator/piece_by_piece.h"
#endif
