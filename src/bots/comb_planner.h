/* Finds a good way to add tiles to a Honeycombs comb, by beam search. */
#pragma once

#include "bots/bot.h"
#include "games/honeycombs/comb.h"

typedef struct {
    const TileSet *tiles;
    Set hand;
    bool limit_singles; /* keep to one single match, as the race asks */
    int width;          /* how many combs are kept at each step */
} CombTask;

/* Adds as many of the hand's tiles to `comb` as can be made to match, for the most points. */
void comb_plan(Comb *comb, const CombTask *task, Random *random, Deadline deadline);
