/* The shape of a comb, without its faces. Where all sides match, the shape alone gives the score.
 */
#pragma once

#include "games/honeycombs/building.h"

/* A cell as one number. The grid holds every cell in reach, and their neighbours. */
typedef int16_t Spot;
enum { SPOT_ROW = 64, SPOT_MIDDLE = SPOT_ROW / 2, SPOTS = SPOT_ROW * SPOT_ROW, AXES = 3 };

static inline Spot spot_of(Hex cell) {
    return (Spot)((cell.r + SPOT_MIDDLE) * SPOT_ROW + cell.q + SPOT_MIDDLE);
}

static inline Hex spot_cell(Spot spot) {
    return (Hex){spot % SPOT_ROW - SPOT_MIDDLE, spot / SPOT_ROW - SPOT_MIDDLE};
}

static inline Spot spot_step(Spot spot, int side) {
    static const int steps[HEX_SIDES] = {1 - SPOT_ROW, 1, SPOT_ROW, SPOT_ROW - 1, -1, -SPOT_ROW};
    return (Spot)(spot + steps[side]);
}

static inline bool spot_in_reach(Spot spot) {
    return building_in_reach(spot_cell(spot));
}

/* Three straight lines of cells cross at each spot. This numbers them, from 0 to SPOT_ROW - 1. */
static inline int spot_line(Spot spot, int axis) {
    Hex cell = spot_cell(spot);
    return SPOT_MIDDLE + (axis == 0 ? cell.q : axis == 1 ? cell.r : -cell.q - cell.r);
}

/* The square of the distance between two spots as they are drawn. */
static inline int spot_separation(Spot a, Spot b) {
    int q = spot_cell(a).q - spot_cell(b).q;
    int r = spot_cell(a).r - spot_cell(b).r;
    return q * q + q * r + r * r;
}

/* Starts as all zeros. */
typedef struct {
    int count, points;
    bool has[SPOTS];
    uint8_t around[SPOTS]; /* how many neighbours of each spot it has */
} Outline;

/* The points that a spot brings when it is added, or takes away when it is removed. */
static inline int outline_stake(const Outline *outline, Spot spot) {
    int closing = HEX_SIDES - !outline->has[spot];
    int cores = outline->around[spot] == HEX_SIDES;
    for (int side = 0; side < HEX_SIDES; side++) {
        Spot next = spot_step(spot, side);
        cores += outline->has[next] & (outline->around[next] == closing);
    }
    return outline->around[spot] + COMB_CORE_POINTS * cores;
}

void outline_add(Outline *outline, Spot spot);
void outline_remove(Outline *outline, Spot spot);

/* How many single matches a tile on this empty spot adds, less those that it joins up. */
int outline_singles_added(const Outline *outline, Spot spot);

/* Empty spots that touch an outline and are in reach, in no order. */
typedef struct {
    int count;
    Spot spots[COMB_OPEN_MAX + HONEY_TILES];
} Rim;

static inline Spot rim_take(Rim *rim, int index) {
    Spot spot = rim->spots[index];
    rim->spots[index] = rim->spots[--rim->count];
    return spot;
}

/* Adds the spots that touch only `added`, which has just joined the outline. */
void rim_extend(Rim *rim, const Outline *outline, Spot added);

/* What holds for every shape of so many tiles: the fewest lines that it lies on, the most cores,
 * and the most points. */
int least_lines(int tiles);
int most_cores(int tiles);
int most_points(int tiles);
