/* The engine's exact prover, for those who need certainty and not a score. */
#pragma once

#include "bots/hive/search.h"

/* That a side can force a win within so many plies, from 1. */
typedef struct {
    int winner;
    int plies;
    HiveMove move; /* the mover tries this first; HIVE_PASS for none */
    bool without;  /* or else, may not play it */
} HiveClaim;

typedef struct {
    bool finished; /* if not, a limit came first, and only `nodes` means anything */
    bool holds;
    HiveMove move; /* the winner's win, or the other side's escape, if the mover has one */
    uint64_t nodes;
} HiveProof;

/* Decides a claim about a game that is not over, within the limits' nodes and deadline. The engine
 * remembers what it has proved, so a proof that was cut short goes on when it is asked again. It
 * takes up to a thousand nodes to find its place. */
HiveProof hive_prove(HiveEngine *engine, const HiveState *state, HiveClaim claim,
                     const HiveLimits *limits);
