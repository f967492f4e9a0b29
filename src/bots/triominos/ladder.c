/* The ratings of the bots for Tri-Ominos, from tools/fit_ladder.c. The last step is smaller than a
 * match can measure, and is extrapolated. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {5, 400}, {50, 530}, {100, 600}, {200, 683}, {300, 758}, {350, 810}, {400, 829}, {500, 855},
};

const Ladder triominos_ladder = {rungs, COUNT_OF(rungs), .luck = true};
