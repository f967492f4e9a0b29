/* The bots' perceptron in floats, to be fitted. */
#pragma once

#include "bots/perceptron/perceptron.h"
#include "layer.h"
#include "learner.h"

/* The slope of the loss at an output. */
typedef float Miss(float output, float target);

/* Adds one example's gradient to the learner's, and gives its miss. It is inlined so that its sizes
 * are constants. */
static inline __attribute__((always_inline)) float
perceptron_study(Learner *learner, const int16_t *features, int inputs, Miss *miss, float target) {
    enum { FIRST = PERCEPTRON_FIRST, SECOND = PERCEPTRON_SECOND, INPUTS_MAX = 256 };
    const float most = (float)PERCEPTRON_SIGNAL_MAX / PERCEPTRON_ONE;
    const Layer lower = {0, inputs, FIRST, most};
    const Layer upper = {inputs * FIRST, FIRST, SECOND, most};
    const int last = upper.first + FIRST * SECOND;
    const float *weights = learner->weights;
    float in[INPUTS_MAX], first[FIRST], second[SECOND];
    for (int i = 0; i < inputs; i++)
        in[i] = (float)features[i] / PERCEPTRON_INPUT_ONE;
    layer_forward(lower, weights, in, first);
    layer_forward(upper, weights, first, second);
    float slope = miss(dot(weights + last, second, SECOND), target);

    float first_slopes[FIRST] = {0}, second_slopes[SECOND] = {0};
    add_scaled(learner->gradient + last, second, slope, SECOND);
    add_scaled(second_slopes, weights + last, slope, SECOND);
    layer_backward(upper, weights, first, second, second_slopes, learner->gradient, first_slopes);
    layer_backward(lower, weights, in, first, first_slopes, learner->gradient, NULL);
    return slope;
}
