/* A round robin follows Berger's tables for those who began it. Once people come or go, each round
 * plays as many of the games that are owed as it can, for those who have the most left.
 *
 * A bye is worth a point, so all must end with as many games and byes together as each other. */
#include "community/tournaments/history.h"
#include "community/tournaments/matching.h"
#include "community/tournaments/pairing.h"

#include <stdlib.h>

enum { GAME_LEFT = 1 << 12, IDLE = 1 << 24 };

typedef struct {
    int slot; /* in Berger's tables; latecomers follow those who began */
    int games_left, byes_left;
} Schedule;

typedef struct {
    const Contest *contest;
    History history;
    Schedule *schedules; /* by number */
    int starters, round;
    bool disturbed; /* somebody has come or gone */
} Robin;

static int owed(const Robin *robin, const Career *a, const Career *b) {
    int meetings = robin->contest->twice ? 2 : 1;
    return a == b ? 0 : max_int(meetings - history_meetings(&robin->history, a, b), 0);
}

static Schedule *schedule_of(const Robin *robin, const Career *career) {
    return &robin->schedules[career->player];
}

static void give_slots(Robin *robin) {
    enum { UNSET = -1, STARTER = -2 };
    const Contest *contest = robin->contest;
    Schedule *schedules = robin->schedules;
    for (int player = 1; player <= contest->entrant_count; player++)
        schedules[player].slot = UNSET;
    for (int i = 0; i < contest->boards.count; i++) {
        const Board *board = &contest->boards.items[i];
        robin->round = board->seats ? max_int(robin->round, board->round) : robin->round;
        for (int seat = 0; seat < board->seats && board->round == 1; seat++)
            schedules[max_int(board->players[seat], 0)].slot = STARTER;
    }
    for (int player = 1; player <= contest->entrant_count; player++)
        if (robin->round ? schedules[player].slot == STARTER
                         : contest->entrants[player].status == ENTRANT_ACTIVE)
            schedules[player].slot = robin->starters++;
    for (int player = 1, next = robin->starters; player <= contest->entrant_count; player++)
        if (schedules[player].slot == UNSET)
            schedules[player].slot = next++;
    for (int player = 1; player <= contest->entrant_count; player++)
        robin->disturbed |= (schedules[player].slot < robin->starters) !=
                            (contest->entrants[player].status == ENTRANT_ACTIVE);
}

/* Somebody who has paused is still owed games. */
static void count_what_is_left(Robin *robin) {
    const Contest *contest = robin->contest;
    const History *history = &robin->history;
    for (int i = 0; i < history->active_count; i++) {
        Schedule *schedule = schedule_of(robin, history->active[i]);
        for (int j = 0; j < history->active_count; j++)
            schedule->games_left += owed(robin, history->active[i], history->active[j]);
    }
    int most = robin->starters % 2 ? robin->starters * (contest->twice ? 2 : 1) : 0;
    for (int i = 0; i < history->active_count; i++) {
        const Career *career = history->active[i];
        int total = career->games + career->byes + schedule_of(robin, career)->games_left;
        for (int other = 1; other <= contest->entrant_count; other++)
            if (contest->entrants[other].status == ENTRANT_PAUSED)
                total += owed(robin, career, &history->careers[other]);
        schedule_of(robin, career)->byes_left = -total;
        most = max_int(most, total);
    }
    for (int i = 0; i < history->active_count; i++)
        schedule_of(robin, history->active[i])->byes_left += most;
}

static bool robin_make(const Contest *contest, Robin *robin) {
    *robin = (Robin){.contest = contest,
                     .schedules = calloc((size_t)contest->entrant_count + 1, sizeof(Schedule))};
    if (!history_make(contest, &robin->history) || !robin->schedules)
        return false;
    give_slots(robin);
    count_what_is_left(robin);
    return true;
}

static void robin_destroy(Robin *robin) {
    history_destroy(&robin->history);
    free(robin->schedules);
}

/* All but one stand in a circle of odd size, and those whose slots add up to the round meet. The
 * one who is left without meets the slot outside the circle. */
static int circle_size(const Robin *robin) {
    return max_int(robin->starters - 1 + robin->starters % 2, 1);
}

static bool is_scheduled(const Robin *robin, int low, int high) {
    int circle = circle_size(robin);
    return high < robin->starters &&
           (low + (high == circle ? low : high)) % circle == robin->round % circle;
}

