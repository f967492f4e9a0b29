/* The ratings of the bots for Hive, from tools/fit_ladder.c. Above skill 400, where the
 * matches are dear, two straight lines join them; see docs/training.md. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {28, 400},   {100, 600},  {125, 761},  {150, 945},  {175, 1114}, {200, 1260},
    {215, 1385}, {240, 1488}, {265, 1614}, {295, 1794}, {325, 2027}, {350, 2179},
    {375, 2370}, {400, 2549}, {468, 3200}, {500, 3400},
};

const Ladder hive_ladder = {rungs, COUNT_OF(rungs), .luck = false};
