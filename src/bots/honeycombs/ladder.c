/* The ratings of the bots for the race, from
 *     build/fit_ladder honeycombs-race 2000 100 0 100 140 200 250 300 335 365 400 435 470 500 */
#include "bots/strategy.h"

static const Rung rungs[] = {
    {9, 400},    {100, 600},  {140, 791},  {200, 1029}, {250, 1265}, {300, 1471},
    {335, 1664}, {365, 1909}, {400, 2184}, {435, 2437}, {470, 2663}, {500, 2890},
};

const Ladder race_ladder = {rungs, COUNT_OF(rungs), .luck = false};
