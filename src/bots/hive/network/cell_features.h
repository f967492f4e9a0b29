/* Finds the features of the cells that the mover might go to. */
#pragma once

#include "bots/hive/network/surroundings.h"

typedef enum { MET_AMONG_OTHERS, MET_IN_PAIR, MET_ALONE, MET_FROM_ABOVE } Meeting;

/* By piece, its feature when it is met among others. */
INLINE void describe_met(const HiveSurvey *survey, int side, uint16_t met[HIVE_PIECES]) {
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++) {
        int first = colour * HIVE_COLOUR_STRIDE;
        Lanes looks = lanes_of_kinds() + lanes_of((colour ^ side) * HIVE_KINDS);
        lanes_store(met + first, HIVE_CELL_PIECES + looks * 3 +
                                     lanes_above(lanes_of_bytes(survey->mobility + first), 0) +
                                     lanes_above(lanes_of_bytes(survey->attacks + first), 0));
    }
}

INLINE uint16_t met_feature(const uint16_t met[HIVE_PIECES], int piece, int meeting) {
    return (uint16_t)((met[piece] + meeting * HIVE_LOOKS * 3) * (piece != HIVE_NO_PIECE));
}

/* Returns the cell's victim. */
INLINE int describe_cell(const HivePosition *position, const uint16_t met[HIVE_PIECES], int cell,
                         int place, int reply, int marks, uint16_t *slots) {
    bool climbs = position->height[cell];
    unsigned ring = 0;
    uint8_t neighbours[HEX_SIDES];
    UNROLL for (int direction = 0; direction < HEX_SIDES; direction++) {
        neighbours[direction] = position->top[hive_neighbour(cell, direction)];
        ring |= (unsigned)(neighbours[direction] != HIVE_NO_PIECE) << direction;
    }
    int meeting = !climbs * max_int(MET_ALONE + 1 - shape_sizes[shapes[ring]], MET_AMONG_OTHERS);
    UNROLL for (int direction = 0; direction < HEX_SIDES; direction++) *slots++ =
        met_feature(met, neighbours[direction], meeting);
    *slots++ = met_feature(met, position->top[cell], MET_FROM_ABOVE);
    *slots++ = (uint16_t)(HIVE_CELL_PLACES + climbs * HIVE_ZONES * HIVE_ZONES + place);
    *slots++ = (uint16_t)(HIVE_CELL_SHAPES + shapes[ring]);
    *slots++ = (uint16_t)(HIVE_CELL_REPLIES + reply);
    *slots = (uint16_t)(HIVE_CELL_MARKINGS + marks);
    int alone = neighbours[set_first((Set)ring | set_of(HEX_SIDES - 1))];
    return meeting == MET_ALONE ? alone : position->top[cell];
}

static void describe_targets(const HivePosition *position, const HiveSurvey *survey,
                             const HiveMove *moves, int count, HiveTargets *targets) {
    int side = hive_side_to_move(position);
    uint16_t cells[HIVE_TARGETS_MAX + HIVE_PIECES] = {0};
    uint8_t marks[HIVE_TARGETS_MAX + HIVE_PIECES];
    int known = 0;
    memset(targets->numbers, 0, sizeof targets->numbers);
    for (int i = 0; i < count; i++) {
        uint8_t *number = &targets->numbers[hive_move_cell(moves[i])];
        cells[known] = (uint16_t)hive_move_cell(moves[i]);
        known += !*number;
        *number |= (uint8_t)(known * !*number);
    }
    targets->count = known;
    targets->all_victims = 0;
    hive_generator()->mark_cells(position, cells, known, marks);

    uint16_t met[HIVE_PIECES];
    describe_met(survey, side, met);
    for (int first = 0; first < known; first += LANES) {
        Lanes some = lanes_load(cells + first);
        Lanes places = zones_from(position, hive_piece(side, HIVE_QUEEN), some) * HIVE_ZONES +
                       zones_from(position, hive_piece(!side, HIVE_QUEEN), some);
        Lanes replies = zones_from(position, position->last_moved, some);
        for (int i = first; i < min_int(first + LANES, known); i++) {
            int victim = describe_cell(position, met, cells[i], places[i - first],
                                       replies[i - first], marks[i], targets->slots[i]);
            targets->victims[i] = (uint8_t)victim;
            targets->all_victims |= set_of(victim);
        }
    }
}
