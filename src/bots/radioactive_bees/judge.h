/* How good a position is for each seat, and which moves look best. */
#pragma once

#include "bots/radioactive_bees/chances.h"

enum { BEES_SHORTLIST_MAX = 32, BEES_UNBOUNDED = 1 << 30 };

/* Good for one round. */
typedef struct {
    const BeesNetwork *network;
    int seats, queen_rings;
    BeesStakes stakes;
    BeesOdds odds;
    int eagerness[SEATS_MAX];            /* to see one of its leading bees gain a ring */
    BeesRow bee_blends[BEES_VALUES_MAX]; /* by rings */
    BeesRow survival_blend;
} BeesJudge;

/* The best moves first, with their worths to the mover. */
typedef struct {
    int count;
    BeesLay lays[BEES_SHORTLIST_MAX];
    int worths[BEES_SHORTLIST_MAX];
} BeesShortlist;

/* For a position that has just been read. */
void bees_judge_set(BeesJudge *judge, const BeesPosition *position, const BeesNetwork *network);
BeesOutlook bees_outlook(const BeesJudge *judge, const BeesPosition *position);

static inline int bees_worth(const BeesJudge *judge, const BeesOutlook *outlook, int seat) {
    return bees_odds_worth(&judge->odds, &judge->stakes, outlook, seat);
}

void bees_worths(const BeesJudge *judge, const BeesPosition *position, int worths[SEATS_MAX]);

/* Weighs the moves at these places in turn, until one is worth `enough`. Gives the number of places
 * weighed, which is the bots' measure of work. */
int bees_shortlist(const BeesJudge *judge, const BeesPosition *position, const BeesPlace *places,
                   int count, int enough, BeesShortlist *list);
