#include "bots/honeycombs/turns/judge.h"

#include <limits.h>

enum {
    BLOCKS_MAX = 2,
    QUICK_LAYS_MAX = 32,
    /* A lay that scores this much less than another is hardly ever better. */
    HOPELESS = 6,
};

bool turns_describe(Board *board, const Outlook *outlook, const TurnsPosition *position,
                    Option option, TurnsFeatures *features) {
    TurnsPosition next = *position;
    if (option.waits) {
        turns_wait(&next, outlook->seat);
        turns_features(outlook, &next, board, features);
    } else {
        turns_advance(&next, board, outlook->seat, option.lay);
        board_lay(board, option.lay);
        turns_features(outlook, &next, board, features);
        board_lift(board);
    }
    return !turns_is_over(&next);
}

int turns_worth(TurnsJudge *judge, const Outlook *outlook, const TurnsPosition *position,
                Option option) {
    TurnsFeatures features;
    judge->nodes++;
    bool goes_on = turns_describe(judge->board, outlook, position, option, &features);
    return option.lay.points * TURNS_POINT +
           (goes_on ? turns_foretell(judge->network, &features) : 0);
}

/* Lays on the edges beside a core that only others can complete, which may spoil it. */
static int list_blocks(Board *board, const Outlook *outlook, Set tiles, Lay *lays) {
    int count = 0;
    int blocks = 0;
    for (int i = 0; i < board->nook_count; i++) {
        const BoardCell *cell = &board->cells[board->nooks[i]];
        Set fits = board_makes_core(cell) ? board_fits(board, cell->pattern) : 0;
        if (!(fits & outlook->likely) || fits & tiles)
            continue;
        for (Set gaps = board_gaps(cell); gaps && blocks < BLOCKS_MAX;) {
            int beside = board_step(board->nooks[i], set_take(&gaps));
            if (board_is_edge(&board->cells[beside])) {
                count += board_list_cell(board, beside, tiles, lays + count);
                blocks++;
            }
        }
    }
    return count;
}

static int list_one_edge(Board *board, Set tiles, uint64_t salt, Lay *lays) {
    int at = (int)(salt % (uint64_t)board->rim_count);
    for (int step = 0; step < board->rim_count; step++, at = at ? at - 1 : board->rim_count - 1) {
        int count = board_is_edge(&board->cells[board->rim[at]])
                        ? board_list_cell(board, board->rim[at], tiles, lays)
                        : 0;
        if (count)
            return count;
    }
    return 0;
}

static int most_points(const Lay *lays, int count) {
    int most = 0;
    for (int i = 0; i < count; i++)
        most = max_int(most, lays[i].points);
    return most;
}

Option turns_quick_choice(TurnsJudge *judge, const TurnsPosition *position, int seat,
                          uint64_t salt) {
    Board *board = judge->board;
    Lay *lays = judge->lays;
    Outlook outlook = turns_outlook(position, board, seat);
    Set tiles = turns_playable(position, board, seat);
    int count = board_list_nooks(board, tiles, lays);
    count += list_blocks(board, &outlook, tiles, lays + count);
    count += list_one_edge(board, tiles, salt, lays + count);

    Option best = {.waits = true, .worth = INT_MIN};
    if (!count || seat != position->on_turn)
        best.worth = turns_worth(judge, &outlook, position, best);
    int most = most_points(lays, count);
    /* Wild tiles have so many ways to lie that only some are tried, but for the cores. */
    int stride = 1 + count / QUICK_LAYS_MAX;
    for (int i = 0; i < count; i++) {
        bool tried = lays[i].points > HEX_SIDES || i % stride == 0;
        if (!tried || (lays[i].points + HOPELESS <= most && most > HEX_SIDES))
            continue;
        Option option = {.lay = lays[i]};
        option.worth = turns_worth(judge, &outlook, position, option);
        if (option.worth > best.worth)
            best = option;
    }
    return best;
}
