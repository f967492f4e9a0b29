/* One Big Honeycomb's comb, kept for search: each empty cell knows what it pays and which tiles fit
 * it, and a tile is laid and lifted by touching only the cells round it. */
#pragma once

#include "games/honeycombs/honeycombs.h"

enum {
    BOARD_CELLS = COMB_GRID * COMB_GRID,
    /* The first tile touches six cells, and each later one at most three new ones. */
    BOARD_RIM_MAX = 3 * HONEY_TILES + 3,
    BOARD_OPEN_MAX = 2 * HONEY_TILES + 4,
    BOARD_HAND = 3,
    BOARD_WAYS_MAX = HEX_SIDES * HEX_SIDES,
    /* With room to list a few cells twice. */
    BOARD_LAYS_MAX = (BOARD_OPEN_MAX + 4) * BOARD_HAND * BOARD_WAYS_MAX,
    /* A side needs nothing, one of five symbols, or a bee: 7 to the power of 6. */
    BOARD_PATTERNS = 117649,
};

typedef struct {
    uint16_t cell;
    uint8_t tile, turns;
    uint8_t wild_side; /* from 1 */
    uint8_t points;
} Lay;

typedef struct {
    Face needs;
    uint32_t pattern; /* `needs`, as a place in the board's `fits` */
    uint8_t around;   /* the sides that have a neighbour */
    uint8_t touching; /* how many do */
    uint8_t points;   /* for filling it, before any double */
    uint8_t filled;   /* 1 + a place in `laid`, or 0 */
    uint8_t slot;     /* its place in `nooks` */
} BoardCell;

typedef struct {
    Lay lay;
    int rim_count, nook_count;
    Set ripe, buds;
} BoardStep;

typedef struct {
    TileSet tiles;
    Set powered[POWERS];
    int ways[HONEY_TILES];  /* the turns that look different */
    int reach[HONEY_TILES]; /* how many runs of three symbols the tile matches */
    Face faces[HONEY_TILES][HEX_SIDES];
    Set showing[HEX_SIDES][HONEY_SYMBOLS + 1]; /* the tiles that match a symbol on a side */

    int count;
    BoardStep laid[HONEY_TILES];
    Set ripe, buds; /* the places in `laid` that are two tiles short of a core; and three */
    int rim_count, nook_count;
    uint16_t rim[BOARD_RIM_MAX];    /* the cells that have touched the comb, filled since or not */
    uint16_t nooks[BOARD_OPEN_MAX]; /* the empty cells that touch two tiles or more */
    BoardCell cells[BOARD_CELLS];

    Set fits[BOARD_PATTERNS]; /* worked out when first asked for; 0 until then */
} Board;

/* The grid wraps round, and is wider than any comb. */
static inline int board_cell(Hex hex) {
    return (hex.q + hex.r * COMB_GRID) & (BOARD_CELLS - 1);
}

static inline int board_step(int cell, int side) {
    static const int steps[HEX_SIDES] = {1 - COMB_GRID, 1,  COMB_GRID,
                                         COMB_GRID - 1, -1, -COMB_GRID};
    return (cell + steps[side]) & (BOARD_CELLS - 1);
}

static inline uint32_t board_place_value(int side) {
    static const uint32_t values[HEX_SIDES] = {1, 7, 49, 343, 2401, 16807};
    return values[side];
}

static inline Set board_gaps(const BoardCell *cell) {
    return ~(Set)cell->around & set_below(HEX_SIDES);
}

static inline bool board_is_edge(const BoardCell *cell) {
    return !cell->filled && cell->touching == 1;
}

static inline bool board_makes_core(const BoardCell *cell) {
    return cell->points > cell->touching;
}

static inline int board_points(const Board *board, const BoardCell *cell, int tile) {
    return cell->points << set_has(board->powered[POWER_DOUBLE], tile);
}

/* What a cell would need if it also had to match a symbol, from 0, on a free side. */
static inline uint32_t board_pattern_with(const BoardCell *cell, int side, int symbol) {
    return cell->pattern + (uint32_t)(1 + symbol) * board_place_value(side);
}

Set board_learn_fits(Board *board, uint32_t pattern);

/* The tiles of the whole set that fit, some way round. Bits above the last tile mean nothing. */
static inline Set board_fits(Board *board, uint32_t pattern) {
    return board->fits[pattern] ? board->fits[pattern] : board_learn_fits(board, pattern);
}

/* Empties a board, which is all zeros or has been used, for a game with these tiles. */
void board_reset(Board *board, const TileSet *tiles);

void board_lay(Board *board, Lay lay);
void board_lift(Board *board);

/* What the cell on one side of a lay would need once it was made. */
uint32_t board_pattern_after(const Board *board, Lay lay, int side);

/* The tiles that could complete a core now. */
Set board_core_tiles(Board *board);

/* These write every way to lay any of `tiles`, and return how many: on one empty cell, on the
 * nooks, and on the edges, which are the cells that touch only one tile. */
int board_list_cell(Board *board, int at, Set tiles, Lay *lays);
int board_list_nooks(Board *board, Set tiles, Lay *lays);
int board_list_edges(Board *board, Set tiles, Lay *lays);

static inline int board_list(Board *board, Set tiles, Lay *lays) {
    int count = board_list_nooks(board, tiles, lays);
    return count + board_list_edges(board, tiles, lays + count);
}

/* A legal move of the game, as a lay. */
Lay board_read_move(const Board *board, Move move);
