/* The ratings of the bots for Hive, from tools/fit_ladder.c. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {27, 400},   {100, 600},  {125, 750},  {150, 935},  {175, 1095}, {200, 1230}, {215, 1335},
    {265, 1610}, {295, 1820}, {325, 2060}, {350, 2230}, {400, 2550}, {450, 2840}, {500, 3100},
};

const Ladder hive_ladder = {rungs, COUNT_OF(rungs), .luck = false};
