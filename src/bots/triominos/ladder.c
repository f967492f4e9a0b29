/* The ratings of the bots for Tri-Ominos, from tools/fit_ladder.c. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {0, 400}, {100, 600}, {200, 770}, {300, 865}, {400, 940}, {500, 1010},
};

const Ladder triominos_ladder = {rungs, COUNT_OF(rungs), .luck = true};
