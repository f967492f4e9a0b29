/* What the network is told. No feature changes when the hive is turned or mirrored, so one position
 * teaches it all twelve. Each is relative to the colour that it describes. */
#pragma once

#include "games/hive/generator.h"

enum {
    HIVE_ZONES = 6,   /* of a cell from another: same, beside, two in line, two bent, three, more */
    HIVE_SHAPES = 13, /* of a ring of neighbours */
    HIVE_LOOKS = 2 * HIVE_KINDS, /* a kind, of the same colour or the other */
    HIVE_MOBILITIES = 8,
    HIVE_COLOUR_FEATURE_SIZE = 64
};

/* A colour has three slots for each piece and some for itself. Each holds one feature. */
enum {
    HIVE_SLOT_PLACE = 0,
    HIVE_SLOT_FREEDOM = HIVE_COLOUR_STRIDE,
    HIVE_SLOT_CONTACT = 2 * HIVE_COLOUR_STRIDE,
    HIVE_SLOT_COLOUR = 3 * HIVE_COLOUR_STRIDE,
    HIVE_COLOUR_SLOTS = 10,
    HIVE_SLOTS = 4 * HIVE_COLOUR_STRIDE
};

/* The first feature of each group. Feature 0 marks an empty slot, and weighs nothing. */
enum {
    HIVE_IN_HAND = 1,
    HIVE_PLACES = HIVE_IN_HAND + HIVE_SIDE_PIECES,
    HIVE_FREEDOMS = HIVE_PLACES + HIVE_KINDS * 3 * HIVE_ZONES * HIVE_ZONES,
    HIVE_CONTACTS = HIVE_FREEDOMS + HIVE_KINDS * HIVE_MOBILITIES * 3 * 4,
    HIVE_OF_COLOUR = HIVE_CONTACTS + HIVE_KINDS * (HIVE_SHAPES + 2 * HIVE_LOOKS),
    HIVE_FEATURES = HIVE_OF_COLOUR + HIVE_COLOUR_SLOTS * HIVE_COLOUR_FEATURE_SIZE
};

typedef struct {
    uint16_t slots[2][HIVE_SLOTS];
} HiveFeatures;

/* The features of a cell that the mover might go to. Here too, 0 weighs nothing. */
enum {
    HIVE_CELL_PLACES = 1,
    HIVE_CELL_SHAPES = HIVE_CELL_PLACES + 2 * HIVE_ZONES * HIVE_ZONES,
    HIVE_CELL_REPLIES = HIVE_CELL_SHAPES + HIVE_SHAPES,
    HIVE_CELL_PIECES = HIVE_CELL_REPLIES + HIVE_ZONES,
    HIVE_CELL_FEATURES = HIVE_CELL_PIECES + 4 * HIVE_LOOKS * 3,
    HIVE_CELL_SLOTS = HEX_SIDES + 4
};

typedef struct {
    int count;
    uint16_t slots[HIVE_TARGETS_MAX][HIVE_CELL_SLOTS];
    uint8_t numbers[HIVE_CELLS]; /* by cell: its row of `slots`, from 1 */
} HiveTargets;
