/* The Tri-Ominos network in floating point, fitted with Adam to the chances that it is shown. */
#pragma once

#include "bots/triominos/network.h"

enum { WEIGHTS_MAX = TRI_WEIGHT_COUNT(TRI_FEATURES) };

typedef struct {
    TriFeatures features;
    float chance;
} Example;

typedef struct {
    int inputs, steps;
    float weights[WEIGHTS_MAX];
    float slopes[WEIGHTS_MAX], mean_slopes[WEIGHTS_MAX], mean_squares[WEIGHTS_MAX];
    int16_t rounded[WEIGHTS_MAX];
} Learner;

/* Gives small random weights to a learner that is all zeros. */
void learner_start(Learner *learner, int inputs, Random *random);

/* Adds an example to the batch. */
void learner_study(Learner *learner, const Example *example);

/* Moves the weights by what the batch has shown, and starts another. */
void learner_step(Learner *learner, float rate);

static inline TriNetwork learner_network(const Learner *learner) {
    return (TriNetwork){learner->inputs, learner->rounded};
}
