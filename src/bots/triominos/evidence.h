/* The rivals' last free choices. A hand that would have chosen otherwise is less likely. */
#pragma once

#include "bots/triominos/judge.h"

enum { TRI_SIGHTINGS = 3 };

typedef struct {
    TriRound before;
    TriOption chosen;
    Set laid; /* by that seat from then on; it has drawn none since */
} TriSighting;

typedef struct {
    int count;
    TriSighting at[TRI_SIGHTINGS]; /* the newest first */
} TriEvidence;

/* For the seat on turn in a round that was recalled from this view. */
void tri_gather_evidence(TriEvidence *evidence, const TriRound *round, const Triominos *view);

/* Has the rivals choose again with a deal's hands, on the newest `count` occasions, and gives
 * whether they choose as they did. Adds the moves that it judges to `nodes`. */
bool tri_evidence_allows(TriEvidence *evidence, int count, const TriRound *deal, Random *random,
                         int *nodes);
