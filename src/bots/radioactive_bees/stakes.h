/* What points and rings are worth in the present round, given the rounds that may follow it. */
#pragma once

#include "bots/radioactive_bees/network.h"

/* Worths are scaled so that the most that one bee can gain in this round is one unit. */
enum { BEES_UNIT = 1024 };

/* The leading bees are those with the most rings. If one gains a ring, the game comes a round
 * nearer to its end, or ends; if none does, it stalls. */
typedef enum { BEES_ADVANCES, BEES_STALLS, BEES_PACES } BeesPace;

typedef struct {
    int64_t point; /* the worth of 65,536 points */
    int seats;
    int leading;                 /* the rings of the leading bees */
    int rounds;                  /* the fewest that can follow; 0 if this may be the last */
    int stall;                   /* the chance of a stall that `rings` allows for, of BEES_UNIT */
    int values[BEES_VALUES_MAX]; /* of a bee, by its rings */
    int rings[BEES_VALUES_MAX];  /* of its next ring, with all that this will earn later */
    int delays[BEES_VALUES_MAX]; /* what a stall adds to that ring, over an advance */
    int scores[SEATS_MAX];       /* in points, when the stakes were set */
    int totals[SEATS_MAX];       /* those points, and the value of the seat's bees */
    int prospects[BEES_PACES][SEATS_MAX]; /* that total's worth, with what later rounds will add */
} BeesStakes;

void bees_stakes_set(BeesStakes *stakes, const Bees *game, int stall);

static inline int bees_worth_of(const BeesStakes *stakes, int points) {
    return (int)(points * stakes->point >> 16);
}

/* The measures of which the networks' outputs are shares. */
void bees_bee_measures(const BeesStakes *stakes, int rings, int16_t measures[BEE_MEASURES]);
void bees_hand_measures(const BeesStakes *stakes, const BeesPosition *position, int seat,
                        int16_t measures[HAND_MEASURES]);
