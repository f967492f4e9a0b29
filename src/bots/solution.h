/* The best that can be built of a seat's tiles, in a game without turns. */
#pragma once

#include "bots/bot.h"

enum { SOLUTION_PLIES_MAX = 64 };

/* Starts as all zeros. Scores are of one round. */
typedef struct {
    int played; /* what the seat's own work would score */
    int score;  /* never less than that */
    bool proved;
    int count;
    Ply plies[SOLUTION_PLIES_MAX]; /* legal in this order, from the start of the round */
} Solution;

bool solver_knows(const Game *game);

/* Searches afresh, from any state of a round that is under way, and keeps the solution that it is
 * given unless it finds a better. With `nodes` of 0, only the deadline or a proof ends it. False
 * when memory runs out. */
bool solver_improve(const Game *game, const State *state, int seat, uint64_t nodes,
                    Deadline deadline, Random *random, Solution *solution);
