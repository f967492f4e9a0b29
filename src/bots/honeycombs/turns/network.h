/* The networks that foretell how much more a seat has yet to score than the mean of the others. */
#pragma once

#include "bots/honeycombs/turns/features.h"

enum { TURNS_POINT = TURNS_ONE };

typedef struct {
    NetworkHeader header;
    int16_t weights[PERCEPTRON_WEIGHTS(TURNS_FEATURES)];
} TurnsNetwork;

const TurnsNetwork *honeycombs_turns_two_network(void);
const TurnsNetwork *honeycombs_turns_more_network(void);

static inline const TurnsNetwork *turns_network(int seats) {
    return seats == 2 ? honeycombs_turns_two_network() : honeycombs_turns_more_network();
}

/* In TURNS_POINT. */
static inline int turns_foretell(const TurnsNetwork *network, const TurnsFeatures *features) {
    return perceptron_run(network->weights, features->values, TURNS_FEATURES) /
           (PERCEPTRON_ONE * PERCEPTRON_ONE / TURNS_POINT);
}
