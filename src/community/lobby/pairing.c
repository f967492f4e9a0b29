#include "community/lobby/pairing.h"

#include <stdlib.h>

enum { FIRST_REACH = 100, REACH_A_SECOND = 40 };

int64_t seeker_reach(const Seeker *seeker) {
    return FIRST_REACH + seeker->deviation / 2 + seeker->waited * REACH_A_SECOND / 1000;
}

static int gap(const Seeker *one, const Seeker *other) {
    return abs(one->rating - other->rating);
}

static bool suits(const Seeker *one, const Seeker *other) {
    return other->partner == UNPAIRED && one->pool == other->pool &&
           gap(one, other) <= seeker_reach(one) && gap(one, other) <= seeker_reach(other);
}

void pair_seekers(Seeker *seekers, int count, KeptApart *apart, const void *context) {
    for (int i = 0; i < count; i++)
        seekers[i].partner = UNPAIRED;
    for (int i = 0; i < count; i++) {
        Seeker *seeker = &seekers[i];
        int best = UNPAIRED;
        for (int other = i + 1; other < count && seeker->partner == UNPAIRED; other++)
            if (suits(seeker, &seekers[other]) &&
                (best == UNPAIRED || gap(seeker, &seekers[other]) < gap(seeker, &seekers[best])) &&
                !(apart && apart(i, other, context)))
                best = other;
        if (best != UNPAIRED) {
            seeker->partner = best;
            seekers[best].partner = i;
        }
    }
}
