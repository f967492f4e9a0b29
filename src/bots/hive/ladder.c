/* The ratings of the bots for Hive, from tools/fit_ladder.c. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {0, 400}, {100, 600}, {200, 1170}, {300, 1810}, {400, 2430}, {500, 3000},
};

const Ladder hive_ladder = {rungs, COUNT_OF(rungs), .luck = false};
