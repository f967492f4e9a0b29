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

/* For each of 32 cells, which of up to eight sets it is in. */
INLINE void bits_mark(const Bits *sets, int count, const uint16_t *cells, int origin,
                      uint8_t *marks) {
    for (int cell = 0; cell < HIVE_PIECES; cell++) {
        int bit = hive_bit_of(cells[cell], origin, WINDOW_SIDE);
        unsigned found = 0;
        for (int i = 0; i < count; i++)
            found |= (unsigned)set_has(sets[i][bit / 64], bit % 64) << i;
        marks[cell] = (uint8_t)found;
    }
}
