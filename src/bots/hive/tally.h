/* A sum that a search learns by, in which the latest steps count the most. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

/* It stays within `most` of 0, if each step does. */
static inline void tally_add(int16_t *tally, int step, int most) {
    *tally = (int16_t)(*tally + step - *tally * abs(step) / most);
}

/* What earlier searches learnt counts for half. */
static inline void tallies_fade(int16_t *tallies, int count) {
    for (int i = 0; i < count; i++)
        tallies[i] = (int16_t)(tallies[i] / 2);
}
