/* What the features of pieces and of cells share. */
#pragma once

#include "bots/hive/network/features.h"
#include "bots/hive/network/lanes.h"

/* Rings that are turns or mirror images of one another share a shape. More neighbours come later.
 */
static const uint8_t shapes[1 << HEX_SIDES] = {
    0, 1,  1, 2,  1, 3,  2, 5, 1, 4,  3,  6,  2, 6, 5, 8,  1, 3,  4,  6, 3, 7,
    6, 9,  2, 6,  6, 10, 5, 9, 8, 11, 1,  2,  3, 5, 4, 6,  6, 8,  3,  6, 7, 9,
    6, 10, 9, 11, 2, 5,  6, 8, 6, 9,  10, 11, 5, 8, 9, 11, 8, 11, 11, 12};
static const uint8_t shape_sizes[HIVE_SHAPES] = {0, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6};

INLINE Lanes sizes_of(Lanes rings) {
    Lanes pairs = rings - (rings >> 1 & 0x15);
    return (pairs & 3) + (pairs >> 2 & 3) + (pairs >> 4);
}

/* As `shapes` has them: by size, then by gaps, and last those with every neighbour opposite
 * another. */
INLINE Lanes shapes_of(Lanes rings) {
    Lanes sizes = sizes_of(rings);
    Lanes gaps = sizes_of(rings & ~(rings << 1 | rings >> 5));
    Lanes opposed = lanes_equal(rings >> 3 ^ (rings & 7), 0);
    return sizes + 2 * (lanes_above(sizes, 2) + lanes_above(sizes, 3) + lanes_above(sizes, 4)) +
           (lanes_above(gaps, 1) + lanes_above(gaps, 2)) + (opposed & lanes_above(gaps, 1));
}

/* The squares of straight distances: 1 for a neighbour, 3 and 4 two steps away, and 7 or 9 three
 * steps away. A piece in hand is far from everything. */
INLINE Lanes squares_from(const HivePosition *position, int piece, Lanes cells) {
    if (!hive_is_placed(position, piece))
        return lanes_of(HIVE_CELLS);
    Lanes centred = cells - position->cells[piece] + HIVE_FIRST_CELL;
    Lanes q = centred % HIVE_ROW - HIVE_ROW / 2;
    Lanes r = centred / HIVE_ROW % HIVE_ROW - HIVE_ROW / 2;
    return q * (q + r) + r * r;
}

INLINE Lanes zones_of(Lanes squares) {
    return lanes_above(squares, 0) + lanes_above(squares, 1) + lanes_equal(squares, 3) +
           2 * lanes_above(squares, 4) + lanes_above(squares, 9);
}

INLINE Lanes zones_from(const HivePosition *position, int piece, Lanes cells) {
    return zones_of(squares_from(position, piece, cells));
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
