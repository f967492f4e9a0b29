/* The Hive bots: greedy, and the search at five levels. */
#include "bots/hive/search.h"
#include "bots/strategy.h"
#include "games/hive/generator.h"

/* The other queen's occupied neighbours, less its own; above all, a win, and never a loss. */
static int liberty_lead(const HivePosition *position, int side) {
    enum { SURROUNDED = 100 };
    return hive_queen_pressure(position, !side) - hive_queen_pressure(position, side) +
           SURROUNDED * (hive_is_surrounded(position, !side) - hive_is_surrounded(position, side));
}

static bool greedy(Choice *choice, Move *move) {
    const HiveGenerator *generator = hive_generator();
    const HiveState *state = choice->view;
    HivePosition position = state->position;
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++) {
        HiveMove candidate = (HiveMove)choice->moves->moves[i];
        HiveUndo undo;
        generator->make(&position, candidate, &undo);
        best_offer(&best, candidate, liberty_lead(&position, choice->seat), choice->random);
        generator->unmake(&position, candidate, &undo);
    }
    *move = best.move;
    return true;
}

static bool search(Choice *choice, Move *move) {
    static const HiveLimits levels[BOT_LEVELS] = {
        {.depth = 1, .noise = 80},
        {.depth = 2, .noise = 50},
        {.depth = 3, .noise = 20},
        {.depth = 4, .nodes = 400000},
        {.depth = HIVE_DEPTH_MAX, .nodes = 3000000},
    };
    HiveLimits limits = levels[choice->level - 1];
    BotLimits bounds = choice_limits(choice, (BotLimits){limits.nodes, limits.depth});
    limits.nodes = bounds.nodes;
    limits.depth = bounds.depth;
    limits.deadline = choice->deadline;
    limits.seed = random_next(choice->random);
    *move = choice->moves->count == 1 ? choice->moves->moves[0]
                                      : hive_search(choice->view, choice->memory, &limits).moves[0];
    return true;
}

const Strategy hive_strategy = {
    .game = &hive_game, .greedy = greedy, .search = search, .memory_size = sizeof(HiveMemory)};
