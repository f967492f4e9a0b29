/* The Hive bots: greedy, and the search at five levels. */
#include "bots/hive/analyst.h"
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

/* Other programs refuse a game that opens with the queen, whatever its own rules allow. */
static bool is_shunned(const State *state, Move move) {
    return !hive_own_placed(&((const HiveState *)state)->position) &&
           hive_kind(hive_move_piece((HiveMove)move)) == HIVE_QUEEN;
}

HiveLimits hive_level_limits(int level, uint64_t seed) {
    static const HiveLimits levels[BOT_LEVELS] = {
        {.depth = 1, .noise = 900, .careless = true},
        {.depth = 1, .noise = 230},
        {.nodes = 400, .noise = 120},
        {.nodes = 6000, .noise = 50},
        {.nodes = 500000},
    };
    HiveLimits limits = levels[level - 1];
    limits.seed = seed;
    limits.contempt = HIVE_CONTEMPT;
    return limits;
}

enum { TABLE_MEGABYTES = 16 };

typedef struct {
    HiveEngine *engine; /* made in `room` at the first move */
    char room[HIVE_ENGINE_SIZE(TABLE_MEGABYTES, 1)];
} Memory;

static bool search(Choice *choice, Move *move) {
    Memory *memory = choice->memory;
    if (!memory->engine)
        memory->engine = hive_engine_init(memory->room, TABLE_MEGABYTES, 1, hive_network());
    HiveLimits limits = hive_level_limits(choice_level(choice), random_next(choice->random));
    BotLimits bounds = choice_limits(choice, (BotLimits){limits.nodes, limits.depth});
    limits.nodes = bounds.nodes;
    limits.depth = bounds.depth;
    limits.deadline = choice->deadline;
    *move = choice->moves->count == 1
                ? choice->moves->moves[0]
                : hive_search(memory->engine, choice->view, &limits).lines[0].moves[0];
    return true;
}

const Strategy hive_strategy = {.game = &hive_game,
                                .is_shunned = is_shunned,
                                .greedy = greedy,
                                .search = search,
                                .memory_size = sizeof(Memory),
                                .ladder = &hive_ladder,
                                .analyst = &hive_analyst_kind};
