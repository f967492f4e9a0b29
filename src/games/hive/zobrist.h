/* The terms that a position's `key` is the xor of. */
#pragma once

#include "core/random.h"
#include "games/hive/position.h"

#define HIVE_BLACK_KEY 0x9E3779B97F4A7C15U

/* Copies of a bug share their keys, as they are alike for repetition. */
static inline uint64_t hive_piece_key(int piece, int cell, int level) {
    int look = (level * 2 + hive_colour(piece)) * HIVE_KINDS + (int)hive_kind(piece);
    return mix64((uint64_t)(look + 1) * HIVE_CELLS + (uint64_t)cell);
}

/* The key that a move would lead to. The move is not the pass. */
static inline uint64_t hive_key_after(const HivePosition *position, HiveMove move) {
    int piece = hive_move_piece(move);
    int cell = hive_move_cell(move);
    int from = position->cells[piece];
    uint64_t key =
        position->key ^ HIVE_BLACK_KEY ^ hive_piece_key(piece, cell, position->height[cell]);
    return hive_is_placed(position, piece)
               ? key ^ hive_piece_key(piece, from, position->height[from] - 1)
               : key;
}
