/* What pairing needs to know of the boards so far. */
#pragma once

#include "community/tournaments/contest.h"

typedef struct {
    int player;
    int points;
    int games, byes;
    int odd_rounds;       /* in which they had a bye, or only a bot to play */
    int lead;             /* first moves had, less their fair share, where one is POINT */
    int last_first;       /* the last board at which they moved first, from 1; or 0 */
    int seats[SEATS_MAX]; /* how often they had each */
    const Board *last;    /* or NULL */
    bool playing;
    int rating;
    uint64_t lot;
} Career;

typedef struct {
    int size;          /* one more than the players */
    Career *careers;   /* by number */
    uint8_t *meetings; /* for each two numbers */
    Career **active;   /* by points, then by rating, then by lot */
    int active_count;
} History;

/* It must be destroyed even after a failure, which is for want of memory. */
bool history_make(const Contest *contest, History *history);
void history_destroy(History *history);

static inline int history_meetings(const History *history, const Career *a, const Career *b) {
    return history->meetings[a->player * history->size + b->player];
}

/* Adds a board for these. The first move goes to whoever is owed it most, and each other seat to
 * whoever has had it least. */
bool seat_company(Career *const *company, int count, Boards *round);
