/* The perceptron for processors with AVX2. */
#include "bots/perceptron/layers.h"

#include <immintrin.h>

INLINE __m256i load(const int16_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

INLINE __m256i add_products(__m256i sums, __m256i lanes, const int16_t *weights) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(lanes, load(weights)));
}

INLINE I32x4 sum_units(const int16_t *weights, const int16_t *in, int inputs) {
    __m256i a = {0}, b = {0}, c = {0}, d = {0};
    for (int i = 0; i < inputs; i += 16) {
        __m256i lanes = load(in + i);
        a = add_products(a, lanes, weights + i);
        b = add_products(b, lanes, weights + i + inputs);
        c = add_products(c, lanes, weights + i + 2 * inputs);
        d = add_products(d, lanes, weights + i + 3 * inputs);
    }
    __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
    return (I32x4)_mm_add_epi32(_mm256_castsi256_si128(halves),
                                _mm256_extracti128_si256(halves, 1));
}

int32_t perceptron_run_avx2(const int16_t *weights, const int16_t *in, int inputs) {
    return run_layers(weights, in, inputs);
}
