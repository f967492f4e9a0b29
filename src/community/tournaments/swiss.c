/* A Swiss round. For boards of two, the rules are costs, and the cheapest matching is the round. */
#include "community/tournaments/grouping.h"
#include "community/tournaments/matching.h"
#include "community/tournaments/pairing.h"
#include "community/tournaments/standings.h"

#include <stdlib.h>

/* Each of the first three outweighs all that follow it, over a whole round. */
#define SECOND_BYE COST_MAX
#define REMATCH (INT64_C(1) << 45)
#define THIRD_FIRST_MOVE (INT64_C(1) << 35)
enum { HALF_POINT_APART = 1 << 14, SAME_WISH = 1 << 11, GAP_MAX = 63, REMATCHES_MAX = 63 };

typedef struct {
    const History *history;
    Career **players; /* in order of strength */
    int count;
    int *level; /* for each, how many have the same points */
    int fewest_odd_rounds;
} Field;

int swiss_default_rounds(int players) {
    int rounds = 3;
    while (1 << rounds < players)
        rounds++;
    return rounds;
}

static int64_t gap_cost(int points) {
    int64_t halves = min_int(points / (POINT / 2), GAP_MAX);
    return halves * halves * HALF_POINT_APART;
}

/* Above 0 for someone who should move second, and 2 or more if they must. */
static int wish_of(const Career *career) {
    return career->lead / (POINT / 2);
}

static int64_t first_move_cost(const Career *a, const Career *b) {
    int shared = min_int(abs(wish_of(a)), abs(wish_of(b)));
    if (wish_of(a) * wish_of(b) > 0)
        return shared > 1 ? min_int(shared - 1, 3) * THIRD_FIRST_MOVE : 2 * SAME_WISH;
    bool both_level = !a->lead && !b->lead && a->last && b->last;
    return both_level && (a->last->players[0] == a->player) == (b->last->players[0] == b->player)
               ? SAME_WISH
               : 0;
}

/* Among equals, the upper half meets the lower; and a bye goes as low as it can. */
static int64_t cost_of(const void *context, int upper, int lower) {
    const Field *field = context;
    const Career *a = field->players[upper];
    if (lower == field->count)
        return a->odd_rounds > field->fewest_odd_rounds
                   ? SECOND_BYE
                   : gap_cost(a->points - field->players[lower - 1]->points + POINT) + lower -
                         upper;
    const Career *b = field->players[lower];
    int apart = a->points == b->points ? field->level[upper] / 2 : 0;
    return min_int(history_meetings(field->history, a, b), REMATCHES_MAX) * REMATCH +
           first_move_cost(a, b) + gap_cost(a->points - b->points) + abs(lower - upper - apart);
}

static bool pair_twos(Field *field, Boards *round, Career **odd) {
    int count = field->count;
    int *partners = calloc(2 * (size_t)count + 1, sizeof *partners);
    if (!partners)
        return false;
    field->level = partners + count;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            field->level[i] += field->players[i]->points == field->players[j]->points;
    bool made = match_cheapest(count, cost_of, field, partners);
    for (int i = 0; made && i < count; i++) {
        if (partners[i] == count)
            *odd = field->players[i];
        else if (partners[i] > i)
            made = seat_company((Career *[]){field->players[i], field->players[partners[i]]}, 2,
                                round);
    }
    free(partners);
    return made;
}

/* One who is left over has a bye. Two or three make for short boards. */
static bool pair_groups(Field *field, int seats, Boards *round, Career **odd) {
    if (field->count % seats == 1) {
        int at = --field->count;
        while (field->players[at]->odd_rounds > field->fewest_odd_rounds)
            at--;
        for (*odd = field->players[at]; at < field->count; at++)
            field->players[at] = field->players[at + 1];
    }
    return !field->count || group_players(field->history, field->players, field->count, seats,
                                          history_meetings, round);
}

static bool pair_field(const Contest *contest, History *history, Boards *round) {
    Field field = {history, history->active, .fewest_odd_rounds = INT32_MAX};
    Career *odd = NULL;
    for (int i = 0; i < history->active_count; i++) {
        Career *career = history->active[i];
        if (contest->entrants[career->player].has_bye)
            continue;
        field.players[field.count++] = career;
        field.fewest_odd_rounds = min_int(field.fewest_odd_rounds, career->odd_rounds);
    }
    if (!(contest->seats == 2 ? pair_twos(&field, round, &odd)
                              : pair_groups(&field, contest->seats, round, &odd)))
        return false;
    Career bot = {.player = -contest->bot};
    return !odd || seat_company((Career *[]){odd, &bot}, contest->bot ? 2 : 1, round);
}

bool swiss_pair(const Contest *contest, Boards *round) {
    History history;
    bool made = history_make(contest, &history) && pair_field(contest, &history, round);
    history_destroy(&history);
    for (int player = 1; made && player <= contest->entrant_count; player++)
        if (contest->entrants[player].status == ENTRANT_ACTIVE && contest->entrants[player].has_bye)
            made = boards_add(round, &(Board){.seats = 1, .players = {player}});
    return made;
}
