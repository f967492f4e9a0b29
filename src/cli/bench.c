#include "bots/hive/bench.h"
#include "cli/cli.h"
#include "core/scan.h"
#include "table/timer.h"
#include "uhp/game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    UhpGame game;
    char engine[HIVE_ENGINE_SIZE(HIVE_BENCH_MEGABYTES, 1)];
} Memory;

static void print_help(void) {
    puts("Usage: waggle bench [--depth N]\n"
         "       waggle bench GAMESTRING|HOP [--move-time SECONDS]\n"
         "Have the Hive engine play four fixed openings against itself at a fixed depth (12), and\n"
         "print its node count and speed. The count changes only when the search or its network "
         "does.\n"
         "With a GameString or HOP, search that position for a time (1), and print the depth too.");
}

static void print_speed(uint64_t nodes, double start) {
    printf("%" PRIu64 " nodes %.0f nps\n", nodes, (double)nodes / (clock_seconds() - start));
}

static bool search_position(HiveEngine *engine, UhpGame *game, const char *text, double seconds,
                            Error *error) {
    if (!uhp_game_load(game, text, (UhpRules){true, true}, error))
        return false;
    if (hive_winners(&game->state))
        return FAIL(error, "game-over", "the game is over");
    double start = clock_seconds();
    Timer timer = timer_start(seconds, NULL);
    HiveResult result =
        hive_search(engine, &game->state, &(HiveLimits){.deadline = timer_deadline(&timer)});
    printf("depth %d ", result.depth);
    print_speed(result.nodes, start);
    return true;
}

static int bench(const char *gamestring, int depth, double seconds) {
    Memory *memory = calloc(1, sizeof *memory);
    if (!memory) {
        complain("there is not enough memory");
        return EXIT_FAILED;
    }
    HiveEngine *engine = hive_engine_init(memory->engine, HIVE_BENCH_MEGABYTES, 1, hive_network());
    Error error;
    bool done = !gamestring || search_position(engine, &memory->game, gamestring, seconds, &error);
    if (!gamestring) {
        double start = clock_seconds();
        print_speed(hive_bench(engine, depth), start);
    }
    if (!done)
        complain("%s (%s)", error.text, error.code);
    uhp_game_destroy(&memory->game);
    free(memory);
    return done ? EXIT_DONE : EXIT_FAILED;
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"depth", required_argument, NULL, 'd'},
                                          {"move-time", required_argument, NULL, 't'},
                                          HELP_FLAG,
                                          {0}};
    int depth = 0;
    double seconds = -1;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&bench_command, count, arguments, flags, &status)) != FLAGS_END;) {
        const char *value = optarg;
        if (flag == FLAG_EXIT)
            return status;
        if (flag == 'd' && !is_int(value, 1, HIVE_DEPTH_MAX, &depth))
            return usage_error(&bench_command, "--depth takes a number from 1 to %d",
                               HIVE_DEPTH_MAX);
        if (flag == 't' && !(scan_seconds(&value, &seconds) && is_blank(value)))
            return usage_error(&bench_command, "--move-time takes seconds, such as 0.5");
    }
    if (count - optind > 1)
        return usage_error(&bench_command, "put the GameString in quotes, as one argument");
    if (optind < count ? depth != 0 : seconds >= 0)
        return usage_error(&bench_command,
                           "--move-time goes with a GameString, and --depth without");
    return bench(arguments[optind], depth ? depth : HIVE_BENCH_DEPTH, seconds < 0 ? 1 : seconds);
}

const Command bench_command = {"bench", "a fixed Hive search: its node count and speed", print_help,
                               run};
