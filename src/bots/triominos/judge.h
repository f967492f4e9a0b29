/* What moves and finished rounds are worth to a seat, without a search. A worth is the chance of
 * winning the game, plus a trifle for each point of lead, so that a decided game is still played
 * with sense. */
#pragma once

#include "bots/triominos/network.h"

enum { TRI_POINT_WORTH = 16 };

typedef struct {
    TriOption option;
    int worth;
} TriVerdict;

static inline TriNetwork tri_round_network(const TriRound *round) {
    return tri_network_for(round->seats, round->layout.european);
}

/* The networks know games that have up to 400 points to go. A longer one is judged as such a game,
 * in which the seats are closer together, as a lead means less the longer there is to lose it.
 * Gives whether it was longer. */
bool tri_shorten_game(TriRound *round);

/* The worth of a finished round. */
int tri_judge_result(TriNetwork network, const TriRound *round, int seat);

/* The worth of each option to the seat on turn. It looks at other hands only to score a move that
 * ends the round. */
void tri_judge_options(TriNetwork network, TriRound *round, const TriOptions *options,
                       int worths[]);
TriVerdict tri_judge_best(TriNetwork network, TriRound *round, const TriOptions *options);

/* The worth of a dealt round that is not over, to a seat that is taken to have just moved. */
int tri_judge_waiting(TriNetwork network, const TriRound *round, int seat);
