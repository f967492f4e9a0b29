#include "bots/evaluation/deepening.h"

void deepening_start(Deepening *deepening, Candidates *candidates) {
    *deepening = (Deepening){0};
    candidates_sort(candidates);
    candidates->settled = candidates_is_solved(candidates);
}

/* The place in the list that a move must win: its twin's, a free one, or the last. */
static int contested_place(const Deepening *deepening, const Candidates *candidates,
                           const Candidate *candidate) {
    for (int i = 0; i < deepening->count; i++)
        if (deepening->best[i].kin == candidate->kin)
            return i;
    return min_int(deepening->count, candidates->wanted - 1);
}

static void take_place(Deepening *deepening, int place, const Candidate *candidate) {
    deepening->count = max_int(deepening->count, place + 1);
    for (; place > 0 && deepening->best[place - 1].worth < candidate->fresh.worth; place--)
        deepening->best[place] = deepening->best[place - 1];
    deepening->best[place].kin = candidate->kin;
    deepening->best[place].worth = candidate->fresh.worth;
}

static bool search_next(Deepening *deepening, Candidates *candidates, const MoveSearch *searcher) {
    Candidate *candidate = &candidates->at[deepening->next];
    int place = contested_place(deepening, candidates, candidate);
    int to_beat = place < deepening->count ? deepening->best[place].worth : DEEPENING_NO_FLOOR;
    int floor = candidate_is_pinned(candidate) ? DEEPENING_NO_FLOOR : to_beat;
    Finding *fresh = &candidate->fresh;
    *fresh = candidate->found;
    if (!fresh->exact || fresh->outranked) {
        if (!searcher->search(searcher->context, candidate, candidates->depth + 1, floor, fresh))
            return false;
        /* A mere bound would spoil the order in which the next depth tries them. */
        if (fresh->worth <= floor)
            *fresh = (Finding){candidate->found.worth, candidate->found.chance,
                               .exact = fresh->exact, .outranked = true};
    }
    if (!candidate->waits && !fresh->outranked && fresh->worth > to_beat)
        take_place(deepening, place, candidate);
    return true;
}

void deepening_run(Deepening *deepening, Candidates *candidates, const MoveSearch *searcher) {
    while (!candidates->settled && search_next(deepening, candidates, searcher)) {
        if (++deepening->next < candidates->count)
            continue;
        for (int i = 0; i < candidates->count; i++)
            candidates->at[i].found = candidates->at[i].fresh;
        candidates->depth++;
        deepening_start(deepening, candidates);
    }
}
