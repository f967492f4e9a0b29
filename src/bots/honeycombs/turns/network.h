/* One layer of rectified units. It foretells how much more a seat has yet to score than the mean of
 * the others. Its sums are whole numbers, so that a seed gives the same game everywhere. */
#pragma once

#include "bots/honeycombs/turns/features.h"
#include "bots/network_header.h"

enum { TURNS_UNITS = 24, TURNS_WEIGHT_ONE = 1024, TURNS_POINT = TURNS_ONE };

typedef struct {
    NetworkHeader header;
    int16_t inputs[TURNS_UNITS][TURNS_FEATURES];
    int16_t outputs[TURNS_UNITS];
} TurnsNetwork;

const TurnsNetwork *honeycombs_turns_two_network(void);
const TurnsNetwork *honeycombs_turns_more_network(void);

static inline const TurnsNetwork *turns_network(int seats) {
    return seats == 2 ? honeycombs_turns_two_network() : honeycombs_turns_more_network();
}

/* In TURNS_POINT. */
static inline int turns_foretell(const TurnsNetwork *network, const TurnsFeatures *features) {
    int64_t total = 0;
    for (int unit = 0; unit < TURNS_UNITS; unit++) {
        int32_t sum = 0;
        for (int i = 0; i < TURNS_FEATURES; i++)
            sum += network->inputs[unit][i] * features->values[i];
        total += (int64_t)max_int(sum, 0) * network->outputs[unit];
    }
    return (int)(total / TURNS_WEIGHT_ONE / TURNS_WEIGHT_ONE);
}
