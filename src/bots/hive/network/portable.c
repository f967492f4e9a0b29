/* The network for any processor, on 128-bit vectors. */
#include "bots/hive/network/inference.h"

INLINE I16x8 half_of(Lanes lanes, int half) {
    return (I16x8)vector_half((U64x4)lanes, half);
}

INLINE Lanes lanes_clip(Lanes lanes, int16_t most) {
    return (Lanes)vector_join((U64x2)vector_clip(half_of(lanes, 0), most),
                              (U64x2)vector_clip(half_of(lanes, 1), most));
}

INLINE PairSums lanes_multiply(Lanes a, Lanes b) {
    return (PairSums)vector_join((U64x2)vector_dot(half_of(a, 0), half_of(b, 0)),
                                 (U64x2)vector_dot(half_of(a, 1), half_of(b, 1)));
}

INLINE Set sixteen_same(const uint16_t *a, const uint16_t *b) {
    return vector_marked(vector_narrow((I16x8)vector_load(a) == (I16x8)vector_load(b),
                                       (I16x8)vector_load(a + 8) == (I16x8)vector_load(b + 8)));
}

INLINE Set lanes_differing(const uint16_t *a, const uint16_t *b) {
    return (uint32_t) ~(sixteen_same(a, b) | sixteen_same(a + LANES, b + LANES) << LANES);
}

const HiveInference hive_portable_inference = {describe, describe_targets, evaluate, rate};
