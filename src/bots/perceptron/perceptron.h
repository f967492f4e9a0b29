/* A small network: two layers of rectified units, and one output. It works in integers, so that
 * every machine plays alike. */
#pragma once

#include "bots/network_header.h"

#include <stdint.h>

enum { PERCEPTRON_FIRST = 48, PERCEPTRON_SECOND = 16 };

/* Inputs count in the first, and weights and signals in the second. */
enum { PERCEPTRON_INPUT_ONE = 256, PERCEPTRON_ONE = 1024 };

/* These keep every sum within 32 bits. */
enum { PERCEPTRON_WEIGHT_MAX = 4, PERCEPTRON_SIGNAL_MAX = 8 * PERCEPTRON_ONE - 1 };

/* The weights are in layers, and within a layer by the unit that they lead to. */
#define PERCEPTRON_WEIGHTS(inputs) \
    ((inputs)*PERCEPTRON_FIRST + (PERCEPTRON_FIRST + 1) * PERCEPTRON_SECOND)

/* The output, in PERCEPTRON_ONE squared. `inputs` is a multiple of 16. */
int32_t perceptron_run(const int16_t *weights, const int16_t *in, int inputs);

/* The two that it chooses between, which agree. Only a build for x86-64 has the second. */
int32_t perceptron_run_portable(const int16_t *weights, const int16_t *in, int inputs);
int32_t perceptron_run_avx2(const int16_t *weights, const int16_t *in, int inputs);
