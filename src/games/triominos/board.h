/* Tri-Ominos tiles, and the table of triangles that they lie on. */
#pragma once

#include "core/bitset.h"

enum { TRI_TILES = 56, TRI_CORNERS = 3, TRI_NUMBERS = 6 };

/* Cells wrap round at these sizes, which 56 touching tiles and their border cannot span. */
enum { TRI_COLUMNS = 64, TRI_ROWS = 32 };

/* A cell, or a corner. Cell x,y has its straight-up or straight-down corner in column x, and lies
 * between corner rows y and y + 1. */
typedef struct {
    int x, y;
} TriPoint;

/* A tile as it lies: its numbers clockwise from the corner that points straight up or down. */
typedef struct {
    uint8_t at[TRI_CORNERS];
} TriFace;

typedef struct {
    int count;
    struct {
        int8_t x, y;
        uint8_t tile;
    } laid[TRI_TILES];
    uint8_t cells[TRI_ROWS][TRI_COLUMNS]; /* 1 + a place in `laid`, or 0 */
    struct {
        uint8_t number : 4;
        uint8_t tiles : 4; /* how many meet there */
    } corners[TRI_ROWS][TRI_COLUMNS];
} TriBoard;

/* What a tile on an empty cell would meet. */
typedef struct {
    int sides;
    int hexagons;
    bool bridge;
    int needs[TRI_CORNERS]; /* the number at each corner, or -1 where no tile is */
} TriContact;

/* Tiles are numbered in ascending order: 000, 001 ... 555. A turn moves the second number first. */
TriFace tri_face(int tile, int turn);
int tri_tile_sum(int tile);
int tri_hand_sum(Set hand);
bool tri_is_triple(int tile);

/* The tile and the least turn that show this face; false for a mirror image. */
bool tri_identify(TriFace face, int *tile, int *turn);

static inline bool tri_points_up(TriPoint cell) {
    return !((cell.x + cell.y) & 1);
}

TriPoint tri_corner(TriPoint cell, int corner);

/* The cell across the side that faces a corner. */
TriPoint tri_across(TriPoint cell, int corner);

static inline TriPoint tri_laid_cell(const TriBoard *board, int index) {
    return (TriPoint){board->laid[index].x, board->laid[index].y};
}

bool tri_is_taken(const TriBoard *board, TriPoint cell);

/* The number at a corner of a cell that is taken or shares a side with one; or -1. */
int tri_number_at(const TriBoard *board, TriPoint corner);

TriContact tri_contact(const TriBoard *board, TriPoint cell);

/* The first corner at which a face differs from the tiles that it meets, or -1. */
int tri_mismatch(const TriContact *contact, TriFace face);

/* The empty cells that share a side with a tile, each once. */
enum { TRI_OPEN_MAX = TRI_TILES + 2 };
int tri_open_cells(const TriBoard *board, TriPoint cells[TRI_OPEN_MAX]);

void tri_lay(TriBoard *board, TriPoint cell, int tile, int turn);
