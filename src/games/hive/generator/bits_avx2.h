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

/* For 16 cells, their bits in the window, as 16-bit lanes. */
INLINE Bits window_bits(const uint16_t *cells, int origin) {
    Bits offsets = _mm256_sub_epi16(bits_load(cells), _mm256_set1_epi16((short)origin));
    return (offsets & _mm256_set1_epi16(0x0F)) |
           (_mm256_srli_epi16(offsets, 1) & _mm256_set1_epi16(0xF0));
}

/* Looks up 32 cells at once, with the bitboard as a table of 32 bytes. */
INLINE Bits look_up_cells(Bits bits, const uint16_t *cells, int origin) {
    Bits places = _mm256_permute4x64_epi64(
        _mm256_packus_epi16(window_bits(cells, origin), window_bits(cells + 16, origin)), 0xD8);
    Bits byte_places = _mm256_srli_epi16(places, 3) & _mm256_set1_epi8(0x0F);
    Bits upper = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(bits, 0x44), byte_places);
    Bits lower = _mm256_shuffle_epi8(_mm256_permute4x64_epi64(bits, 0xEE), byte_places);
    Bits masks = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)0x8040201008040201U),
                                     places & _mm256_set1_epi8(7));
    return _mm256_cmpeq_epi8(_mm256_blendv_epi8(upper, lower, places) & masks, masks);
}

INLINE Set bits_pieces(Bits bits, const HivePosition *position) {
    Bits found = look_up_cells(bits, position->cells, position->origin);
    return (uint32_t)_mm256_movemask_epi8(found) & position->on_board;
}

INLINE void bits_mark(const Bits *sets, int count, const uint16_t *cells, int origin,
                      uint8_t *marks) {
    Bits found = bits_none();
    _Pragma("GCC unroll 8") for (int i = 0; i < count; i++) found |=
        look_up_cells(sets[i], cells, origin) & _mm256_set1_epi8((char)(1 << i));
    bits_store(marks, found);
}