static int64_t cost_of(const void *context, int first, int second) {
    const Robin *robin = context;
    const History *history = &robin->history;
    if (second == history->active_count ||
        !owed(robin, history->active[first], history->active[second]))
        return IDLE;
    const Schedule *a = schedule_of(robin, history->active[first]);
    const Schedule *b = schedule_of(robin, history->active[second]);
    return IDLE - (int64_t)GAME_LEFT * (a->games_left + b->games_left) -
           is_scheduled(robin, min_int(a->slot, b->slot), max_int(a->slot, b->slot));
}

/* The second game between two has the sides changed. */
static bool moves_first(const Robin *robin, const Career *a, const Career *b) {
    const Boards *boards = &robin->contest->boards;
    for (int i = history_meetings(&robin->history, a, b) ? boards->count : 0; i--;)
        if (board_seat(&boards->items[i], a->player) != NO_SEAT &&
            board_seat(&boards->items[i], b->player) != NO_SEAT)
            return boards->items[i].players[0] == b->player;
    if (robin->disturbed && a->lead != b->lead)
        return a->lead < b->lead;
    int own = schedule_of(robin, a)->slot;
    int other = schedule_of(robin, b)->slot;
    int low = min_int(own, other);
    int high = max_int(own, other);
    bool outside = high == circle_size(robin) && high < robin->starters;
    return (outside ? 2 * low < high : (low + high) % 2 == 1) == (own == low);
}

/* Byes go to those who sit out, and whatever is left of them comes with the last games. */
static bool add_boards(const Robin *robin, const int *partners, Boards *round) {
    const History *history = &robin->history;
    int count = history->active_count;
    int games_left = 0;
    bool made = true;
    for (int i = 0; made && i < count; i++) {
        const Career *a = history->active[i];
        const Career *b = partners[i] < count ? history->active[partners[i]] : a;
        games_left += schedule_of(robin, a)->games_left - (owed(robin, a, b) > 0);
        if (partners[i] < i || !owed(robin, a, b))
            continue;
        bool first = moves_first(robin, a, b);
        made = boards_add(
            round,
            &(Board){.seats = 2, .players = {(first ? a : b)->player, (first ? b : a)->player}});
    }
    for (int i = 0; i < count; i++) {
        const Career *a = history->active[i];
        bool idle = partners[i] == count || !owed(robin, a, history->active[partners[i]]);
        int byes = schedule_of(robin, a)->byes_left;
        for (byes = games_left ? min_int(byes, idle) : byes; made && byes > 0; byes--)
            made = boards_add(round, &(Board){.seats = 1, .players = {a->player}});
    }
    return made;
}

bool round_robin_pair(const Contest *contest, Boards *round) {
    Robin robin;
    int *partners = calloc((size_t)contest->entrant_count + 1, sizeof *partners);
    bool made = robin_make(contest, &robin) && partners &&
                match_cheapest(robin.history.active_count, cost_of, &robin, partners) &&
                add_boards(&robin, partners, round);
    robin_destroy(&robin);
    free(partners);
    return made;
}

bool league_pair(const Contest *contest, int round, Boards *rounds) {
    Contest ahead = *contest;
    bool made = true;
    ahead.boards = (Boards){0};
    for (int i = 0; made && i < contest->boards.count; i++)
        made = boards_add(&ahead.boards, &contest->boards.items[i]);
    for (int first = -1; made && first < rounds->count; round++) {
        first = rounds->count;
        made = round_robin_pair(&ahead, rounds);
        for (int i = first; made && i < rounds->count; i++) {
            rounds->items[i].round = round;
            made = boards_add(&ahead.boards, &rounds->items[i]);
        }
    }
    free(ahead.boards.items);
    return made;
}

int round_robin_rounds_left(const Contest *contest) {
    Robin robin;
    bool made = robin_make(contest, &robin);
    int count = made ? robin.history.active_count : 0;
    int rounds = 0;
    int games = 0;
    for (int i = 0; i < count; i++) {
        const Schedule *schedule = schedule_of(&robin, robin.history.active[i]);
        rounds = max_int(rounds, max_int(schedule->games_left, schedule->byes_left > 0));
        games += schedule->games_left;
    }
    for (int a = 1; made && !rounds && a <= contest->entrant_count; a++)
        for (int b = 1;
             contest->entrants[a].status == ENTRANT_PAUSED && b <= contest->entrant_count; b++)
            if (is_staying(contest->entrants[b].status))
                rounds |= owed(&robin, &robin.history.careers[a], &robin.history.careers[b]) > 0;
    robin_destroy(&robin);
    int seated = max_int(count - count % 2, 1);
    return made ? max_int(rounds, (games + seated - 1) / seated) : -1;
}
