/* Who plays whom, of those who seek a quick game. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { UNPAIRED = -1 };

typedef struct {
    uint64_t pool; /* equal for those who want the same game */
    int rating, deviation;
    int64_t waited; /* milliseconds */
    int partner;    /* the result: another's index, or UNPAIRED */
} Seeker;

/* Whether the seekers of these indexes must be kept apart. */
typedef bool KeptApart(int one, int other, const void *context);

/* How far from their own a seeker takes a rating. */
int64_t seeker_reach(const Seeker *seeker);

/* Each in turn, so the longest wait should come first, gets the nearest rating that is left in the
 * pool, if each is within the other's reach. `apart` may be NULL. */
void pair_seekers(Seeker *seekers, int count, KeptApart *apart, const void *context);
