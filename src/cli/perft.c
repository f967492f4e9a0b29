#include "cli/cli.h"
#include "core/scan.h"
#include "games/hive/generator.h"
#include "table/timer.h"
#include "uhp/engine.h"
#include "uhp/game.h"
#include "uhp/lines.h"

#include <stdlib.h>
#include <string.h>

static void print_help(void) {
    puts("Usage: waggle perft DEPTH [GAMESTRING|HOP] [--portable] [--time]\n"
         "Count the Hive move paths of a depth, with the tournament opening and no repetition "
         "draw.\n"
         "GAMESTRING is a game type or a whole game (default Base), and HOP is a position;\n"
         "- reads either from standard input.\n\n"
         "  --portable   use the portable generator even where AVX2 is there\n"
         "  --time       give the generator's name and the seconds taken on standard error");
}

static int count_paths(const HiveGenerator *generator, const char *text, int depth, bool timed) {
    UhpGame *game = calloc(1, sizeof *game);
    Error error;
    bool loaded = game ? uhp_game_load(game, text, (UhpRules){.tournament = true}, &error)
                       : FAIL_NO_MEMORY(&error);
    if (loaded) {
        double start = clock_seconds();
        uint64_t paths = generator->perft(&game->state.position, depth);
        if (timed)
            fprintf(stderr, "%s %.6f\n", generator->name, clock_seconds() - start);
        printf("%llu\n", (unsigned long long)paths);
    } else {
        complain("%s (%s)", error.text, error.code);
    }
    if (game)
        uhp_game_destroy(game);
    free(game);
    return loaded ? EXIT_DONE : EXIT_FAILED;
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {
        {"portable", no_argument, NULL, 'p'}, {"time", no_argument, NULL, 't'}, HELP_FLAG, {0}};
    const HiveGenerator *generator = hive_generator();
    bool timed = false;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&perft_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        if (flag == 'p')
            generator = &hive_portable_generator;
        timed |= flag == 't';
    }
    int depth;
    if (optind == count || !is_int(arguments[optind], 0, PERFT_DEPTH_MAX, &depth))
        return usage_error(&perft_command, "perft needs a depth from 0 to %d", PERFT_DEPTH_MAX);
    if (count - optind > 2)
        return usage_error(&perft_command, "put the GameString in quotes, as one argument");
    const char *text = optind + 1 < count ? arguments[optind + 1] : "Base";
    Text line = {0};
    if (strcmp(text, "-") == 0) {
        read_line(stdin, UHP_LINE_MAX + 1, &line);
        text = text_string(&line);
    }
    bool too_long = line.length > UHP_LINE_MAX;
    if (too_long)
        complain("a GameString may take at most %d MB", UHP_LINE_MAX >> 20);
    status = too_long ? EXIT_FAILED : count_paths(generator, text, depth, timed);
    text_destroy(&line);
    return status;
}

const Command perft_command = {"perft", "count Hive move paths", print_help, run};
