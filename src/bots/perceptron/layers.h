/* The perceptron's sums, for each file that brings its own `sum_units`. */
#pragma once

#include "bots/perceptron/perceptron.h"
#include "core/vector.h"

enum { UNITS_AT_ONCE = 4 };

/* The sums of so many units, which share each load of the inputs. */
INLINE I32x4 sum_units(const int16_t *weights, const int16_t *in, int inputs);

INLINE void run_layer(const int16_t *weights, const int16_t *in, int inputs, int scale,
                      int16_t *out, int units) {
    int32_t sums[PERCEPTRON_FIRST];
    for (int unit = 0; unit < units; unit += UNITS_AT_ONCE)
        vector_store(sums + unit, (U8x16)sum_units(weights + unit * inputs, in, inputs));
    for (int unit = 0; unit < units; unit++)
        out[unit] = (int16_t)min_int(max_int(sums[unit], 0) / scale, PERCEPTRON_SIGNAL_MAX);
}

INLINE int32_t run_layers(const int16_t *weights, const int16_t *in, int inputs) {
    int16_t first[PERCEPTRON_FIRST];
    int16_t second[PERCEPTRON_SECOND];
    run_layer(weights, in, inputs, PERCEPTRON_INPUT_ONE, first, PERCEPTRON_FIRST);
    weights += inputs * PERCEPTRON_FIRST;
    run_layer(weights, first, PERCEPTRON_FIRST, PERCEPTRON_ONE, second, PERCEPTRON_SECOND);
    weights += PERCEPTRON_FIRST * PERCEPTRON_SECOND;
    int32_t sum = 0;
    for (int i = 0; i < PERCEPTRON_SECOND; i++)
        sum += second[i] * weights[i];
    return sum;
}
