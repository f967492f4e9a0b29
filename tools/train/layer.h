/* A layer of rectified units in floats. Its weights are in rows, one for each unit. */
#pragma once

#include <math.h>

static inline float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count) {
    for (int i = 0; i < count; i++)
        to[i] += scale * from[i];
}

static inline float rectify(float sum, float most) {
    return fminf(fmaxf(sum, 0), most);
}

static inline bool is_responsive(float signal, float most) {
    return signal > 0 && signal < most;
}

typedef struct {
    int first; /* of its weights */
    int inputs, units;
    float most; /* that a unit gives */
} Layer;

static inline void layer_forward(Layer layer, const float *weights, const float *in, float *out) {
    for (int unit = 0; unit < layer.units; unit++)
        out[unit] =
            rectify(dot(weights + layer.first + unit * layer.inputs, in, layer.inputs), layer.most);
}

/* From the loss's slope at each unit, adds to the gradient, and to `in_slopes` unless it is NULL.
 */
static inline void layer_backward(Layer layer, const float *weights, const float *in,
                                  const float *out, const float *slopes, float *gradient,
                                  float *in_slopes) {
    for (int unit = 0; unit < layer.units; unit++) {
        int row = layer.first + unit * layer.inputs;
        float slope = is_responsive(out[unit], layer.most) ? slopes[unit] : 0;
        add_scaled(gradient + row, in, slope, layer.inputs);
        if (in_slopes)
            add_scaled(in_slopes, weights + row, slope, layer.inputs);
    }
}
