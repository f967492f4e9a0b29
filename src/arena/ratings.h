/* The ratings of a round robin. A player's share of the wins is taken to be in proportion to
 * 10^(rating / 400), among those at the table. */
#pragma once

#include "arena/lineup.h"
#include "arena/statistics.h"

typedef struct {
    Lineup lineup;
    int games;
    double points[SEATS_MAX]; /* by place; they add up to the games */
} RatedSet;

typedef struct {
    int players, seats;
    const RatedSet *sets;
    int count;
} RatedMatch;

/* Each player's Elo above the mean of all. */
void estimate_ratings(const RatedMatch *match, Estimate ratings[PLAYERS_MAX]);
