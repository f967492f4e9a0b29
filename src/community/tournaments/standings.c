#include "community/tournaments/standings.h"

#include <stdio.h>
#include <stdlib.h>

enum { WINS_FOR_STREAK = 2, PERFORMANCE_SWING = 500 };

typedef struct {
    int points, games, wins, wins_in_a_row;
    bool seated;
    int64_t buchholz, sonneborn_berger, performance;
    int line; /* in the ranking, from 1; or 0 */
} Tally;

const TieBreak *tie_breaks_of(Format format) {
    static const TieBreak orders[FORMATS][TIE_BREAKS_MAX + 1] = {
        [FORMAT_SWISS] = {TIE_BUCHHOLZ, TIE_SONNEBORN_BERGER, TIE_DIRECT_ENCOUNTER, TIE_WINS},
        [FORMAT_ROUND_ROBIN] = {TIE_DIRECT_ENCOUNTER, TIE_SONNEBORN_BERGER, TIE_WINS},
        [FORMAT_ARENA] = {TIE_PERFORMANCE}};
    return orders[format];
}

const char *tie_break_name(TieBreak tie_break) {
    static const char *const names[] = {
        NULL, "buchholz", "sonneborn-berger", "direct-encounter", "wins", "performance"};
    return names[tie_break];
}

void format_fraction(int64_t units, int unit, char text[FRACTION_SIZE]) {
    long long size = llabs(units);
    int length = snprintf(text, FRACTION_SIZE, "%s%lld.%09d", units < 0 ? "-" : "", size / unit,
                          (int)((size % unit * 1000000000 + unit / 2) / unit));
    while (text[length - 1] == '0')
        length--;
    text[length - (text[length - 1] == '.')] = '\0';
}

/* The part of a point that each rival at a board stands for. */
static int weight_of(const Board *board) {
    return POINT / (board->seats - 1);
}

/* What a seat took from one rival: all of that part, half of it, or nothing. */
static int taken_from(const Board *board, int seat, int rival) {
    int own = board->ranks[seat];
    int other = board->ranks[rival];
    if (!own || seat == rival)
        return 0;
    return !other || own < other ? weight_of(board) : own == other ? weight_of(board) / 2 : 0;
}

static int share_of(const Board *board, int seat) {
    int share = board->seats == 1 ? POINT : 0;
    for (int rival = 0; rival < board->seats; rival++)
        share += taken_from(board, seat, rival);
    return share;
}

static void count_points(const Contest *contest, const Board *board, Tally *tallies, int *points) {
    for (int seat = 0; seat < board->seats; seat++) {
        Tally *tally = &tallies[max_int(board->players[seat], 0)];
        tally->seated = true;
        if (!board->ended)
            continue;
        int share = share_of(board, seat);
        bool won = share == POINT && board->seats > 1;
        int worth = contest->format != FORMAT_ARENA           ? 1
                    : tally->wins_in_a_row >= WINS_FOR_STREAK ? 4
                                                              : 2;
        points[seat] = share * worth;
        tally->points += points[seat];
        tally->games += board->seats > 1;
        tally->wins += won;
        tally->wins_in_a_row = won ? tally->wins_in_a_row + 1 : 0;
    }
}

static void count_rivals(const Contest *contest, const Board *board, Tally *tallies) {
    for (int seat = 0; seat < board->seats; seat++) {
        Tally *tally = &tallies[max_int(board->players[seat], 0)];
        for (int rival = 0; rival < board->seats; rival++) {
            int other = board->players[rival];
            int64_t points = is_player(other) ? tallies[other].points : 0;
            int64_t rating = is_player(other) ? contest->entrants[other].rating : BOT_RATING;
            int taken = taken_from(board, seat, rival);
            if (rival == seat)
                continue;
            tally->buchholz += weight_of(board) * points;
            tally->sonneborn_berger += taken * points;
            tally->performance +=
                weight_of(board) * rating + PERFORMANCE_SWING * (2 * taken - weight_of(board));
        }
    }
}

