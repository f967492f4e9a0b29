/* Facts about the Tri-Ominos tiles, worked out once so that the search can look them up. */
#pragma once

#include "games/triominos/triominos.h"

/* An edge is two numbers in clockwise order. TRI_NO_TILE is in no hand, and no tile has
 * TRI_NO_EDGE. */
enum { TRI_EDGES = TRI_NUMBERS * TRI_NUMBERS, TRI_NO_EDGE = TRI_EDGES, TRI_NO_TILE = TRI_TILES };

typedef struct {
    Set with_edge[TRI_EDGES];
    Set partners[TRI_TILES]; /* the other tiles that can share a side with this one */
    Set doubles, triples;
    uint8_t completing[TRI_EDGES + 1][TRI_NUMBERS]; /* the tile with an edge and a third number */
    Set opening[TRI_EDGES][TRI_NUMBERS];            /* those that fit its other two sides */
    uint8_t edge_sums[TRI_EDGES];
    uint8_t sums[TRI_TILES];
} TriTiles;

void tri_tiles_init(TriTiles *tiles);

static inline int tri_edge(int first, int second) {
    return first * TRI_NUMBERS + second;
}

/* The remaining number of a tile that has this edge. */
static inline int tri_third_number(const TriTiles *tiles, int tile, int edge) {
    return tiles->sums[tile] - tiles->edge_sums[edge];
}
