/* Rates a slate when nothing is hidden, by searching all its candidates ever deeper. The findings
 * change only when a whole rung is done, so those that are compared have had the same search. */
#pragma once

#include "bots/rating/slate.h"

enum { LADDER_NO_FLOOR = -(1 << 30) };

typedef struct {
    /* Searches a candidate to a depth, from 2. Of a worth that is no more than `floor`, nothing
     * else matters but whether that is exact. False if the budget ran out first. */
    bool (*search)(void *context, const Candidate *candidate, int depth, int floor,
                   Finding *finding);
    void *context;
} Prober;

typedef struct {
    int next; /* the candidate to search, on the rung above the slate's depth */
    int count;
    struct {
        uint64_t kin;
        int worth;
    } best[OPINION_MOVES]; /* so far on this rung */
} Ladder;

void ladder_start(Ladder *ladder, Slate *slate);

/* Goes on until the slate is settled or the budget runs out. */
void ladder_climb(Ladder *ladder, Slate *slate, const Prober *prober);
