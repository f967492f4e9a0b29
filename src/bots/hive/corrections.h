/* How far searches have found the network to be out, by the last move and by the state of the
 * queens. It tends to misjudge a like position in the same way. */
#pragma once

#include "bots/hive/tally.h"
#include "core/random.h"
#include "core/text.h"
#include "games/hive/position.h"

enum { SIEGES = 8192, CORRECTION_MAX = 2048, CORRECTION_STEP_MAX = 400, CORRECTIONS_A_POINT = 24 };

typedef struct {
    int16_t by_move[HIVE_PIECES * HIVE_CELLS];
    int16_t by_siege[SIEGES];
} Corrections;

/* The two entries of one position. */
typedef struct {
    int16_t *by_move, *by_siege;
} Correction;

static inline Correction correction_of(Corrections *corrections, const HivePosition *position,
                                       HiveMove last_move) {
    uint64_t siege = (uint64_t)position->in_hand << 32 | position->covered;
    siege = mix64(siege) ^ (unsigned)hive_side_to_move(position);
    for (Set queens = position->on_board & hive_pieces_like(HIVE_QUEEN); queens;) {
        int cell = position->cells[set_take(&queens)];
        siege = mix64(siege) ^ (unsigned)(hive_neighbour_count(position, cell) * HIVE_CELLS + cell);
    }
    return (Correction){&corrections->by_move[last_move],
                        &corrections->by_siege[mix64(siege) % SIEGES]};
}

/* What to add to the mover's evaluation. */
static inline int correction_points(Correction correction) {
    return (*correction.by_move + *correction.by_siege) / CORRECTIONS_A_POINT;
}

/* A search of that depth scored `error` more than the corrected evaluation. */
static inline void correction_learn(Correction correction, int error, int depth) {
    int step = clamp_int(error * depth / 2, -CORRECTION_STEP_MAX, CORRECTION_STEP_MAX);
    tally_add(correction.by_move, step, CORRECTION_MAX);
    tally_add(correction.by_siege, step, CORRECTION_MAX);
}

static inline void corrections_fade(Corrections *corrections) {
    tallies_fade(corrections->by_move, COUNT_OF(corrections->by_move));
    tallies_fade(corrections->by_siege, COUNT_OF(corrections->by_siege));
}