static int64_t value_of(const Tally *tally, TieBreak tie_break) {
    int64_t played = (int64_t)tally->games * POINT;
    switch (tie_break) {
    case TIE_BUCHHOLZ:
        return tally->buchholz;
    case TIE_SONNEBORN_BERGER:
        return tally->sonneborn_berger;
    case TIE_WINS:
        return (int64_t)tally->wins * TIE_UNIT;
    case TIE_PERFORMANCE:
        return played ? (tally->performance + played / 2) / played * TIE_UNIT : 0;
    default:
        return 0;
    }
}

static int compare_results(const Standing *a, const Standing *b) {
    if (a->points != b->points)
        return b->points - a->points;
    for (int i = 0; i < TIE_BREAKS_MAX; i++)
        if (a->ties[i] != b->ties[i])
            return a->ties[i] < b->ties[i] ? 1 : -1;
    return 0;
}

static int by_results(const void *a, const void *b) {
    int order = compare_results(a, b);
    return order ? order : ((const Standing *)a)->player - ((const Standing *)b)->player;
}

static void sort(Ranking *ranking, Tally *tallies) {
    qsort(ranking->lines, (size_t)ranking->count, sizeof *ranking->lines, by_results);
    for (int i = 0; i < ranking->count; i++) {
        Standing *line = &ranking->lines[i];
        line->rank = i && !compare_results(line - 1, line) ? line[-1].rank : i + 1;
        tallies[line->player].line = i + 1;
    }
}

static Standing *line_of(const Ranking *ranking, const Tally *tallies, int player) {
    return is_player(player) && tallies[player].line ? &ranking->lines[tallies[player].line - 1]
                                                     : NULL;
}

/* The points that each took from those who are level with them so far. */
static void count_encounters(const Boards *boards, Ranking *ranking, Tally *tallies, int tie) {
    sort(ranking, tallies);
    for (int i = 0; i < boards->count; i++) {
        const Board *board = &boards->items[i];
        for (int seat = 0; seat < board->seats && board->ended; seat++) {
            Standing *own = line_of(ranking, tallies, board->players[seat]);
            for (int rival = 0; rival < board->seats && own; rival++) {
                const Standing *other = line_of(ranking, tallies, board->players[rival]);
                if (other && other->rank == own->rank)
                    own->ties[tie] += (int64_t)taken_from(board, seat, rival) * POINT;
            }
        }
    }
}

static void rank(const Contest *contest, Ranking *ranking, Tally *tallies) {
    const Boards *boards = &contest->boards;
    for (int i = 0; i < boards->count; i++)
        count_points(contest, &boards->items[i], tallies, ranking->points[i]);
    for (int i = 0; i < boards->count; i++)
        if (boards->items[i].ended)
            count_rivals(contest, &boards->items[i], tallies);
    for (int player = 1; player <= contest->entrant_count; player++) {
        const Tally *tally = &tallies[player];
        EntrantStatus status = contest->entrants[player].status;
        if (is_staying(status) || (status == ENTRANT_WITHDRAWN && tally->seated))
            ranking->lines[ranking->count++] =
                (Standing){.player = player,
                           .points = tally->points,
                           .games = tally->games,
                           .streak = contest->format == FORMAT_ARENA &&
                                     tally->wins_in_a_row >= WINS_FOR_STREAK};
    }
    const TieBreak *order = tie_breaks_of(contest->format);
    for (int tie = 0; order[tie]; tie++) {
        for (int i = 0; i < ranking->count; i++)
            ranking->lines[i].ties[tie] = value_of(&tallies[ranking->lines[i].player], order[tie]);
        if (order[tie] == TIE_DIRECT_ENCOUNTER)
            count_encounters(boards, ranking, tallies, tie);
    }
    sort(ranking, tallies);
}

bool ranking_make(const Contest *contest, Ranking *ranking) {
    /* The first tally takes what bots do. */
    Tally *tallies = calloc((size_t)contest->entrant_count + 1, sizeof *tallies);
    *ranking =
        (Ranking){.lines = calloc((size_t)contest->entrant_count + 1, sizeof(Standing)),
                  .points = calloc((size_t)contest->boards.count + 1, sizeof(int[SEATS_MAX]))};
    bool made = tallies && ranking->lines && ranking->points;
    if (made)
        rank(contest, ranking, tallies);
    else
        ranking_destroy(ranking);
    free(tallies);
    return made;
}

void ranking_destroy(Ranking *ranking) {
    free(ranking->lines);
    free(ranking->points);
    *ranking = (Ranking){0};
}
