/* The ratings of the bots for One Big Honeycomb, from tools/fit_ladder.c. The last step is smaller
 * than a match can measure, and is extrapolated. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {12, 400},  {50, 508},   {100, 600},  {135, 702},  {170, 772},  {200, 823},
    {250, 967}, {300, 1066}, {400, 1206}, {440, 1270}, {500, 1290},
};

const Ladder turns_ladder = {rungs, COUNT_OF(rungs), .luck = true};
