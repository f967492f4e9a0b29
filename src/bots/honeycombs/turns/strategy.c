/* The five levels of One Big Honeycomb. */
#include "bots/honeycombs/turns/search.h"

#include <string.h>

typedef struct {
    int insight; /* how much of the network's promise it heeds beside the points, in quarters */
    int noise;   /* the most that it misjudges a cell and tile by, in quarter points */
    bool interrupts;
    BotLimits limits;
} Level;

static const Level levels[BOT_LEVELS] = {
    {0, 8, false, {20000, 1}}, {0, 1, true, {20000, 1}},  {4, 22, true, {20000, 1}},
    {4, 0, true, {20000, 1}},  {4, 0, true, {800000, 3}},
};

enum {
    /* The shortlist is kept varied, and free of what the network rates far below its best. */
    TWINS_MAX = 2,
    SHORTLIST_RANGE = 3 * TURNS_POINT,
};

static bool are_twins(Option a, Option b) {
    return a.waits == b.waits && a.lay.cell == b.lay.cell && a.lay.tile == b.lay.tile;
}

/* The place that an option must win: its worse twin's, or the last. */
static int contested_place(const TurnsShortlist *list, Option option) {
    int twins = 0;
    for (int i = 0; i < list->count; i++)
        if (are_twins(list->options[i], option) && ++twins == TWINS_MAX)
            return i;
    return min_int(list->count, SHORTLIST_MAX - 1);
}

static void shortlist_offer(TurnsShortlist *list, Option option) {
    int at = contested_place(list, option);
    if (at == list->count)
        list->count++;
    else if (option.worth <= list->options[at].worth)
        return;
    for (; at > 0 && list->options[at - 1].worth < option.worth; at--)
        list->options[at] = list->options[at - 1];
    list->options[at] = option;
}

/* One error serves every way of laying a tile on a cell, or having many ways would favour it. */
static int misjudgement(const Level *level, Option option, uint64_t seed) {
    Random random = random_stream(seed, (uint64_t)option.lay.cell * HONEY_TILES + option.lay.tile);
    return random_below(&random, level->noise * TURNS_POINT / 4 + 1);
}

static TurnsShortlist make_shortlist(TurnsSearch *search, const Level *level) {
    const TurnsPosition *root = &search->root;
    Outlook outlook = turns_outlook(root, &search->board, search->seat);
    Lay *lays = search->judge.lays;
    int count =
        board_list(&search->board, turns_playable(root, &search->board, search->seat), lays);
    uint64_t seed = random_next(search->random);
    TurnsShortlist list = {0};
    for (int i = search->seat == root->on_turn ? 0 : -1; i < count; i++) {
        Option option = i < 0 ? (Option){.waits = true} : (Option){.lay = lays[i]};
        int points = option.lay.points * TURNS_POINT;
        int promise = turns_worth(&search->judge, &outlook, root, option) - points;
        option.worth = points + promise * level->insight / 4 + misjudgement(level, option, seed);
        shortlist_offer(&list, option);
        if (turns_search_is_spent(search))
            break;
    }
    while (list.count > 1 &&
           list.options[list.count - 1].worth < list.options[0].worth - SHORTLIST_RANGE)
        list.count--;
    return list;
}

static bool find_move(const Choice *choice, const Board *board, Lay lay, Move *move) {
    for (int i = 0; i < choice->moves->count; i++) {
        *move = choice->moves->moves[i];
        Lay listed = board_read_move(board, *move);
        if (!memcmp(&listed, &lay, sizeof lay))
            return true;
    }
    return false;
}

static bool search_turns(Choice *choice, Move *move) {
    const Level *level = &levels[choice_level(choice) - 1];
    const HoneyTurns *view = choice->view;
    bool on_turn = choice->seat == view->on_turn;
    *move = choice->moves->moves[0];
    if (on_turn ? choice->moves->count == 1 : !level->interrupts)
        return on_turn;

    TurnsSearch *search = choice->memory;
    turns_search_start(search, choice, choice_limits(choice, level->limits));
    TurnsShortlist shortlist = make_shortlist(search, level);
    Option best = shortlist.options[0];
    if (search->limits.depth > 1 && turns_is_ending(&search->root, search->seat))
        turns_solve(search, &best);
    else if (search->limits.depth > 1)
        best = turns_sample(search, &shortlist);
    return !best.waits && find_move(choice, &search->board, best.lay, move);
}

const Strategy turns_strategy = {.game = &honeycombs_turns_game,
                                 .search = search_turns,
                                 .memory_size = sizeof(TurnsSearch),
                                 .ladder = &turns_ladder,
                                 .analyst = &turns_analyst_kind};
