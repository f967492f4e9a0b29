/* A few moves, played out over the same sampled deals, so that the luck they share cancels out. */
#pragma once

#include "core/bitset.h"

enum { CONTEST_MAX = 16, CONTEST_DEALS_MAX = 1 << 14 };

/* A game's side of a contest. */
typedef struct {
    void (*deal)(void *context);
    int (*play_out)(void *context, int entrant); /* its worth on the last deal */
    bool (*is_spent)(void *context);
    void *context;
} Playouts;

/* All that is still running has met the same deals. */
typedef struct {
    Set running;
    Set due; /* those that have yet to meet the last deal */
    int deals;
    int swing; /* a rare one, which a few deals may all miss, and so is always allowed for */

    /* What each was worth at first sight. That counts as `first_weight` deals, and a little more as
     * they add up, for playouts have errors too that no number of them cancels. */
    int firsts[CONTEST_MAX];
    int first_weight;

    int lasts[CONTEST_MAX];
    int64_t sums[CONTEST_MAX];
    int64_t squares[CONTEST_MAX][CONTEST_MAX]; /* of the differences between two */
} Contest;

/* Plays one more deal for all that are running. False if the budget ran out first; it then goes on
 * from there when it is next called. */
bool contest_play_deal(Contest *contest, const Playouts *playouts);

/* An entrant's mean worth, the first included. */
int contest_worth(const Contest *contest, int entrant);

/* Whether one trails another by more than luck explains, after at least one deal. */
bool contest_trails(const Contest *contest, int one, int other);

/* Plays deals and drops those that trail, until one is left or the budget is spent. Gives the best.
 */
int contest_race(Contest *contest, const Playouts *playouts);
