/* What points and rings are worth in the present round. */
#pragma once

#include "bots/radioactive_bees/network.h"

/* Worths are scaled so that the most that one bee can gain in this round is one unit. */
enum { BEES_UNIT = 1024 };

typedef struct {
    int64_t point;               /* the worth of 65,536 points */
    int values[BEES_VALUES_MAX]; /* of a bee, by its rings */
    int rings[BEES_VALUES_MAX];  /* of its next ring, with all that this will earn later */
    int scores[SEATS_MAX];       /* in points, when the stakes were set */
    int holdings[SEATS_MAX];     /* those points, and the value of the seat's bees */
    int prospects[SEATS_MAX];    /* what its bees will add to that, if there are more rounds */
    int totals[SEATS_MAX];       /* the holdings, in points */
    int rounds;                  /* the fewest that the game can still take, with this one */
    bool may_end;                /* some bee is one ring short of a queen */
} BeesStakes;

void bees_stakes_set(BeesStakes *stakes, const Bees *game);

static inline int bees_worth_of(const BeesStakes *stakes, int points) {
    return (int)(points * stakes->point >> 16);
}

/* The measures of which the networks' outputs are shares. */
void bees_bee_measures(const BeesStakes *stakes, int rings, int16_t measures[BEE_MEASURES]);
void bees_hand_measures(const BeesStakes *stakes, const BeesPosition *position, int seat,
                        int16_t measures[HAND_MEASURES]);
