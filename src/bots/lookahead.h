/* Bots for any game of turns and points, through the Game interface alone. */
#pragma once

#include "bots/strategy.h"

/* What a game can add to the bare scores, in the units of LOOKAHEAD_POINT. Either may be NULL. */
typedef struct {
    /* What a seat stands to gain beyond its score. */
    int (*prospects)(const State *state, int seat);

    /* A quick guess at what a move gains, to pick the ones worth searching. */
    int (*promise)(const State *state, Ply ply);
} Judge;

enum { LOOKAHEAD_POINT = 10 };

/* The move that scores the most at once. */
bool lookahead_most_points(Choice *choice, Move *move);

/* Deals the hidden tiles at random several times, and searches each deal with alpha-beta over the
 * most promising moves, as if all the other seats were one opponent. Deepens while the level's
 * budget lasts. */
bool lookahead_choose(Choice *choice, const Judge *judge, Move *move);
