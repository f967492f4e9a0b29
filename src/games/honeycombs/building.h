/* Laying and lifting freely, as the race and the puzzle allow. */
#pragma once

#include "games/honeycombs/moves.h"

static inline bool building_in_reach(Hex cell) {
    return hex_distance(cell, (Hex){0, 0}) <= HONEY_REACH;
}

/* Lists the lifts, and the lays that touch the comb. */
void building_list_moves(const TileSet *tiles, const Comb *comb, Set hand, MoveList *list);

/* Whether a move lays a tile that does not match its neighbours. */
bool building_mismatches(const TileSet *tiles, const Comb *comb, HoneyMove move);

/* These two take a lay or a lift. `apply` returns the tile that left the hand or came back to it.
 */
bool building_check(const TileSet *tiles, const Comb *comb, Set hand, HoneyMove move, Error *error);
int building_apply(const TileSet *tiles, Comb *comb, HoneyMove move);
