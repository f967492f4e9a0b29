/* What the features of pieces and of cells share. */
#pragma once

#include "bots/hive/network/features.h"
#include "bots/hive/network/lanes.h"

enum { ZONE_BESIDE = 1, ZONE_FAR = HIVE_ZONES - 1, SHAPE_ONE = 1 };

/* Rings that are turns or mirror images of one another share a shape. More neighbours come later.
 */
static const uint8_t shapes[1 << HEX_SIDES] = {
    0, 1,  1, 2,  1, 3,  2, 5, 1, 4,  3,  6,  2, 6, 5, 8,  1, 3,  4,  6, 3, 7,
    6, 9,  2, 6,  6, 10, 5, 9, 8, 11, 1,  2,  3, 5, 4, 6,  6, 8,  3,  6, 7, 9,
    6, 10, 9, 11, 2, 5,  6, 8, 6, 9,  10, 11, 5, 8, 9, 11, 8, 11, 11, 12};
static const uint8_t shape_sizes[HIVE_SHAPES] = {0, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6};

/* The square of a straight distance is 1 for a neighbour, 3 and 4 two steps away, and 7 or 9 three
 * steps away. A piece in hand is far from everything. */
INLINE Lanes zones_from(const HivePosition *position, int piece, Lanes cells) {
    if (!hive_is_placed(position, piece))
        return lanes_of(ZONE_FAR);
    Lanes centred = cells - position->cells[piece] + HIVE_FIRST_CELL;
    Lanes q = centred % HIVE_ROW - HIVE_ROW / 2;
    Lanes r = centred / HIVE_ROW % HIVE_ROW - HIVE_ROW / 2;
    Lanes square = q * (q + r) + r * r;
    return lanes_above(square, 0) + lanes_above(square, 1) + lanes_equal(square, 3) +
           2 * lanes_above(square, 4) + lanes_above(square, 9);
}

INLINE int look_of(int piece, int colour) {
    return (hive_colour(piece) ^ colour) * HIVE_KINDS + (int)hive_kind(piece);
}

INLINE Lanes lanes_of_kinds(void) {
    Lanes kinds = {0};
    _Pragma("GCC unroll 16") for (int lane = 0; lane < LANES; lane++) kinds[lane] =
        (uint16_t)hive_kind(lane);
    return kinds;
}
