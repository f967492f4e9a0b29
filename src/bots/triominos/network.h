/* A small network that turns features into the chance of winning the game. It works in integers, so
 * that every machine plays alike. */
#pragma once

#include "bots/network_header.h"
#include "bots/triominos/features.h"

enum { TRI_FIRST_LAYER = 32, TRI_SECOND_LAYER = 16 };

/* Weights and sums count in these units; the bounds keep every sum within 32 bits. */
enum { TRI_UNIT = 1024, TRI_WEIGHT_MAX = 4, TRI_SIGNAL_MAX = 8 * TRI_UNIT - 1 };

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

typedef struct {
    NetworkHeader header;
    int16_t weights[TRI_WEIGHT_COUNT(TRI_DUEL_FEATURES)];
} TriDuelNetwork;

typedef struct {
    NetworkHeader header;
    int16_t weights[TRI_WEIGHT_COUNT(TRI_FEATURES)];
} TriCrowdNetwork;

const TriDuelNetwork *triominos_classic_network(void);
const TriDuelNetwork *triominos_european_network(void);
const TriCrowdNetwork *triominos_crowd_network(void);

static inline TriNetwork tri_duel(const TriDuelNetwork *network) {
    return (TriNetwork){TRI_DUEL_FEATURES, network->weights};
}

static inline TriNetwork tri_crowd(const TriCrowdNetwork *network) {
    return (TriNetwork){TRI_FEATURES, network->weights};
}
