/* The bot for One Big Honeycomb, at every skill. */
#include "bots/honeycombs/turns/search.h"
#include "bots/skill.h"

#include <string.h>

/* In how many cases of a hundred it notices that a tile fits a nook, or that it may move out of
 * turn. It always sees where a single side fits. */
static const SkillScale sight = {45, 72, 90, 100, 100, 100};
static const SkillScale alertness = {0, 20, 60, 100, 100, 100};

/* The percentage of the network's promise that it heeds beside the points. */
static const SkillScale insight = {0, 0, 10, 45, 100, 100};

/* In hundredths of a point. */
static const SkillScale temperature = {30, 30, 30, 25, 0, 0};

enum { SEARCHING_SKILL = 401, LEAST_NODES = 1000, DOUBLINGS = 8 };

/* The shortlist is free of what the network rates far below its best. */
enum { SHORTLIST_RANGE = 2 * TURNS_POINT };

typedef struct {
    int sight, insight, temperature;
    uint64_t seed;
} Manner;

/* One glance serves every way of laying a tile on a cell, or having many ways would favour it. */
static Entrant glance_at(TurnsSearch *search, const Outlook *outlook, const Manner *manner,
                         int index) {
    enum { OVERLOOKED = 100 * TURNS_POINT };
    Option option = turns_root_option(search, index);
    uint64_t kin = option.waits ? UINT64_MAX : (uint64_t)option.lay.cell << 8 | option.lay.tile;
    Random random = random_stream(manner->seed, kin);
    int points = option.lay.points * TURNS_POINT;
    int worth = points + skill_whim(manner->temperature, &random);
    if (!option.waits && !board_is_edge(&search->board.cells[option.lay.cell]) &&
        random_below(&random, 100) >= manner->sight)
        return (Entrant){index, -OVERLOOKED - points, kin};
    if (manner->insight)
        worth += (turns_worth(&search->judge, outlook, &search->root, option) - points) *
                 manner->insight / 100;
    return (Entrant){index, worth, kin};
}

static Shortlist make_shortlist(TurnsSearch *search, int skill) {
    const TurnsPosition *root = &search->root;
    Outlook outlook = turns_outlook(root, &search->board, search->seat);
    Set tiles = turns_playable(root, &search->board, search->seat);
    int count = board_list(&search->board, tiles, search->root_lays);
    Manner manner = {skill_trait(sight, skill), skill_trait(insight, skill),
                     skill_trait(temperature, skill) * TURNS_POINT / 100,
                     random_next(search->random)};
    Shortlist list = {SHORTLIST_MAX, .twins = SHORTLIST_TWINS};
    for (int i = search->seat == root->on_turn ? 0 : TURNS_WAITING; i < count; i++) {
        shortlist_offer(&list, glance_at(search, &outlook, &manner, i));
        if (turns_search_is_spent(search))
            break;
    }
    shortlist_trim(&list, SHORTLIST_RANGE);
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

/* A glance at every lay is free, so a skill's nodes are on top of that. */
static BotLimits own_limits(const Choice *choice) {
    uint64_t nodes = skill_nodes(choice->skill, SEARCHING_SKILL, LEAST_NODES, DOUBLINGS);
    return (BotLimits){nodes + (uint64_t)choice->moves->count + 1, nodes ? TURNS_MOVES : 1};
}

static bool search_turns(Choice *choice, Move *move) {
    const HoneyTurns *view = choice->view;
    bool on_turn = choice->seat == view->on_turn;
    *move = choice->moves->moves[0];
    if (on_turn ? choice->moves->count == 1
                : random_below(choice->random, 100) >= skill_trait(alertness, choice->skill))
        return on_turn;

    TurnsSearch *search = choice->memory;
    turns_search_start(search, choice, choice_limits(choice, own_limits(choice)));
    Shortlist list = make_shortlist(search, choice->skill);
    Option best = turns_root_option(search, list.at[0].index);
    if (search->limits.depth > 1 && turns_is_ending(&search->root, search->seat))
        turns_solve(search, &best);
    else if (search->limits.depth > 1)
        best = turns_sample(search, list);
    return !best.waits && find_move(choice, &search->board, best.lay, move);
}

const Strategy turns_strategy = {.game = &honeycombs_turns_game,
                                 .search = search_turns,
                                 .memory_size = sizeof(TurnsSearch),
                                 .ladder = &turns_ladder,
                                 .analyst = &turns_analyst_kind};
