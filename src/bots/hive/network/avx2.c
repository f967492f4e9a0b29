/* The network for processors with AVX2. */
#include "bots/hive/network/inference.h"

#include <immintrin.h>

INLINE Lanes lanes_clip(Lanes lanes, int16_t most) {
    return (Lanes)_mm256_min_epi16(_mm256_max_epi16((__m256i)lanes, _mm256_setzero_si256()),
                                   _mm256_set1_epi16(most));
}

INLINE PairSums lanes_multiply(Lanes a, Lanes b) {
    return (PairSums)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

INLINE Set lanes_differing(const uint16_t *a, const uint16_t *b) {
    __m256i same = _mm256_packs_epi16((__m256i)(lanes_load(a) == lanes_load(b)),
                                      (__m256i)(lanes_load(a + LANES) == lanes_load(b + LANES)));
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(same, 0xD8));
}

const HiveInference hive_avx2_inference = {describe, describe_targets, evaluate, rate};
