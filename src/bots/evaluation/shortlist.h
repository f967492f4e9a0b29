/* The moves that a bot likes most at first sight, and will enter in a contest. */
#pragma once

#include "bots/evaluation/contest.h"

typedef struct {
    int index; /* in the game's own list */
    int worth;
    uint64_t kin; /* the same for moves that differ little */
} Entrant;

/* Set the first two, and leave the rest zero. */
typedef struct {
    int width; /* up to CONTEST_MAX */
    int twins; /* the most of one kin */
    int count;
    Entrant at[CONTEST_MAX]; /* the best first */
} Shortlist;

void shortlist_offer(Shortlist *list, Entrant entrant);

/* Drops those that are worth so much less than the best. */
void shortlist_trim(Shortlist *list, int range);

/* The index of the one that wins a contest, for which the two numbers are. */
int shortlist_race(const Shortlist *list, int first_weight, int swing, const Playouts *playouts);
