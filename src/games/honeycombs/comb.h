/* Honeycombs tiles laid out on a table. */
#pragma once

#include "games/honeycombs/tiles.h"

enum { COMB_CORE_POINTS = 5, COMB_OPEN_MAX = HONEY_TILES * HEX_SIDES };

/* The grid wraps round, and is wider than any comb; the tiles' own places settle the rest. */
enum { COMB_GRID = 64 };

typedef struct {
    Face face; /* as it lies, with a side that a power made wild */
    int8_t q, r;
    uint8_t tile;
    uint8_t turns;
} LaidTile;

/* Starts as all zeros. */
typedef struct {
    int count;
    LaidTile laid[HONEY_TILES];         /* the earliest first */
    uint8_t grid[COMB_GRID][COMB_GRID]; /* 1 + a place in `laid`, or 0 */
} Comb;

static inline Hex comb_cell(const Comb *comb, int index) {
    return (Hex){comb->laid[index].q, comb->laid[index].r};
}

/* The place in `laid` of the tile on a cell, or -1. */
static inline int comb_at(const Comb *comb, Hex cell) {
    int index = comb->grid[cell.r & (COMB_GRID - 1)][cell.q & (COMB_GRID - 1)] - 1;
    return index >= 0 && hex_equal(comb_cell(comb, index), cell) ? index : -1;
}

/* What each side of a tile on this cell would touch; empty where there is no neighbour. */
Face comb_needs(const Comb *comb, Hex cell);

/* The empty cells that touch a tile, each once; or 0,0 alone for an empty comb. */
int comb_open_cells(const Comb *comb, Hex cells[COMB_OPEN_MAX]);

/* How many tiles one more on this empty cell would leave with six neighbours, itself included. */
int comb_rings_closed(const Comb *comb, Hex cell);

void comb_lay(Comb *comb, Hex cell, int tile, int turns, Face face);
void comb_lift(Comb *comb, int index);
