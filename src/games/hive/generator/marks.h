/* What the network is told of single cells, as bits. Include a bits_*.h first. */
#pragma once

#include "games/hive/generator/moves.h"

/* The cells beside a piece; none while it is in hand. */
INLINE Bits ring_of(const HivePosition *position, int piece) {
    if (!hive_is_placed(position, piece))
        return bits_none();
    return beside(cell_bits(position, position->cells[piece]));
}

/* Each colour's cells, of its own set. */
INLINE Bits by_colour(const Bits tops[2], Bits for_white, Bits for_black) {
    return (tops[HIVE_WHITE] & for_white) | (tops[HIVE_BLACK] & for_black);
}

/* `moves` has the cells that each colour's pieces could move to. */
INLINE void mark_pieces(const HivePosition *position, const Bits tops[2], Bits stacks,
                        const Bits moves[2], HiveSurvey *survey) {
    Bits occupied = tops[0] | tops[1];
    Bits once[2], twice[2];
    _Pragma("GCC unroll 2") for (int colour = 0; colour < 2; colour++) {
        Sixfold near = looking_at(tops[colour]);
        once[colour] = in_any(near);
        twice[colour] = in_two_or_more(near);
    }
    Bits lonely = (once[0] ^ once[1]) & ~(twice[0] | twice[1]);
    Bits leaves = lonely & occupied & ~stacks;
    Bits pinning[2], by_leaf[2], freed[2];
    _Pragma("GCC unroll 2") for (int colour = 0; colour < 2; colour++) {
        Bits rest = occupied & ~(leaves & tops[colour]);
        pinning[colour] = beside(lonely & ~occupied & moves[colour]);
        by_leaf[colour] = beside(leaves & tops[colour]);
        /* A ring would free more, but is rare and dear to find. */
        freed[colour] = ~with_two_gaps(looking_at(rest)) & by_leaf[colour];
    }
    Bits sets[HIVE_PIECE_MARKS] = {
        [HIVE_PINNABLE] = by_colour(tops, pinning[1], pinning[0]),
        [HIVE_CLIMBABLE] = by_colour(tops, moves[1], moves[0]),
        [HIVE_ONE_FOE] = by_colour(tops, once[1], once[0]),
        [HIVE_TWO_FOES] = by_colour(tops, twice[1], twice[0]),
        [HIVE_OWN_LEAF] = by_colour(tops, by_leaf[0], by_leaf[1]),
        [HIVE_OTHER_LEAF] = by_colour(tops, by_leaf[1], by_leaf[0]),
        [HIVE_FREED_BY_OWN] = by_colour(tops, freed[0], freed[1]),
        [HIVE_FREED_BY_OTHER] = by_colour(tops, freed[1], freed[0]),
    };
    bits_mark(sets, HIVE_PIECE_MARKS, position->cells, position->origin, survey->marks);
    survey->leaves = (uint32_t)bits_pieces(leaves, position);
}

INLINE void find_cell_marks(const HivePosition *position, Bits own, Bits other,
                            const uint16_t *cells, int count, uint8_t *marks) {
    int side = hive_side_to_move(position);
    Bits occupied = own | other;
    Bits entries = entry_cells(other, own);
    Sixfold by_entries = looking_at(entries);
    Bits sets[HIVE_CELL_MARKS] = {
        [HIVE_OTHER_ENTRY] = entries,
        [HIVE_BY_OTHER_ENTRY] = in_any(by_entries),
        [HIVE_BY_OTHER_ENTRIES] = in_two_or_more(by_entries),
        [HIVE_OPEN] = in_any(find_slides(looking_at(occupied))),
        [HIVE_EXPOSED] = ~in_all(looking_at(occupied | beside(occupied))),
        [HIVE_BY_OWN_ROOM] = beside(ring_of(position, hive_piece(side, HIVE_QUEEN)) & ~occupied),
        [HIVE_BY_OTHER_ROOM] = beside(ring_of(position, hive_piece(!side, HIVE_QUEEN)) & ~occupied),
    };
    for (int first = 0; first < count; first += HIVE_PIECES)
        bits_mark(sets, HIVE_CELL_MARKS, cells + first, position->origin, marks + first);
}
