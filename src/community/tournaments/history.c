#include "community/tournaments/history.h"

#include "community/tournaments/standings.h"

#include <stdlib.h>
#include <string.h>

static void note_board(History *history, const Board *board, int number) {
    int people = 0;
    for (int seat = 0; seat < board->seats; seat++)
        people += is_player(board->players[seat]);
    for (int seat = 0; seat < board->seats; seat++) {
        int player = board->players[seat];
        if (!is_player(player))
            continue;
        Career *career = &history->careers[player];
        career->odd_rounds += people == 1;
        career->byes += board->seats == 1;
        if (board->seats == 1)
            continue;
        career->games++;
        career->seats[seat]++;
        career->lead += (seat ? 0 : POINT) - POINT / board->seats;
        career->last_first = seat ? career->last_first : number;
        career->last = board;
        career->playing |= !board->ended;
        for (int rival = 0; rival < board->seats; rival++) {
            uint8_t *met =
                &history->meetings[player * history->size + max_int(board->players[rival], 0)];
            if (rival != seat && *met < UINT8_MAX)
                ++*met;
        }
    }
}

static int by_strength(const void *first, const void *second) {
    const Career *a = *(Career *const *)first;
    const Career *b = *(Career *const *)second;
    if (a->points != b->points)
        return b->points - a->points;
    if (a->rating != b->rating)
        return b->rating - a->rating;
    return (a->lot > b->lot) - (a->lot < b->lot);
}

bool history_make(const Contest *contest, History *history) {
    size_t size = (size_t)contest->entrant_count + 1;
    Ranking ranking;
    *history = (History){.size = (int)size,
                         .careers = calloc(size, sizeof(Career)),
                         .meetings = calloc(size, size),
                         .active = (Career **)calloc(size, sizeof(Career *))};
    if (!history->careers || !history->meetings || !history->active ||
        !ranking_make(contest, &ranking))
        return false;
    for (int player = 1; player <= contest->entrant_count; player++) {
        Career *career = &history->careers[player];
        career->player = player;
        career->rating = contest->entrants[player].rating;
        career->lot = mix64(contest->seed + (uint64_t)player);
        if (contest->entrants[player].status == ENTRANT_ACTIVE)
            history->active[history->active_count++] = career;
    }
    for (int i = 0; i < ranking.count; i++)
        history->careers[ranking.lines[i].player].points = ranking.lines[i].points;
    ranking_destroy(&ranking);
    for (int i = 0; i < contest->boards.count; i++)
        note_board(history, &contest->boards.items[i], i + 1);
    qsort((void *)history->active, (size_t)history->active_count, sizeof(Career *), by_strength);
    return true;
}

void history_destroy(History *history) {
    free(history->careers);
    free(history->meetings);
    free((void *)history->active);
}

/* Where all else is equal, the stronger moves first at every other board. */
static bool comes_before(const Career *a, const Career *b, int seat, bool turned) {
    if (seat)
        return a->seats[seat] < b->seats[seat];
    if (a->lead != b->lead)
        return a->lead < b->lead;
    return a->last_first != b->last_first ? a->last_first < b->last_first : turned;
}

bool seat_company(Career *const *company, int count, Boards *round) {
    const Career *left[SEATS_MAX];
    Board board = {.seats = count};
    memcpy((void *)left, (const void *)company, (size_t)count * sizeof(Career *));
    for (int seat = 0; seat < count; seat++) {
        int best = seat;
        for (int other = seat + 1; other < count; other++)
            if (comes_before(left[other], left[best], seat, round->count % 2))
                best = other;
        board.players[seat] = left[best]->player;
        left[best] = left[seat];
    }
    return boards_add(round, &board);
}
