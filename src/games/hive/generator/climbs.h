/* The moves that leave the ground. Include a bits_*.h first.
 *
 * Only a pair of stacks can bar a step above the ground. Without such a pair these moves are plain
 * neighbourhoods; with one they are found step by step, from the heights. */
#pragma once

#include "games/hive/generator/geometry.h"

INLINE bool has_high_gate(Bits stacks) {
    Sixfold high = looking_at(stacks);
    return bits_any((high.in[0] & high.in[2]) | (high.in[1] & high.in[3]) |
                    (high.in[2] & high.in[4]));
}

/* The cells one step from `from`, past no gate, while the piece on `lifted` is in the air. */
static __attribute__((noinline)) Bits steps_past_gates(const HivePosition *position, Bits from,
                                                       int lifted) {
    Bits reached = bits_none();
    while (bits_any(from)) {
        int bit = first_bit(from);
        int cell = hive_cell_of(bit, position->origin, WINDOW_SIDE);
        for (int direction = 0; direction < HEX_SIDES; direction++)
            if (!hive_is_gate(position, cell, direction, lifted))
                reached |= cell_bits(position, hive_neighbour(cell, direction));
        from ^= bits_at(bit);
    }
    return reached;
}

/* Where steps lead that start or end on top of the hive. */
INLINE Bits high_steps(const HivePosition *position, bool gated, Bits from, int lifted) {
    return gated ? steps_past_gates(position, from, lifted) : beside(from);
}

INLINE Bits ladybug_walks(const HivePosition *position, bool gated, int cell, Bits occupied) {
    Bits start = cell_bits(position, cell);
    Bits rest = occupied ^ start;
    Bits up = high_steps(position, gated, start, cell) & rest;
    Bits along = high_steps(position, gated, up, cell) & rest;
    return high_steps(position, gated, along, cell) & ~occupied;
}

INLINE Bits grasshopper_jumps(const HivePosition *position, int cell) {
    Bits landings = bits_none();
    EACH_DIRECTION(d) {
        int over = hive_neighbour(cell, d);
        if (!position->height[over])
            continue;
        do
            over = hive_neighbour(over, d);
        while (position->height[over]);
        landings |= cell_bits(position, over);
    }
    return landings;
}
