/* 128-bit vectors. The compiler gives them C's operators on any processor; here is what those
 * cannot say, for WebAssembly, ARM's NEON, x86's SSE2, and in plain C for the rest. */
#pragma once

#include "core/bitset.h"

#include <string.h>

#if defined(__wasm_simd128__)
#define VECTOR_WASM
#include <wasm_simd128.h>
#elif defined(__aarch64__) && defined(__ARM_NEON)
#define VECTOR_NEON
#include <arm_neon.h>
#elif defined(__SSE2__)
#define VECTOR_SSE2
#include <emmintrin.h>
#endif

/* Vectors stay in registers only within a function, so calls are kept only to save space. */
#ifdef __OPTIMIZE_SIZE__
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

typedef uint8_t U8x16 __attribute__((vector_size(16)));
typedef uint16_t U16x8 __attribute__((vector_size(16)));
typedef int16_t I16x8 __attribute__((vector_size(16)));
typedef int32_t I32x4 __attribute__((vector_size(16)));
typedef uint64_t U64x2 __attribute__((vector_size(16)));

INLINE U8x16 vector_load(const void *from) {
    U8x16 bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

INLINE void vector_store(void *to, U8x16 bytes) {
    memcpy(to, &bytes, sizeof bytes);
}

/* Whether any bit is set. */
INLINE bool vector_any(U64x2 words) {
#if defined(VECTOR_WASM)
    return wasm_v128_any_true((v128_t)words);
#else
    return words[0] | words[1];
#endif
}

/* How many bits are set in the two together, which must be fewer than 256. */
INLINE int vector_count(U64x2 a, U64x2 b) {
#if defined(VECTOR_WASM)
    return set_size(a[0]) + set_size(a[1]) + set_size(b[0]) + set_size(b[1]);
#elif defined(VECTOR_NEON)
    return vaddvq_u8(vcntq_u8((uint8x16_t)a) + vcntq_u8((uint8x16_t)b));
#else
    a -= a >> 1 & 0x5555555555555555U;
    b -= b >> 1 & 0x5555555555555555U;
    U64x2 nibbles = (a & 0x3333333333333333U) + (a >> 2 & 0x3333333333333333U) +
                    (b & 0x3333333333333333U) + (b >> 2 & 0x3333333333333333U);
    U64x2 bytes = (nibbles & 0x0F0F0F0F0F0F0F0FU) + (nibbles >> 4 & 0x0F0F0F0F0F0F0F0FU);
    return (int)((bytes[0] + bytes[1]) * 0x0101010101010101U >> 56);
#endif
}

/* Which bytes are all ones. The others must be zero. */
INLINE Set vector_marked(U8x16 marks) {
#if defined(VECTOR_WASM)
    return wasm_i8x16_bitmask((v128_t)marks);
#elif defined(VECTOR_SSE2)
    return (unsigned)_mm_movemask_epi8((__m128i)marks);
#else
    U64x2 bits = (U64x2)marks & 0x8040201008040201U;
    return bits[0] * 0x0101010101010101U >> 56 | bits[1] * 0x0101010101010101U >> 56 << 8;
#endif
}

/* The lanes of both as bytes. Each must be from -128 to 127. */
INLINE U8x16 vector_narrow(I16x8 a, I16x8 b) {
#if defined(VECTOR_WASM)
    return (U8x16)wasm_i8x16_narrow_i16x8((v128_t)a, (v128_t)b);
#elif defined(VECTOR_SSE2)
    return (U8x16)_mm_packs_epi16((__m128i)a, (__m128i)b);
#else
    return __builtin_shufflevector((U8x16)a, (U8x16)b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22,
                                   24, 26, 28, 30);
#endif
}

/* Each lane, brought within 0 and `most`. */
INLINE I16x8 vector_clip(I16x8 lanes, int16_t most) {
#if defined(VECTOR_WASM)
    return (I16x8)wasm_i16x8_min(wasm_i16x8_max((v128_t)lanes, wasm_i16x8_splat(0)),
                                 wasm_i16x8_splat(most));
#elif defined(VECTOR_NEON)
    return vminq_s16(vmaxq_s16(lanes, vdupq_n_s16(0)), vdupq_n_s16(most));
#elif defined(VECTOR_SSE2)
    return (I16x8)_mm_min_epi16(_mm_max_epi16((__m128i)lanes, _mm_setzero_si128()),
                                _mm_set1_epi16(most));
#else
    I16x8 over = lanes > most;
    return (lanes & (lanes > 0) & ~over) | (over & most);
#endif
}

/* The lanes' products, added in neighbouring pairs. Each sum must fit its lane. */
INLINE I32x4 vector_dot(I16x8 a, I16x8 b) {
#if defined(VECTOR_WASM)
    return (I32x4)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#elif defined(VECTOR_NEON)
    return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
#elif defined(VECTOR_SSE2)
    return (I32x4)_mm_madd_epi16((__m128i)a, (__m128i)b);
#else
    I32x4 sums = {0};
    for (int lane = 0; lane < 8; lane++)
        sums[lane / 2] += a[lane] * b[lane];
    return sums;
#endif
}

/* Only some processors can look up 16 bytes at once. */
#if defined(VECTOR_WASM) || defined(VECTOR_NEON)
#define VECTOR_LOOKS_UP

/* The table's byte at each place, or zero for a place beyond it. */
INLINE U8x16 vector_look_up(U8x16 table, U8x16 places) {
#if defined(VECTOR_WASM)
    return (U8x16)wasm_i8x16_swizzle((v128_t)table, (v128_t)places);
#else
    return vqtbl1q_u8(table, places);
#endif
}
#endif

/* The compiler keeps a vector of 256 bits in two registers, and its operators work on both. */
typedef uint64_t U64x4 __attribute__((vector_size(32)));
typedef union {
    U64x4 whole;
    U64x2 halves[2];
} VectorPair;

INLINE U64x2 vector_half(U64x4 whole, int half) {
    return (VectorPair){.whole = whole}.halves[half];
}

INLINE U64x4 vector_join(U64x2 low, U64x2 high) {
    return (VectorPair){.halves = {low, high}}.whole;
}
