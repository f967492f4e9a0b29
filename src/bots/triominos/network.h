/* A small network that turns features into the chance of winning the game. It works in integers, so
 * that every machine plays alike. tools/train-triominos.sh fits its weights by self-play. */
#pragma once

#include "bots/triominos/features.h"

enum { TRI_FIRST_LAYER = 32, TRI_SECOND_LAYER = 16 };

/* Weights and sums count in these units; the bounds keep every sum within 32 bits. */
enum { TRI_UNIT = 1024, TRI_WEIGHT_MAX = 4 * TRI_UNIT, TRI_SIGNAL_MAX = 8 * TRI_UNIT - 1 };

/* A chance of one. */
enum { TRI_CERTAIN = 1 << 20 };

#define TRI_WEIGHT_COUNT(inputs) \
    ((inputs)*TRI_FIRST_LAYER + (TRI_FIRST_LAYER + 1) * TRI_SECOND_LAYER)

/* The weights are in layers, and within a layer by the unit that they lead to. The one output is
 * the logarithm of the odds, to base 2. */
typedef struct {
    int inputs;
    const int16_t *weights;
} TriNetwork;

TriNetwork tri_network_for(int seats, bool european);
int tri_network_chance(TriNetwork network, const TriFeatures *features);

extern const int16_t tri_classic_weights[TRI_WEIGHT_COUNT(TRI_DUEL_FEATURES)];
extern const int16_t tri_european_weights[TRI_WEIGHT_COUNT(TRI_DUEL_FEATURES)];
extern const int16_t tri_crowd_weights[TRI_WEIGHT_COUNT(TRI_FEATURES)];
