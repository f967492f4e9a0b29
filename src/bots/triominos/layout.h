/* The table as the search keeps it: the numbers at the corners, and the places open to a tile. */
#pragma once

#include "bots/triominos/tiles.h"

/* Corners wrap round on a 32 by 32 grid, which 56 tiles and their border cannot span. */
enum { TRI_GRID_SIDE = 32, TRI_GRID = TRI_GRID_SIDE * TRI_GRID_SIDE, TRI_MATES = 2 };

/* An empty cell beside a tile. Its tip is the corner away from that tile. Once the tip has a number
 * the gap is locked: one tile fits, and whoever holds it can count on its bonus. */
typedef struct {
    Set fits; /* of the tiles not yet laid; never empty */
    uint16_t tip;
    uint8_t sector; /* which of the six cells round the tip it is */
    bool locked;
    uint8_t edge;
    uint8_t bonus;
    uint8_t mates[TRI_MATES]; /* the edges of the cells that a tile here would lock */
} TriGap;

typedef struct {
    int count;
    Set fitting; /* the tiles that fit some gap */
    Set scoring; /* those of them that would earn a bonus */
    TriGap gaps[TRI_OPEN_MAX];
} TriFrontier;

typedef struct {
    uint8_t number;  /* means nothing while no tile is there */
    uint8_t sectors; /* the cells round it that are taken, a bit each */
} TriCorner;

typedef struct {
    const TriTiles *tiles;
    bool european;
    Set unlaid;
    uint64_t key; /* a hash of the tiles and where they lie */
    TriFrontier frontier;
    TriCorner corners[TRI_GRID];
} TriLayout;

/* Directions go clockwise from the east, and round again to save a division. */
static inline int tri_step(int corner, int direction) {
    enum { ROW = TRI_GRID_SIDE };
    static const int steps[] = {1, ROW, ROW - 1, -1, -ROW, 1 - ROW,
                                1, ROW, ROW - 1, -1, -ROW, 1 - ROW};
    return (corner + steps[direction]) & (TRI_GRID - 1);
}

static inline int tri_turned(int sector, int by) {
    static const int sectors[] = {0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5};
    return sectors[sector + by];
}

/* Starts a table with its opening tile. */
void tri_layout_open(TriLayout *layout, const TriTiles *tiles, bool european, int tile);

/* Lays a tile in one of the frontier's gaps, which it must fit. */
void tri_layout_lay(TriLayout *layout, int gap, int tile);

/* The frontier that such a lay would leave. The tile stays on the corners until it is withdrawn. */
void tri_layout_preview(TriLayout *layout, int gap, int tile, TriFrontier *after);
void tri_layout_withdraw(TriLayout *layout, int gap);

/* The gap at one of the game's cells, or -1. */
int tri_layout_find(const TriLayout *layout, TriPoint cell);
