#include "support/hive.h"

#include "bots/hive/player.h"

enum { THREADS_MAX = 4, PLIES = 80 };

HiveEngine *fresh_engine(int threads) {
    static char memory[HIVE_ENGINE_SIZE(1, THREADS_MAX)];
    require(threads <= THREADS_MAX);
    memset(memory, 0, HIVE_ENGINE_SIZE(1, threads));
    return hive_engine_init(memory, 1, threads, hive_network());
}

void visit_hive_game(uint64_t seed, void (*visit)(const HiveState *state)) {
    static char memory[HIVE_ENGINE_SIZE(1, 1)];
    static HiveState state;
    memset(memory, 0, sizeof memory);
    HiveEngine *engine = hive_engine_init(memory, 1, 1, NULL);
    Random random = {seed};
    hive_state_init(&state, (HiveType)(7 - seed % 8) << HIVE_MOSQUITO, seed % 3, true);
    while (!hive_winners(&state) && state.position.plies < PLIES) {
        visit(&state);
        HiveLimits limits = {.depth = 1, .any_win = true};
        hive_play(&state, hive_choose(engine, &state, 2 * LEVEL_SKILL, limits, &random));
    }
}

int exhaust(HivePosition *position, int height, int plies, int alpha, int beta) {
    int side = hive_side_to_move(position);
    if (hive_is_decided(position) || height == plies)
        return (hive_is_surrounded(position, !side) - hive_is_surrounded(position, side)) *
               (HIVE_WIN - height);
    HiveMove moves[HIVE_MOVES_MAX];
    for (int i = hive_legal_moves(position, moves); i-- && alpha < beta;) {
        HiveUndo undo;
        hive_generator()->make(position, moves[i], &undo);
        alpha = max_int(alpha, -exhaust(position, height + 1, plies, -beta, -alpha));
        hive_generator()->unmake(position, moves[i], &undo);
    }
    return alpha;
}
