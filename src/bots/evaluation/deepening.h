/* Iterative deepening over the candidates, when nothing is hidden. The findings change only when a
 * whole depth is done, so those that are compared have had the same search. */
#pragma once

#include "bots/evaluation/candidates.h"

enum { DEEPENING_NO_FLOOR = -(1 << 30) };

typedef struct {
    /* Searches a candidate to a depth, from 2. Of a worth that is no more than `floor`, nothing
     * else matters but whether that is exact. False if the budget ran out first. */
    bool (*search)(void *context, const Candidate *candidate, int depth, int floor,
                   Finding *finding);
    void *context;
} MoveSearch;

typedef struct {
    int next; /* the candidate to search, one deeper than they all have been */
    int count;
    struct {
        uint64_t kin;
        int worth;
    } best[OPINION_MOVES]; /* so far at this depth */
} Deepening;

void deepening_start(Deepening *deepening, Candidates *candidates);

/* Goes on until the candidates are settled or the budget runs out. */
void deepening_run(Deepening *deepening, Candidates *candidates, const MoveSearch *searcher);
