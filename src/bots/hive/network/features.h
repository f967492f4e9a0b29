/* What the network is told. No feature changes when the hive is turned or mirrored, so one position
 * teaches it all twelve. Each is relative to the colour that it describes. */
#pragma once

#include "games/hive/generator.h"

enum {
    HIVE_ZONES = 6,   /* of a cell from another: same, beside, two in line, two bent, three, more */
    HIVE_SHAPES = 13, /* of a ring of neighbours */
    HIVE_LOOKS = 2 * HIVE_KINDS, /* a kind, of the same colour or the other */
    HIVE_MOBILITIES = 8,
    HIVE_ROLES = 3,     /* beside neither queen, its own alone, or the other */
    HIVE_DISTANCES = 8, /* in steps, up to seven */
    HIVE_COLOUR_FEATURE_SIZE = 72
};

/* A colour has six slots for each piece and some for itself. Each holds one feature. */
enum {
    HIVE_SLOT_PLACE = 0,
    HIVE_SLOT_FREEDOM = HIVE_COLOUR_STRIDE,
    HIVE_SLOT_CONTACT = 2 * HIVE_COLOUR_STRIDE,
    HIVE_SLOT_COMPANY = 3 * HIVE_COLOUR_STRIDE,
    HIVE_SLOT_DANGER = 4 * HIVE_COLOUR_STRIDE,
    HIVE_SLOT_RANGE = 5 * HIVE_COLOUR_STRIDE,
    HIVE_SLOT_COLOUR = 6 * HIVE_COLOUR_STRIDE,
    HIVE_COLOUR_SLOTS = 15,
    HIVE_SLOTS = 8 * HIVE_COLOUR_STRIDE
};

enum { HIVE_CONTACT_KINDS = HIVE_SHAPES + 2 * HIVE_LOOKS };

/* The first feature of each group. Feature 0 marks an empty slot, and weighs nothing. */
enum {
    HIVE_IN_HAND = 1,
    HIVE_PLACES = HIVE_IN_HAND + HIVE_SIDE_PIECES,
    HIVE_FREEDOMS = HIVE_PLACES + HIVE_KINDS * 3 * HIVE_ZONES * HIVE_ZONES,
    HIVE_CONTACTS = HIVE_FREEDOMS + HIVE_KINDS * HIVE_MOBILITIES * 3 * 4,
    HIVE_COMPANIES = HIVE_CONTACTS + HIVE_KINDS * HIVE_CONTACT_KINDS,
    HIVE_HOLDS = HIVE_COMPANIES + HIVE_KINDS * 2 * 4 * 3,
    HIVE_THREATS = HIVE_HOLDS + 3 * HIVE_LOOKS * 4 * 2,
    HIVE_PINS = HIVE_THREATS + HIVE_KINDS * HIVE_ROLES * 2 * 16,
    HIVE_RANGES = HIVE_PINS + HIVE_KINDS * HIVE_ROLES * 2 * 3 * 3,
    HIVE_OF_COLOUR = HIVE_RANGES + HIVE_KINDS * 3 * HIVE_DISTANCES,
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
    HIVE_CELL_MARKINGS = HIVE_CELL_REPLIES + HIVE_ZONES,
    HIVE_CELL_PIECES = HIVE_CELL_MARKINGS + (1 << HIVE_CELL_MARKS),
    HIVE_CELL_FEATURES = HIVE_CELL_PIECES + 4 * HIVE_LOOKS * 3,
    HIVE_CELL_SLOTS = HEX_SIDES + 5
};

typedef struct {
    int count;
    uint16_t slots[HIVE_TARGETS_MAX][HIVE_CELL_SLOTS];
    uint8_t victims[HIVE_TARGETS_MAX]; /* the piece that it covers or alone touches, if any */
    Set all_victims;
    uint8_t numbers[HIVE_CELLS]; /* by cell: its row of `slots`, from 1 */
} HiveTargets;
