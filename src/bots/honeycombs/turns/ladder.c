/* The ratings of the bots for One Big Honeycomb, from tools/fit_ladder.c. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {0, 400}, {100, 600}, {200, 790}, {300, 1020}, {400, 1200}, {500, 1310},
};

const Ladder turns_ladder = {rungs, COUNT_OF(rungs), .luck = true};
