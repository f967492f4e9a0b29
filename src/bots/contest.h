/* A few moves, played out over the same sampled deals, so that the luck they share cancels out. */
#pragma once

#include "core/bitset.h"

enum { CONTEST_MAX = 16 };

/* All that is still running has met the same deals. */
typedef struct {
    Set running;
    int deals;

    /* What each was worth at first sight. That counts as `first_weight` deals, and as one more for
     * every `deals_per_weight` if that is not 0. */
    int64_t firsts[CONTEST_MAX];
    int first_weight, deals_per_weight;

    int64_t sums[CONTEST_MAX];
    int64_t squares[CONTEST_MAX][CONTEST_MAX]; /* of the differences between two */
} Contest;

/* Adds one deal, with a worth for each that is running. */
void contest_record(Contest *contest, const int64_t worths[CONTEST_MAX]);

/* The total of an entrant's worths, the first included; and how many deals that counts as. */
int64_t contest_total(const Contest *contest, int entrant);
int contest_weight(const Contest *contest);

int contest_leader(const Contest *contest);

/* Whether one trails another by more than luck explains, after at least one deal. A few deals may
 * all miss a rare swing, so one of that size is always allowed for. */
bool contest_trails(const Contest *contest, int one, int other, int64_t swing);
