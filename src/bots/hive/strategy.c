/* The Hive bots: greedy, and the engine at every skill. */
#include "bots/strategy.h"
#include "bots/hive/analyst.h"
#include "bots/hive/player.h"

static bool greedy(Choice *choice, Move *move) {
    HivePosition position = ((const HiveState *)choice->view)->position;
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++) {
        HiveMove candidate = (HiveMove)choice->moves->moves[i];
        best_offer(&best, candidate, hive_liberty_lead(&position, candidate), choice->random);
    }
    *move = best.move;
    return true;
}

/* Other programs refuse a game that opens with the queen, whatever its own rules allow. */
static bool is_shunned(const State *state, Move move) {
    return !hive_own_placed(&((const HiveState *)state)->position) &&
           hive_kind(hive_move_piece((HiveMove)move)) == HIVE_QUEEN;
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
    BotLimits bounds = choice_limits(choice, (BotLimits){.nodes = hive_skill_nodes(choice->skill)});
    HiveLimits limits = {.depth = bounds.depth,
                         .nodes = bounds.nodes,
                         .deadline = choice->deadline,
                         .contempt = HIVE_CONTEMPT};
    *move = choice->moves->count == 1
                ? choice->moves->moves[0]
                : hive_choose(memory->engine, choice->view, choice->skill, limits, choice->random);
    return true;
}

const Strategy hive_strategy = {.game = &hive_game,
                                .is_shunned = is_shunned,
                                .greedy = greedy,
                                .search = search,
                                .memory_size = sizeof(Memory),
                                .ladder = &hive_ladder,
                                .analyst = &hive_analyst_kind};
