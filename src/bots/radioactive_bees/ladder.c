/* The ratings of the bots for Radioactive Bees, from tools/fit_ladder.c. Above skill 330, where the
 * matches are dear, the rungs lie on one smooth curve; see docs/training.md. */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {20, 400},   {50, 441},   {100, 600},  {140, 772},  {170, 947},  {200, 1191},
    {215, 1416}, {230, 1633}, {245, 1824}, {260, 2001}, {280, 2190}, {300, 2355},
    {310, 2508}, {320, 2621}, {330, 2745}, {360, 3342}, {380, 3727}, {400, 4102},
    {420, 4440}, {440, 4730}, {460, 5000}, {480, 5260}, {500, 5500},
};

const Ladder bees_ladder = {rungs, COUNT_OF(rungs), .luck = false};
