/* The one-hive rule, for all cells at once. Include a bits_*.h first.
 *
 * The empty neighbours of a piece form gaps. Lifting it splits the hive exactly when two of its
 * gaps belong to one empty region. Most hives enclose nothing, and then any two gaps do. */
#pragma once

#include "games/hive/generator/geometry.h"

/* For each direction, the cells that have a gap ending there. */
INLINE Sixfold gap_ends(Sixfold solid) {
    Sixfold ends;
    EACH_DIRECTION(d) ends.in[d] = ~solid.in[d] & solid.in[hex_turn(d, 1)];
    return ends;
}

INLINE Bits with_two_gaps(Sixfold solid) {
    /* Two gaps cannot end side by side, so three pairs stand for the six. */
    Sixfold ends = gap_ends(solid);
    Bits a = ends.in[0] | ends.in[1];
    Bits b = ends.in[2] | ends.in[3];
    return (a & b) | ((a | b) & (ends.in[4] | ends.in[5]));
}

static __attribute__((noinline)) Bits pins_round_large_holes(Bits occupied) {
    Bits all = ~bits_none();
    Bits edge = ~(bits_east(all) & bits_west(all) & bits_north(all) & bits_south(all));
    Bits far = flood(edge, ~occupied);
    Bits pinned = occupied & with_two_gaps(looking_at(~far));

    /* Two gaps that open on holes may open on the same one, which only lifting the piece shows. */
    Sixfold inner_ends = gap_ends(looking_at(occupied));
    Sixfold outside = looking_at(far);
    EACH_DIRECTION(d) inner_ends.in[d] &= ~outside.in[d];
    Bits doubtful = occupied & ~pinned & in_two_or_more(inner_ends);
    while (bits_any(doubtful)) {
        Bits cell = bits_at(first_bit(doubtful));
        Bits rest = occupied ^ cell;
        if (bits_any(rest ^ flood(bits_at(first_bit(rest)), rest)))
            pinned |= cell;
        doubtful ^= cell;
    }
    return pinned;
}

/* The cells that hold the hive together. `solid` is `looking_at(occupied)`. */
INLINE Bits find_pins(Bits occupied, Sixfold solid) {
    /* Seen from one direction, the hive's outline has one more bulge than it has hollows, and a
     * hole's outline has one fewer. So counting them counts the holes. */
    Bits hollows = ~occupied & solid.in[NORTH_EAST] & solid.in[EAST] & solid.in[SOUTH_EAST];
    if (!bits_any(hollows))
        return occupied & with_two_gaps(solid);
    Bits bulges = ~occupied & ~solid.in[NORTH_EAST] & solid.in[EAST] & ~solid.in[SOUTH_EAST];
    Bits small_holes = hollows & solid.in[SOUTH_WEST] & solid.in[WEST] & solid.in[NORTH_WEST];
    if (bits_count(bulges) - bits_count(hollows ^ small_holes) != 1)
        return pins_round_large_holes(occupied);
    return occupied & with_two_gaps(looking_at(occupied | small_holes));
}
