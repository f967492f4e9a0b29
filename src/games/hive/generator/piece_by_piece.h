/* Looks pieces up in bitboards one at a time, where vectors cannot. For a bits_*.h to include. */
#pragma once

#include "games/hive/position.h"

/* The pieces on the board whose cells are in the set. */
INLINE Set bits_pieces(Bits bits, const HivePosition *position) {
    uint64_t words[WINDOW_WORDS];
    bits_store(words, bits);
    Set found = 0;
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        int bit = hive_bit_of(position->cells[piece], position->origin, WINDOW_SIDE);
        found |= (Set)set_has(words[bit / 64], bit % 64) << piece;
    }
    return found;
}

/* For each piece on the board, which of six sets its cell is in. */
INLINE void bits_rings(const Bits sets[HEX_SIDES], const HivePosition *position,
                       uint8_t rings[HIVE_PIECES]) {
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        int bit = hive_bit_of(position->cells[piece], position->origin, WINDOW_SIDE);
        unsigned ring = 0;
        for (int direction = 0; direction < HEX_SIDES; direction++)
            ring |= (unsigned)set_has(sets[direction][bit / 64], bit % 64) << direction;
        rings[piece] = (uint8_t)ring;
    }
}
