/* The functions of a HiveInference, compiled once for each kind of processor. */
#pragma once

#include "bots/hive/network/cell_features.h"
#include "bots/hive/network/network.h"
#include "bots/hive/network/position_features.h"

enum {
    HIDDEN_VECTORS = HIVE_HIDDEN / LANES,
    POLICY_VECTORS = HIVE_POLICY_HIDDEN / LANES,
    SLOTS_AT_ONCE = 64,
    TO_LOGIT = 2 * HIVE_ONE_BITS - HIVE_LOGIT_BITS
};

INLINE void exchange_rows(const HiveNetwork *network, const uint16_t *before, const uint16_t *after,
                          Lanes *own, Lanes *other) {
    Set changed = lanes_differing(before, after) | lanes_differing(before + 32, after + 32) << 32;
    while (changed) {
        int slot = set_take(&changed);
        const int16_t(*gone)[HIVE_HIDDEN] = network->first[before[slot]];
        const int16_t(*come)[HIVE_HIDDEN] = network->first[after[slot]];
        UNROLL for (int i = 0; i < HIDDEN_VECTORS; i++) {
            own[i] += lanes_load(come[0] + i * LANES) - lanes_load(gone[0] + i * LANES);
            other[i] += lanes_load(come[1] + i * LANES) - lanes_load(gone[1] + i * LANES);
        }
    }
}

INLINE Lanes squared(Lanes sums) {
    Lanes coarse = (lanes_clip(sums, HIVE_FIRST_MAX) + 2) >> 2;
    return (coarse * coarse + 32) >> 6;
}

INLINE void second_sums(const int16_t (*weights)[2 * HIVE_HIDDEN],
                        const Lanes active[2 * HIDDEN_VECTORS], PairSums sums[SUMS_AT_ONCE]) {
    UNROLL for (int row = 0; row < SUMS_AT_ONCE; row++) sums[row] = (PairSums){0};
    UNROLL_SUM for (int i = 0; i < 2 * HIDDEN_VECTORS; i++) {
        UNROLL for (int row = 0; row < SUMS_AT_ONCE; row++) sums[row] +=
            lanes_multiply(active[i], lanes_load(weights[row] + i * LANES));
    }
}

INLINE int upper_layers(const HiveNetwork *network, const Lanes active[2 * HIDDEN_VECTORS]) {
    int32_t second[HIVE_SECOND];
    for (int first = 0; first < HIVE_SECOND; first += PAIRS) {
        PairSums sums[PAIRS];
        UNROLL for (int i = 0; i < PAIRS; i += SUMS_AT_ONCE)
            second_sums(network->second + first + i, active, sums + i);
        lanes_store(second + first, (Lanes)pair_sums_totals(sums));
    }
    int total = 0;
    for (int i = 0; i < HIVE_SECOND; i++)
        total += network->output[i] *
                 clamp_int((second[i] >> HIVE_ONE_BITS) + network->second_bias[i], 0, HIVE_ONE);
    return total >> TO_LOGIT;
}

static int evaluate(const HiveNetwork *network, HiveAccumulator *accumulator,
                    const HiveFeatures *features, int side) {
    Lanes own[HIDDEN_VECTORS];
    Lanes other[HIDDEN_VECTORS];
    UNROLL for (int i = 0; i < HIDDEN_VECTORS; i++) {
        own[i] = lanes_load(accumulator->sums[side] + i * LANES);
        other[i] = lanes_load(accumulator->sums[!side] + i * LANES);
    }
    for (int first = 0; first < HIVE_SLOTS; first += SLOTS_AT_ONCE) {
        exchange_rows(network, accumulator->features.slots[side] + first,
                      features->slots[side] + first, own, other);
        exchange_rows(network, accumulator->features.slots[!side] + first,
                      features->slots[!side] + first, other, own);
    }
    accumulator->features = *features;

    Lanes active[2 * HIDDEN_VECTORS];
    UNROLL for (int i = 0; i < HIDDEN_VECTORS; i++) {
        lanes_store(accumulator->sums[side] + i * LANES, own[i]);
        lanes_store(accumulator->sums[!side] + i * LANES, other[i]);
        active[i] = squared(own[i]);
        active[HIDDEN_VECTORS + i] = squared(other[i]);
    }
    return upper_layers(network, active);
}

/* A move's hidden layer is the sum of three of these: the position's, the piece's and the cell's.
 */
typedef struct {
    Lanes lanes[POLICY_VECTORS];
} PolicySums;

INLINE void add_row(PolicySums *sums, const int16_t *row) {
    UNROLL for (int i = 0; i < POLICY_VECTORS; i++) sums->lanes[i] += lanes_load(row + i * LANES);
}

INLINE PolicySums with_piece(PolicySums sums, const int16_t (*rows)[2][HIVE_POLICY_HIDDEN],
                             const HiveFeatures *features, int piece, int side) {
    int colour = hive_colour(piece);
    const uint16_t *slots = features->slots[colour] + (unsigned)piece % HIVE_COLOUR_STRIDE;
    UNROLL_SUM for (int slot = 0; slot < HIVE_SLOT_COLOUR; slot += HIVE_COLOUR_STRIDE)
        add_row(&sums, rows[slots[slot]][colour != side]);
    return sums;
}

static void rate(const HiveNetwork *network, const HivePosition *position, const HiveSurvey *survey,
                 const HiveFeatures *features, const HiveMove *moves, int count, int *ratings) {
    int side = hive_side_to_move(position);
    PolicySums common = {0};
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        for (int slot = HIVE_SLOT_COLOUR; slot < HIVE_SLOT_COLOUR + HIVE_COLOUR_SLOTS; slot++)
            add_row(&common, network->policy_first[features->slots[colour][slot]][colour != side]);

    HiveTargets targets;
    PolicySums cells[HIVE_TARGETS_MAX];
    describe_targets(position, survey, moves, count, &targets);
    PolicySums victims[HIVE_PIECES];
    for (Set pieces = targets.all_victims; pieces;) {
        int piece = set_take(&pieces);
        victims[piece] =
            with_piece((PolicySums){0}, network->policy_victims, features, piece, side);
    }
    for (int i = 0; i < targets.count; i++) {
        PolicySums sums = victims[targets.victims[i]];
        UNROLL_SUM for (int slot = 0; slot < HIVE_CELL_SLOTS; slot++)
            add_row(&sums, network->policy_cells[targets.slots[i][slot]]);
        cells[i] = sums;
    }
    PolicySums mover = common;
    for (int i = 0; i < count; i++) {
        int piece = hive_move_piece(moves[i]);
        const PolicySums *cell = &cells[targets.numbers[hive_move_cell(moves[i])] - 1];
        if (!i || piece != hive_move_piece(moves[i - 1]))
            mover = with_piece(common, network->policy_first, features, piece, side);
        PairSums total = {0};
        UNROLL for (int v = 0; v < POLICY_VECTORS; v++) total +=
            lanes_multiply(lanes_clip(mover.lanes[v] + cell->lanes[v], HIVE_ONE),
                           lanes_load(network->policy_output + v * LANES));
        ratings[i] = pair_sums_total(total) >> TO_LOGIT;
    }
}
