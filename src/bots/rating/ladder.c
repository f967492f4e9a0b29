#include "bots/rating/ladder.h"

void ladder_start(Ladder *ladder, Slate *slate) {
    *ladder = (Ladder){0};
    slate_sort(slate);
    slate->settled = slate_is_solved(slate);
}

/* The place in the list that a move must win: its twin's, a free one, or the last. */
static int contested_place(const Ladder *ladder, const Slate *slate, const Candidate *candidate) {
    for (int i = 0; i < ladder->count; i++)
        if (ladder->best[i].kin == candidate->kin)
            return i;
    return min_int(ladder->count, slate->wanted - 1);
}

static void take_place(Ladder *ladder, int place, const Candidate *candidate) {
    ladder->count = max_int(ladder->count, place + 1);
    for (; place > 0 && ladder->best[place - 1].worth < candidate->fresh.worth; place--)
        ladder->best[place] = ladder->best[place - 1];
    ladder->best[place].kin = candidate->kin;
    ladder->best[place].worth = candidate->fresh.worth;
}

static bool search_next(Ladder *ladder, Slate *slate, const Prober *prober) {
    Candidate *candidate = &slate->at[ladder->next];
    int place = contested_place(ladder, slate, candidate);
    int to_beat = place < ladder->count ? ladder->best[place].worth : LADDER_NO_FLOOR;
    int floor = candidate_is_pinned(candidate) ? LADDER_NO_FLOOR : to_beat;
    Finding *fresh = &candidate->fresh;
    *fresh = candidate->found;
    if (!fresh->exact || fresh->outranked) {
        if (!prober->search(prober->context, candidate, slate->depth + 1, floor, fresh))
            return false;
        /* A mere bound would spoil the order in which the next rung tries them. */
        if (fresh->worth <= floor)
            *fresh = (Finding){candidate->found.worth, candidate->found.chance,
                               .exact = fresh->exact, .outranked = true};
    }
    if (!candidate->waits && !fresh->outranked && fresh->worth > to_beat)
        take_place(ladder, place, candidate);
    return true;
}

void ladder_climb(Ladder *ladder, Slate *slate, const Prober *prober) {
    while (!slate->settled && search_next(ladder, slate, prober)) {
        if (++ladder->next < slate->count)
            continue;
        for (int i = 0; i < slate->count; i++)
            slate->at[i].found = slate->at[i].fresh;
        slate->depth++;
        ladder_start(ladder, slate);
    }
}
