/* The operations of bits_portable.h on one AVX2 register: 16 rows of 16 cells. */
#pragma once

#include "core/vector.h"
#include "games/hive/position.h"

#include <immintrin.h>

enum { WINDOW_SIDE = HIVE_NARROW, WINDOW_WORDS = HIVE_NARROW_WORDS };

typedef __m256i Bits;

INLINE Bits bits_load(const void *words) {
    return _mm256_loadu_si256(words);
}
INLINE void bits_store(void *words, Bits bits) {
    _mm256_storeu_si256(words, bits);
}
INLINE Bits bits_none(void) {
    return _mm256_setzero_si256();
}

INLINE Bits bits_at(int bit) {
    /* A shift by a count outside 0 to 31 gives zero, so one lane alone gets the bit. */
    Bits lane_starts = _mm256_setr_epi32(0, 32, 64, 96, 128, 160, 192, 224);
    return _mm256_sllv_epi32(_mm256_set1_epi32(1),
                             _mm256_sub_epi32(_mm256_set1_epi32(bit), lane_starts));
}

INLINE bool bits_any(Bits bits) {
    return !_mm256_testz_si256(bits, bits);
}

INLINE int bits_count(Bits bits) {
    return set_size((Set)bits[0]) + set_size((Set)bits[1]) + set_size((Set)bits[2]) +
           set_size((Set)bits[3]);
}

INLINE Bits bits_east(Bits bits) {
    return _mm256_slli_epi16(bits, 1);
}
INLINE Bits bits_west(Bits bits) {
    return _mm256_srli_epi16(bits, 1);
}

INLINE Bits bits_north(Bits bits) {
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(bits, bits, 0x81), bits, 2);
}

INLINE Bits bits_south(Bits bits) {
    return _mm256_alignr_epi8(bits, _mm256_permute2x128_si256(bits, bits, 0x08), 14);
}

/* For the 16 pieces of a colour, their bits in the window, as 16-bit lanes. */
INLINE Bits window_bits(const HivePosition *position, int colour) {
    Bits cells = bits_load(position->cells + colour * HIVE_COLOUR_STRIDE);
    Bits offsets = _mm256_sub_epi16(cells, _mm256_set1_epi16((short)position->origin));
    return (offsets & _mm256_set1_epi16(0x0F)) |
           (_mm256_srli_epi16(offsets, 1) & _mm256_set1_epi16(0xF0));
}

/* Looks up all 32 pieces at once, with the bitboard as a table of 32 bytes. */
INLINE Bits look_up_pieces(Bits bits, const HivePosition *position) {
    Bits places = _mm256_permute4x64_epi64(
        _mm256_packus_epi16(window_bits(position, HIVE_WHITE), window_bits(position, HIVE_BLACK)),
        0xD8);
    Bits byte_places = _mm256_srli_epi16(places, 3) & _mm256_set1_epi8(0x0F);
    Bits upper = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(bits, 0x44), byte_places);
    Bits lower = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(bits, 0xEE), byte_places);
    Bits masks = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)0x8040201008040201U),
                                     places & _mm256_set1_epi8(7));
    return _mm256_cmpeq_epi8(_mm256_blendv_epi8(upper, lower, places) & masks, masks);
}

INLINE Set bits_pieces(Bits bits, const HivePosition *position) {
    return (uint32_t)_mm256_movemask_epi8(look_up_pieces(bits, position)) & position->on_board;
}

INLINE void bits_rings(const Bits sets[HEX_SIDES], const HivePosition *position,
                       uint8_t rings[HIVE_PIECES]) {
    Bits found = bits_none();
    _Pragma("GCC unroll 6") for (int direction = 0; direction < HEX_SIDES; direction++) found |=
        look_up_pieces(sets[direction], position) & _mm256_set1_epi8((char)(1 << direction));
    bits_store(rings, found);
}
