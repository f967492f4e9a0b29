/* The quantised network. One head values a position, and the other rates its moves. */
#pragma once

#include "bots/hive/network/features.h"
#include "bots/network_header.h"

enum { HIVE_HIDDEN = 64, HIVE_SECOND = 32, HIVE_POLICY_HIDDEN = 64 };

/* Weights and activations count in this fraction of one. Activations are clipped to 0 and 1. */
enum { HIVE_ONE_BITS = 10, HIVE_ONE = 1 << HIVE_ONE_BITS };

/* The first layer's activations are squared, and stop just short of 1 so that this fits 16 bits. */
enum { HIVE_FIRST_MAX = HIVE_ONE - 4 };

/* A score or a rating is a natural logarithm of odds, times this. */
enum { HIVE_LOGIT_BITS = 8, HIVE_LOGIT = 1 << HIVE_LOGIT_BITS };

/* The layers, which the trainer declares again in floats. A feature has one row for the colour that
 * it describes, and one for the other. `second` takes the mover's sums and then the other's.
 * `policy_victims` is for the piece that a move covers or pins. */
#define HIVE_LAYERS(Weight)                                       \
    Weight first[HIVE_FEATURES][2][HIVE_HIDDEN];                  \
    Weight first_bias[HIVE_HIDDEN];                               \
    Weight second[HIVE_SECOND][2 * HIVE_HIDDEN];                  \
    Weight second_bias[HIVE_SECOND];                              \
    Weight output[HIVE_SECOND];                                   \
    Weight policy_first[HIVE_FEATURES][2][HIVE_POLICY_HIDDEN];    \
    Weight policy_victims[HIVE_OF_COLOUR][2][HIVE_POLICY_HIDDEN]; \
    Weight policy_cells[HIVE_CELL_FEATURES][HIVE_POLICY_HIDDEN];  \
    Weight policy_output[HIVE_POLICY_HIDDEN]

typedef struct {
    _Alignas(64) NetworkHeader header;
    HIVE_LAYERS(int16_t);
} HiveNetwork;

/* The one that ships. */
const HiveNetwork *hive_network(void);

/* The first layer's sums for some position, from each colour's side. The next position is reached
 * by exchanging the rows of the slots that differ. */
typedef struct {
    HiveFeatures features;
    int16_t sums[2][HIVE_HIDDEN];
} HiveAccumulator;

void hive_accumulator_init(HiveAccumulator *accumulator, const HiveNetwork *network);

/* Both builds give the same numbers. */
typedef struct {
    void (*describe)(const HivePosition *position, const HiveSurvey *survey,
                     HiveFeatures *features);
    void (*describe_targets)(const HivePosition *position, const HiveSurvey *survey,
                             const HiveMove *moves, int count, HiveTargets *targets);

    /* The mover's score. */
    int (*evaluate)(const HiveNetwork *network, HiveAccumulator *accumulator,
                    const HiveFeatures *features, int side);

    /* Rates moves, none a pass, that come grouped by piece. Only the differences mean anything. */
    void (*rate)(const HiveNetwork *network, const HivePosition *position, const HiveSurvey *survey,
                 const HiveFeatures *features, const HiveMove *moves, int count, int *ratings);
} HiveInference;

extern const HiveInference hive_portable_inference;
extern const HiveInference hive_avx2_inference;

/* The fastest that this processor runs. */
const HiveInference *hive_inference(void);
