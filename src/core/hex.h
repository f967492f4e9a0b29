/* A grid of hexagons that stand point up, in axial coordinates. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    int q, r;
} Hex;

enum { NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, HEX_SIDES };

/* The direction so many sixths of a turn clockwise, from -6 up. */
static inline int hex_turn(int direction, int sixths) {
    return (direction + sixths + HEX_SIDES) % HEX_SIDES;
}

static inline int hex_opposite(int direction) {
    return hex_turn(direction, 3);
}

static inline Hex hex_step(Hex from, int direction) {
    static const Hex steps[HEX_SIDES] = {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};
    return (Hex){from.q + steps[direction].q, from.r + steps[direction].r};
}

static inline bool hex_equal(Hex a, Hex b) {
    return a.q == b.q && a.r == b.r;
}

static inline int hex_distance(Hex a, Hex b) {
    return (abs(a.q - b.q) + abs(a.r - b.r) + abs(a.q + a.r - b.q - b.r)) / 2;
}

/* How far right a hexagon is drawn, in half widths. */
static inline int hex_column(Hex hex) {
    return 2 * hex.q + hex.r;
}
