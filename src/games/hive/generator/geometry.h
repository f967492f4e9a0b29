/* Hexagonal geometry on bitboards. Include a bits_*.h first. */
#pragma once

#include "games/hive/position.h"

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared. */
#define EACH_DIRECTION(d) _Pragma("GCC unroll 6") for (int d = 0; (d) < HEX_SIDES; (d)++)

/* A set of cells for each direction. */
typedef struct {
    Bits in[HEX_SIDES];
} Sixfold;

INLINE Bits cell_bits(const HivePosition *position, int cell) {
    return bits_at(hive_bit_of(cell, position->origin, WINDOW_SIDE));
}

/* The first cell of a set that is not empty. */
INLINE int first_bit(Bits bits) {
    int word = 0;
    while (word < WINDOW_WORDS - 1 && !bits[word])
        word++;
    return word * 64 + set_first((Set)bits[word]);
}

/* For each direction, the cells whose neighbour that way is in the set. */
INLINE Sixfold looking_at(Bits set) {
    Bits north = bits_north(set);
    Bits south = bits_south(set);
    return (Sixfold){
        {bits_west(south), bits_west(set), north, bits_east(north), bits_east(set), south}};
}

/* The cells that touch one of the set. */
INLINE Bits beside(Bits set) {
    Bits east = bits_east(set);
    Bits west = bits_west(set);
    return east | west | bits_north(set | east) | bits_south(set | west);
}

/* Where each direction's cells land after one step that way. */
INLINE Bits step_each(Sixfold from) {
    return bits_east(from.in[EAST]) | bits_west(from.in[WEST]) |
           bits_north(bits_east(from.in[NORTH_EAST]) | from.in[NORTH_WEST]) |
           bits_south(bits_west(from.in[SOUTH_WEST]) | from.in[SOUTH_EAST]);
}

INLINE Bits in_any(Sixfold sets) {
    Bits any = bits_none();
    EACH_DIRECTION(d) any |= sets.in[d];
    return any;
}

INLINE Bits in_all(Sixfold sets) {
    Bits all = ~bits_none();
    EACH_DIRECTION(d) all &= sets.in[d];
    return all;
}

INLINE Bits in_two_or_more(Sixfold sets) {
    Bits once = bits_none();
    Bits twice = bits_none();
    EACH_DIRECTION(d) {
        twice |= once & sets.in[d];
        once |= sets.in[d];
    }
    return twice;
}

/* All of `within` that is connected to `seed`. */
INLINE Bits flood(Bits seed, Bits within) {
    for (;;) {
        Bits fresh = beside(seed) & within & ~seed;
        if (!bits_any(fresh))
            return seed;
        seed |= fresh;
    }
}
