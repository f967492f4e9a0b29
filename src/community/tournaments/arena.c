/* An arena pairs whoever waits, by nearness of rank. */
#include "community/tournaments/grouping.h"
#include "community/tournaments/matching.h"
#include "community/tournaments/pairing.h"
#include "community/tournaments/standings.h"

#include <stdlib.h>

#define LAST_OPPONENT (INT64_C(1) << 45)
#define WAITED_LONGER (INT64_C(1) << 30)

typedef struct {
    const Contest *contest;
    Career **players; /* in order of strength */
    int *places;      /* by number: each one's in that order, among all who are active */
    int count;
    bool patient; /* it is worth waiting for a better board */
} Waiting;

static bool was_with(const Career *career, const Career *other) {
    return career->last && board_seat(career->last, other->player) != NO_SEAT;
}

static int have_just_met(const History *history, const Career *a, const Career *b) {
    (void)history;
    return was_with(a, b) || was_with(b, a);
}

static int64_t free_since(const Contest *contest, const Career *career) {
    return career->last ? career->last->ended : contest->entrants[career->player].joined;
}

/* How many came after them. */
static int seniority(const Waiting *waiting, const Career *career) {
    int64_t since = free_since(waiting->contest, career);
    int later = 0;
    for (int i = 0; i < waiting->count; i++)
        later += free_since(waiting->contest, waiting->players[i]) > since;
    return later;
}

/* Two who would both like the same seat count as further apart. */
static int64_t cost_of(const void *context, int first, int second) {
    const Waiting *waiting = context;
    const Career *a = waiting->players[first];
    if (second == waiting->count)
        return seniority(waiting, a) * WAITED_LONGER;
    const Career *b = waiting->players[second];
    int64_t apart = waiting->places[b->player] - waiting->places[a->player];
    if (a->lead * b->lead > 0)
        apart += 2 * min_int(min_int(abs(a->lead), abs(b->lead)) / (POINT / 2), 100);
    return have_just_met(NULL, a, b) * LAST_OPPONENT + apart * apart;
}

static bool pair_twos(const Waiting *waiting, Boards *round) {
    int *partners = calloc((size_t)waiting->count, sizeof *partners);
    bool made = partners && match_cheapest(waiting->count, cost_of, waiting, partners);
    bool may_repeat = waiting->count == 2 && !waiting->patient;
    for (int i = 0; made && i < waiting->count; i++) {
        if (partners[i] < i || partners[i] == waiting->count)
            continue;
        Career *pair[] = {waiting->players[i], waiting->players[partners[i]]};
        if (may_repeat || !have_just_met(NULL, pair[0], pair[1]))
            made = seat_company(pair, 2, round);
    }
    free(partners);
    return made;
}

static int count_company(const Waiting *waiting, const Career *career) {
    int count = 0;
    for (int i = 0; i < waiting->count; i++)
        count += was_with(career, waiting->players[i]);
    return count;
}

/* Leaves out the last to come; but not a newcomer to a board that would otherwise be as before. */
static void leave_one_out(Waiting *waiting, int seats) {
    int out = 0;
    int64_t worst = INT64_MIN;
    bool as_before = false;
    for (int i = 0; i < waiting->count && waiting->count == seats + 1; i++)
        as_before |= count_company(waiting, waiting->players[i]) == seats;
    for (int i = 0; i < waiting->count; i++) {
        const Career *career = waiting->players[i];
        int64_t since = free_since(waiting->contest, career);
        if (since >= worst && (!as_before || count_company(waiting, career) == seats)) {
            worst = since;
            out = i;
        }
    }
    for (waiting->count--; out < waiting->count; out++)
        waiting->players[out] = waiting->players[out + 1];
}

static bool pair_groups(Waiting *waiting, const History *history, Boards *round) {
    int seats = waiting->contest->seats;
    bool as_before = count_company(waiting, waiting->players[0]) == waiting->count;
    if (waiting->patient && (waiting->count < seats || as_before))
        return true;
    /* With nobody else to wait for, two or three who are over make for short boards. */
    while (waiting->count > seats && waiting->count % seats > 0 &&
           (waiting->patient || waiting->count % seats == 1))
        leave_one_out(waiting, seats);
    return group_players(history, waiting->players, waiting->count, seats, have_just_met, round);
}

bool arena_pair(const Contest *contest, int64_t patient_since, Boards *round) {
    History history;
    int *places = calloc((size_t)contest->entrant_count + 1, sizeof *places);
    bool made = history_make(contest, &history) && places;
    Waiting waiting = {.contest = contest, .players = history.active, .places = places};
    bool any_recent = false;
    for (int i = 0; made && i < history.active_count; i++) {
        Career *career = history.active[i];
        places[career->player] = i;
        if (career->playing)
            continue;
        waiting.players[waiting.count++] = career;
        any_recent |= free_since(contest, career) > patient_since;
    }
    waiting.patient = any_recent && waiting.count < history.active_count;
    if (made && waiting.count > 1)
        made = contest->seats == 2 ? pair_twos(&waiting, round)
                                   : pair_groups(&waiting, &history, round);
    history_destroy(&history);
    free(places);
    return made;
}
