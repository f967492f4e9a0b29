/* The Radioactive Bees board as bits.
 *
 * The largest board's 61 cells tile the plane, so they can be numbered round a ring such that a
 * step in one direction always adds the same number. A step is then a rotation of 61 bits. */
#pragma once

#include "games/radioactive_bees/bees.h"

typedef Set Cells;

enum { BEES_BITS = BEES_CELLS_MAX, BEES_ROW_STEP = 14, BEES_POSES = 11 };

/* One way up for a tile: the directions from its middle cell to the other two. */
typedef struct {
    uint8_t shape;
    uint8_t arms[2];
} BeesPose;

static const BeesPose bees_poses[BEES_POSES] = {
    {BEES_TRIANGLE, {0, 1}}, {BEES_TRIANGLE, {1, 2}}, {BEES_ANGLE, {0, 2}}, {BEES_ANGLE, {1, 3}},
    {BEES_ANGLE, {2, 4}},    {BEES_ANGLE, {3, 5}},    {BEES_ANGLE, {4, 0}}, {BEES_ANGLE, {5, 1}},
    {BEES_LINE, {0, 3}},     {BEES_LINE, {1, 4}},     {BEES_LINE, {2, 5}},
};

/* What a step in each direction adds to a bit's number. */
static const int bees_steps[HEX_SIDES] = {
    BEES_BITS + 1 - BEES_ROW_STEP, 1, BEES_ROW_STEP, BEES_ROW_STEP - 1, BEES_BITS - 1,
    BEES_BITS - BEES_ROW_STEP,
};

/* Where a tile lies, whichever cell has its bee. */
typedef struct {
    uint8_t pose, middle;
} BeesPlace;

/* How a cell lies in a set of cells: for each shape, the places there that cover it; and then its
 * neighbours there. Each count is a byte, so that all four are added at once. */
typedef uint32_t BeesCrowding;

enum { BEES_NEIGHBOURS = BEES_SHAPES };

static inline BeesCrowding bees_crowding_of(int count) {
    return 1U << 8 * count;
}

static inline int bees_crowding_count(BeesCrowding crowding, int count) {
    return crowding >> 8 * count & UINT8_MAX;
}

/* The 19 cells within two steps of a cell are looked up in three overlapping bands of rows. */
enum { BEES_BANDS = 3, BEES_BAND_BITS = 12 };

typedef struct {
    int side;
    Cells inner[HEX_SIDES]; /* the cells that have a neighbour that way */
    Cells near[BEES_BITS];  /* within two steps */
    uint8_t bit_of[BEES_CELLS_MAX], cell_of[BEES_BITS];
    BeesCrowding bands[BEES_BANDS][1 << BEES_BAND_BITS];
} BeesGrid;

/* Adds from 0 to 61 to each bit's number. It leaves litter in the three spare bits. */
static inline Cells cells_rotate(Cells cells, int by) {
    return cells << by | cells >> (BEES_BITS - by);
}

static inline int bees_place_shape(BeesPlace place) {
    return bees_poses[place.pose].shape;
}

static inline int bees_place_end(BeesPlace place, int arm) {
    int bit = place.middle + bees_steps[bees_poses[place.pose].arms[arm]];
    return bit < BEES_BITS ? bit : bit - BEES_BITS;
}

static inline Cells bees_place_ends(BeesPlace place) {
    return set_of(bees_place_end(place, 0)) | set_of(bees_place_end(place, 1));
}

static inline Cells bees_place_cells(BeesPlace place) {
    return bees_place_ends(place) | set_of(place.middle);
}

/* The cells on which the tile may have its bee. */
static inline Cells bees_place_perches(BeesPlace place) {
    return bees_place_shape(place) == BEES_TRIANGLE ? bees_place_cells(place)
                                                    : bees_place_ends(place);
}

/* Does nothing if the grid, which starts as zeros, is already that of the game's board. */
void bees_grid_build(BeesGrid *grid, const Bees *game);

/* The place that covers these three cells, which must make a tile. */
BeesPlace bees_place_over(Cells cells);

/* `bit` is one of `cells`. */
BeesCrowding bees_crowding(const BeesGrid *grid, Cells cells, int bit);
