/* What makes two positions the same, for a draw by repetition: their keys, and the resting piece
 * where its rest takes a legal move away. */
#pragma once

#include "games/hive/position.h"

enum { HIVE_NO_REST = HIVE_CELLS };

/* The cell of the piece that last moved, or HIVE_NO_REST. */
static inline uint16_t hive_resting_cell(const HivePosition *position) {
    return position->last_moved == HIVE_NO_PIECE ? HIVE_NO_REST
                                                 : position->cells[position->last_moved];
}

/* A quick test, true of every piece whose rest costs the mover a move: its own, or one that it
 * might throw. */
static inline bool hive_rest_may_matter(const HivePosition *position, int piece) {
    int side = hive_side_to_move(position);
    bool matters = hive_colour(piece) == side;
    Set throwers = position->on_board & hive_pieces_of(side) &
                   (hive_pieces_like(HIVE_PILLBUG) | hive_pieces_like(HIVE_MOSQUITO));
    while (throwers)
        matters |=
            hive_are_neighbours(position->cells[set_take(&throwers)], position->cells[piece]);
    return matters;
}

/* Whether the game goes on, and the mover has fewer moves because a piece rests. */
bool hive_rest_takes_a_move(const HivePosition *position);

/* Whether a position repeats an earlier one that had the same key, and this resting cell. */
bool hive_rests_alike(const HivePosition *position, int earlier_cell);
