#include "bots/hive/search.h"
#include "cli/cli.h"
#include "core/scan.h"
#include "table/timer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_DEPTH = 8, TABLE_MEGABYTES = 16, GAMES = 4, OPENING_PLIES = 6, GAME_PLIES = 36 };

static void print_help(void) {
    puts("Usage: waggle bench [--depth N]\n"
         "Have the Hive engine play four fixed openings against itself at a fixed depth (8), and\n"
         "print its node count and speed. The count changes only when the search or its network "
         "does.");
}

static uint64_t play_game(HiveEngine *engine, HiveState *state, int number, int depth) {
    Random random = random_stream(1, (uint64_t)number);
    hive_state_init(state, number ? 7U << HIVE_MOSQUITO : 0, true, true);
    uint64_t nodes = 0;
    while (state->position.plies < GAME_PLIES && !hive_winners(state)) {
        HiveMove moves[HIVE_MOVES_MAX];
        HiveMove move = moves[random_below(&random, hive_legal_moves(&state->position, moves))];
        if (state->position.plies >= OPENING_PLIES) {
            HiveResult result = hive_search(engine, state, &(HiveLimits){.depth = depth});
            nodes += result.nodes;
            move = result.lines[0].moves[0];
        }
        hive_play(state, move);
    }
    return nodes;
}

static int bench(int depth) {
    HiveState *state = malloc(sizeof *state);
    void *memory = calloc(1, HIVE_ENGINE_SIZE(TABLE_MEGABYTES, 1));
    int status = state && memory ? EXIT_DONE : EXIT_FAILED;
    if (status == EXIT_DONE) {
        HiveEngine *engine = hive_engine_init(memory, TABLE_MEGABYTES, 1, hive_network());
        double start = clock_seconds();
        uint64_t nodes = 0;
        for (int number = 0; number < GAMES; number++)
            nodes += play_game(engine, state, number, depth);
        printf("%" PRIu64 " nodes %.0f nps\n", nodes, (double)nodes / (clock_seconds() - start));
    } else {
        complain("there is not enough memory");
    }
    free(memory);
    free(state);
    return status;
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"depth", required_argument, NULL, 'd'}, HELP_FLAG, {0}};
    int depth = USUAL_DEPTH;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&bench_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        if (!is_int(optarg, 1, HIVE_DEPTH_MAX, &depth))
            return usage_error(&bench_command, "--depth takes a number from 1 to %d",
                               HIVE_DEPTH_MAX);
    }
    return optind < count ? usage_error(&bench_command, "bench takes no arguments") : bench(depth);
}

const Command bench_command = {"bench", "a fixed Hive search: its node count and speed", print_help,
                               run};
