/* The ratings of the bots for Radioactive Bees, from tools/fit_ladder.c. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {0, 400}, {100, 600}, {200, 1200}, {300, 1800}, {400, 2400}, {500, 2900},
};

const Ladder bees_ladder = {rungs, COUNT_OF(rungs), .luck = false};
