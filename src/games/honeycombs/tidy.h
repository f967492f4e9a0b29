/* Tidying: which tiles of a freely built comb count, and what they score. */
#pragma once

#include "games/honeycombs/comb.h"

/* Sets here hold places in the comb's `laid`. */
typedef struct {
    Set kept;
    int matches, cores;
} Tidied;

/* What is wrong with a comb as it lies. */
typedef struct {
    Set detached;   /* outside the largest group */
    Set mismatched; /* with a side that does not match */
    Set single;     /* on a contact whose two tiles have no neighbour in common */
    int single_matches;
} Faults;

Faults comb_faults(const Comb *comb);

/* With `limit_singles`, as in the race, a comb keeps one single match at most. */
Tidied comb_tidy(const Comb *comb, bool limit_singles);

static inline int tidied_points(Tidied tidied) {
    return tidied.matches + COMB_CORE_POINTS * tidied.cores;
}
