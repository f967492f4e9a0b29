/* The evaluation's two small networks: one for a bee at risk, and one for a hand.
 *
 * The rows of the features are summed and clipped to give a hidden layer. Each output is a share of
 * one measure of what is at stake, such as the worth of the bee's next ring, so the same weights
 * serve for any `values`. All is in integers, so that every machine plays the same game. */
#pragma once

#include "bots/network_header.h"
#include "bots/radioactive_bees/features.h"

enum { BEES_WIDTH = 16, BEES_WEIGHT_SHIFT = 8, BEES_HIDDEN_MAX = 4 << BEES_WEIGHT_SHIFT };

/* Outputs need finer steps than the rows. */
enum { BEES_OUTPUT_SHIFT = 12 };

enum { BEE_RING, BEE_VALUE, BEE_BOUNTY, BEE_TEMPO, BEE_MEASURES };
enum { HAND_MEASURES = 3 + 2 * BEES_SHAPES + 2 * 2 };

/* The rows of a network, in order. */
enum {
    BEES_BEE_INPUTS = 0,
    BEES_HAND_INPUTS = BEES_BEE_INPUTS + BEE_ROWS,
    BEES_BEE_OUTPUTS = BEES_HAND_INPUTS + HAND_ROWS,
    BEES_SURVIVAL_OUTPUT = BEES_BEE_OUTPUTS + BEE_MEASURES,
    BEES_HAND_OUTPUTS,
    BEES_NETWORK_ROWS = BEES_HAND_OUTPUTS + HAND_MEASURES
};

typedef struct {
    int16_t at[BEES_WIDTH];
} BeesRow;

typedef struct {
    NetworkHeader header;
    BeesRow rows[BEES_NETWORK_ROWS];
} BeesNetwork;

/* Any change to the features or measures needs new weights. */
const BeesNetwork *radioactive_bees_two_network(void);
const BeesNetwork *radioactive_bees_more_network(void);

static inline const BeesNetwork *bees_network(int seats) {
    return seats == 2 ? radioactive_bees_two_network() : radioactive_bees_more_network();
}

static inline BeesRow bees_hidden(const BeesRow *inputs, const int *features, int count) {
    typedef int16_t Lanes __attribute__((vector_size(16)));
    union {
        BeesRow row;
        Lanes lanes[sizeof(BeesRow) / sizeof(Lanes)];
    } sum = {0}, next;
    for (int i = 0; i < count; i++) {
        next.row = inputs[features[i]];
        for (int part = 0; part < COUNT_OF(sum.lanes); part++)
            sum.lanes[part] += next.lanes[part];
    }
    for (int part = 0; part < COUNT_OF(sum.lanes); part++) {
        Lanes excess = sum.lanes[part] - BEES_HIDDEN_MAX;
        sum.lanes[part] = (sum.lanes[part] & (sum.lanes[part] > 0)) - (excess & (excess > 0));
    }
    return sum.row;
}

/* Folds the measures into one row of outputs. */
static inline BeesRow bees_blend(const BeesRow *outputs, const int16_t *measures, int count) {
    int sums[BEES_WIDTH] = {0};
    for (int i = 0; i < count; i++)
        for (int unit = 0; unit < BEES_WIDTH; unit++)
            sums[unit] += outputs[i].at[unit] * measures[i];
    BeesRow row;
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        row.at[unit] =
            (int16_t)((sums[unit] + (1 << (BEES_OUTPUT_SHIFT - 1))) >> BEES_OUTPUT_SHIFT);
    return row;
}

/* In the units of the measures. */
static inline int bees_output(const BeesRow *hidden, const BeesRow *blend) {
    int sum = 0;
    /* Unrolled first, gcc would not make this two multiplications of eight. */
#pragma GCC unroll 1
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        sum += hidden->at[unit] * blend->at[unit];
    return sum >> BEES_WEIGHT_SHIFT;
}
