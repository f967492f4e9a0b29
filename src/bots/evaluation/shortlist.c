#include "bots/evaluation/shortlist.h"

/* The place that an entrant must win: its worst twin's, a free one, or the last. */
static int contested_place(const Shortlist *list, uint64_t kin) {
    int twins = 0;
    for (int i = 0; i < list->count; i++)
        if (list->at[i].kin == kin && ++twins == list->twins)
            return i;
    return min_int(list->count, list->width - 1);
}

void shortlist_offer(Shortlist *list, Entrant entrant) {
    int at = contested_place(list, entrant.kin);
    if (at == list->count)
        list->count++;
    else if (entrant.worth <= list->at[at].worth)
        return;
    for (; at > 0 && list->at[at - 1].worth < entrant.worth; at--)
        list->at[at] = list->at[at - 1];
    list->at[at] = entrant;
}

void shortlist_trim(Shortlist *list, int range) {
    while (list->count > 1 && list->at[list->count - 1].worth < list->at[0].worth - range)
        list->count--;
}

int shortlist_race(const Shortlist *list, int first_weight, int swing, const Playouts *playouts) {
    Contest contest = {set_below(list->count), .swing = swing, .first_weight = first_weight};
    for (int i = 0; i < list->count; i++)
        contest.firsts[i] = list->at[i].worth;
    return list->at[contest_race(&contest, playouts)].index;
}
