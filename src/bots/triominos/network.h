/* The networks that turn features into the chance of winning the game. */
#pragma once

#include "bots/triominos/features.h"

/* A chance of one. */
enum { TRI_CERTAIN = 1 << 20 };

/* A perceptron whose output is the logarithm of the odds, to base 2. */
typedef struct {
    int inputs;
    const int16_t *weights;
} TriNetwork;

TriNetwork tri_network_for(int seats, bool european);
int tri_network_chance(TriNetwork network, const TriFeatures *features);

typedef struct {
    NetworkHeader header;
    int16_t weights[PERCEPTRON_WEIGHTS(TRI_DUEL_FEATURES)];
} TriDuelNetwork;

typedef struct {
    NetworkHeader header;
    int16_t weights[PERCEPTRON_WEIGHTS(TRI_FEATURES)];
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
