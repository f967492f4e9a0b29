#include "bots/perceptron/layers.h"
#include "core/processor.h"

INLINE I32x4 sum_units(const int16_t *weights, const int16_t *in, int inputs) {
    I32x4 a = {0}, b = {0}, c = {0}, d = {0};
    for (int i = 0; i < inputs; i += 8) {
        I16x8 lanes = (I16x8)vector_load(in + i);
        a += vector_dot(lanes, (I16x8)vector_load(weights + i));
        b += vector_dot(lanes, (I16x8)vector_load(weights + i + inputs));
        c += vector_dot(lanes, (I16x8)vector_load(weights + i + 2 * inputs));
        d += vector_dot(lanes, (I16x8)vector_load(weights + i + 3 * inputs));
    }
    return (I32x4){a[0] + a[1] + a[2] + a[3], b[0] + b[1] + b[2] + b[3], c[0] + c[1] + c[2] + c[3],
                   d[0] + d[1] + d[2] + d[3]};
}

int32_t perceptron_run_portable(const int16_t *weights, const int16_t *in, int inputs) {
    return run_layers(weights, in, inputs);
}

int32_t perceptron_run(const int16_t *weights, const int16_t *in, int inputs) {
#ifdef WAGGLE_AVX2
    if (processor_has_avx2())
        return perceptron_run_avx2(weights, in, inputs);
#endif
    return perceptron_run_portable(weights, in, inputs);
}
