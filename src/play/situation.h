/* What a table needs to know of the world, which its events do not say. */
#pragma once

#include "play/play.h"

/* A time in which some actors could not move, whose clocks stand still from then `until`. */
typedef struct {
    Set actors;
    int64_t from, to, until;
} Excuse;

typedef struct {
    int64_t now; /* milliseconds since 1970 */
    int speed;   /* divides the table's own waits, for tests */
    Shuffler *random;

    Set places;                 /* whose people are connected */
    int64_t watched_since;      /* by anyone, without a gap; or 0 while nobody is there */
    int64_t seen_at[SEATS_MAX]; /* when a seat was last connected */
    Set returned;               /* seats that have just joined */

    const Excuse *excuses; /* the earliest first; those already counted do no harm */
    int excuse_count;
    int64_t halted_at; /* since when nothing can be stored, or 0 */
} Situation;

static inline int situation_wait(const Situation *situation, int milliseconds) {
    return milliseconds / situation->speed;
}
