/* How good a position is for each seat, and which moves look best. */
#pragma once

#include "bots/radioactive_bees/stakes.h"

enum { BEES_SHORTLIST_MAX = 32, BEES_UNBOUNDED = 1 << 30 };

/* Good for one round. */
typedef struct {
    const BeesNetwork *network;
    int seats, queen_rings;
    BeesStakes stakes;
    BeesRow bee_blends[BEES_VALUES_MAX]; /* by rings */
    BeesRow survival_blend;
} BeesJudge;

/* How a round is expected to end. */
typedef struct {
    int gains[SEATS_MAX]; /* since the judge was set */
    int going_on;         /* the chance of no queen, out of BEES_UNIT */
    int doubt;            /* about how far the gains may be out */
    Set winners;          /* none until the game is over */
} BeesOutlook;

/* The best moves first, with their worths to the mover. */
typedef struct {
    int count;
    BeesLay lays[BEES_SHORTLIST_MAX];
    int worths[BEES_SHORTLIST_MAX];
} BeesShortlist;

void bees_judge_set(BeesJudge *judge, const Bees *game, const BeesNetwork *network);
BeesOutlook bees_outlook(const BeesJudge *judge, const BeesPosition *position);

/* With two seats, one's worth is the other's negated. */
int bees_worth(const BeesJudge *judge, const BeesOutlook *outlook, int seat);
void bees_worths(const BeesJudge *judge, const BeesPosition *position, int worths[SEATS_MAX]);

/* Weighs the moves at these places in turn, until one is worth `enough`. Gives the number of places
 * weighed, which is the bots' measure of work. */
int bees_shortlist(const BeesJudge *judge, const BeesPosition *position, const BeesPlace *places,
                   int count, int enough, BeesShortlist *list);
