#include "play/outcome.h"

#include "play/seats.h"

bool play_is_over(const Play *play) {
    return play->ended || table_is_over(&play->table);
}

static Outcome unranked(const Play *play, Ending ending) {
    Outcome outcome = {ending, .helped = play->helped, .stood_in = play->stood_in};
    for (int seat = 0; seat < SEATS_MAX; seat++)
        outcome.forfeits[seat] = play->seats[seat].forfeit;
    return outcome;
}

Outcome find_outcome(const Play *play, Ending ending, Set first) {
    Outcome outcome = unranked(play, ending);
    if (ending == ENDING_ABORTED)
        return outcome;
    Standings standings = table_standings(&play->table);
    if (!table_is_over(&play->table))
        standings_rank(&standings, first);
    int order[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++)
        order[seat] = play->seats[seat].forfeit_order;
    standings_demote(&standings, order);
    for (int seat = 0; seat < standings.seats; seat++)
        outcome.ranks[seat] = standings.ranks[seat];
    return outcome;
}

/* Tables of version 1 have no event for an end by the rules. */
Outcome play_outcome(const Play *play) {
    if (play->ended)
        return play->outcome;
    return play_is_over(play) ? find_outcome(play, ENDING_RULES, 0) : unranked(play, ENDING_RULES);
}

bool play_counts_for_rating(const Play *play) {
    Outcome outcome = play_outcome(play);
    Set came = play->moved;
    Set first = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        came |= outcome.forfeits[seat] == ENDING_RESIGNATION ? set_of(seat) : 0;
        first |= outcome.ranks[seat] == 1 ? set_of(seat) : 0;
    }
    return play->settings.rated && came && first && (came | first) == all_seats(play);
}
