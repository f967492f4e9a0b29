#include "bots/hive/bench.h"

enum { GAMES = 4, OPENING_PLIES = 6, GAME_PLIES = 36 };

static uint64_t play_game(HiveEngine *engine, int number, int depth) {
    Random random = random_stream(1, (uint64_t)number);
    HiveState state;
    hive_state_init(&state, number ? 7U << HIVE_MOSQUITO : 0, true, true);
    uint64_t nodes = 0;
    while (state.position.plies < GAME_PLIES && !hive_winners(&state)) {
        HiveMove moves[HIVE_MOVES_MAX];
        HiveMove move = moves[random_below(&random, hive_legal_moves(&state.position, moves))];
        if (state.position.plies >= OPENING_PLIES) {
            HiveResult result = hive_search(engine, &state, &(HiveLimits){.depth = depth});
            nodes += result.nodes;
            move = result.lines[0].moves[0];
        }
        hive_play(&state, move);
    }
    return nodes;
}

uint64_t hive_bench(HiveEngine *engine, int depth) {
    uint64_t nodes = 0;
    for (int number = 0; number < GAMES; number++)
        nodes += play_game(engine, number, depth);
    return nodes;
}
