/* The runs of tiles that a hand could lay, each beside the last, and the bonuses that they reach.
 */
#pragma once

#include "bots/triominos/layout.h"

enum { TRI_CHAIN_MAX = 4, TRI_CHAIN_SURE = 256 };

/* The arrays go by a tile's place in its chain, from 0. */
typedef struct {
    Set reached[TRI_CHAIN_MAX]; /* the tiles that can be laid there */
    Set closers[TRI_CHAIN_MAX]; /* those whose tip then meets a tile, which is mostly a bonus */
    int safest[TRI_CHAIN_MAX];  /* the best chance that no rival breaks such a chain first */
    int bonuses;                /* those chances, summed over the closers */
    int richest;                /* and over the bonuses of one chain, at the most */
} TriChains;

/* Follows them for up to `longest` tiles. `safety` is the chance, out of TRI_CHAIN_SURE, that an
 * open edge is left alone for a turn. */
TriChains tri_find_chains(const TriLayout *layout, const TriFrontier *frontier, Set hand,
                          int longest, const uint8_t safety[TRI_EDGES]);

/* In how many ways a gap's tile could be the first of three that end in a bonus. */
int tri_count_routes(const TriLayout *layout, const TriGap *gap);
