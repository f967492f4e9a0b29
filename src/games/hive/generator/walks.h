/* The pieces that slide along the ground. Include a bits_*.h first. */
#pragma once

#include "games/hive/generator/geometry.h"

/* For each direction, the cells from which a piece can slide that way: the cell ahead is empty, and
 * exactly one of the two beside the step is not. */
INLINE Sixfold find_slides(Sixfold solid) {
    Sixfold slides;
    EACH_DIRECTION(d)
    slides.in[d] = ~solid.in[d] & (solid.in[hex_turn(d, -1)] ^ solid.in[hex_turn(d, 1)]);
    return slides;
}

INLINE Bits slide(Bits from, Sixfold slides) {
    EACH_DIRECTION(d) slides.in[d] &= from;
    return step_each(slides);
}

INLINE Bits spider_walks(Bits start, Bits occupied) {
    Sixfold slides = find_slides(looking_at(occupied ^ start));
    Sixfold back = looking_at(slide(start, slides));
    /* A slide works both ways, so this marks each second cell with its ways back to a first one. */
    EACH_DIRECTION(d) back.in[d] &= slides.in[d];
    Bits second = in_any(back) & ~occupied;

    /* The third step may go to a first cell only if the spider could have come by another. */
    Bits two_ways = in_two_or_more(back);
    EACH_DIRECTION(d) slides.in[d] &= two_ways | ~back.in[d];
    return slide(second, slides) & ~start;
}

/* Whether all the cells in `open` lie on one walk round the hive, with no pocket shut off by a gate
 * and no hole. It counts bulges and hollows as `find_pins` does, with the gates as walls. */
INLINE bool is_one_walk(Bits open, Sixfold solid, Sixfold slides) {
    Sixfold walled;
    EACH_DIRECTION(d)
    walled.in[d] = solid.in[d] | (solid.in[hex_turn(d, -1)] & solid.in[hex_turn(d, 1)]);
    Bits hollows = open & walled.in[NORTH_EAST] & walled.in[EAST] & walled.in[SOUTH_EAST];
    Bits bulges = open & slides.in[NORTH_EAST] & solid.in[EAST] & slides.in[SOUTH_EAST];
    return bits_count(bulges) - bits_count(hollows) == 1;
}

INLINE Bits ant_walks(Bits start, Bits occupied) {
    Bits rest = occupied ^ start;
    Sixfold solid = looking_at(rest);
    Sixfold slides = find_slides(solid);
    Bits open = in_any(slides) & ~rest;
    if (!bits_any(open & start))
        return bits_none();
    if (is_one_walk(open, solid, slides))
        return open ^ start;
    for (Bits reached = start;;) {
        Bits fresh = slide(reached, slides) & ~reached;
        if (!bits_any(fresh))
            return reached ^ start;
        reached |= fresh;
    }
}
