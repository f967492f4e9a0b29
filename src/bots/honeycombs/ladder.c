/* The ratings of the bots for the race, from tools/fit_ladder.c. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {0, 400}, {100, 600}, {200, 1200}, {300, 1800}, {400, 2400}, {500, 3000},
};

const Ladder race_ladder = {rungs, COUNT_OF(rungs), .luck = false};
