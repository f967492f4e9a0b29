/* `waggle playouts`: how fast the rules play whole games at random. */
#include "arena/entrant.h"
#include "arena/stopwatch.h"
#include "cli/cli.h"
#include "games/registry.h"
#include "table/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Random Hive can go on for thousands of plies. No other game comes near this. */
enum { PLAYOUT_PLIES_MAX = 1000, GO_ON = -1 };

typedef struct {
    Table table;
    Random random;
    MoveList list;
    double playouts, plies, cut_short;
} Trial;

static void print_help(void) {
    puts("Usage: waggle playouts [GAME]... [--seconds SECONDS]\n"
         "Count the random games for two that one thread plays in a second of CPU time.\n"
         "Each ply lists all the moves of the seat on turn, and plays one. The race and the\n"
         "puzzle have no turns, so there the `random` bots play. A playout ends at 1000 plies.\n\n"
         "  --seconds SECONDS   the time for each game (1)");
}

static void count_playout(Trial *trial, int plies) {
    trial->playouts++;
    trial->plies += plies;
    trial->cut_short += !table_is_over(&trial->table);
}

static void play_in_turn(Trial *trial) {
    const Game *game = trial->table.game;
    State *state = memcpy(trial->table.state, trial->table.first_state, game->state_size);
    int plies = 0;
    for (Set must; plies < PLAYOUT_PLIES_MAX && (must = game->turn(state).must); plies++) {
        Ply ply = {.actor = set_first(must)};
        if (ply.actor == ACTOR_BAG) {
            ply.move = game->draw(state, &trial->random);
        } else {
            trial->list.count = 0;
            game->list_moves(state, ply.actor, &trial->list);
            ply.move = trial->list.moves[random_below(&trial->random, trial->list.count)];
        }
        game->apply(state, ply, NULL);
    }
    count_playout(trial, plies);
}

static bool play_at_once(Trial *trial, Error *error) {
    Table *table = &trial->table;
    Host host;
    table_rewind(table, 0);
    table->seed = random_next(&trial->random);
    bool playing = host_init(&host, table, error);
    for (int seat = 0; playing && seat < table->setup.seats; seat++)
        playing = host_seat_bot(&host, seat, (BotSpec){.kind = BOT_RANDOM}, error);
    for (Cue cue; playing && table->plies < PLAYOUT_PLIES_MAX &&
                  (cue = host_next(&host, (Deadline){0})).kind == CUE_PLY;)
        playing = host_play(&host, cue.ply, NULL, error);
    host_destroy(&host);
    count_playout(trial, table->plies);
    return playing;
}

static bool time_playouts(Trial *trial, double seconds, Error *error) {
    const Game *game = trial->table.game;
    Stopwatch watch = stopwatch_start(TIME_CPU, seconds, NULL);
    do {
        if (!game->simultaneous)
            play_in_turn(trial);
        else if (!play_at_once(trial, error))
            return false;
    } while (!deadline_is_due(stopwatch_deadline(&watch)));
    double taken = stopwatch_read(&watch);
    printf("%-18s %11.0f %11.0f %11.1f %9.1f%%\n", game->name, trial->playouts / taken,
           trial->plies / taken, trial->plies / trial->playouts,
           100 * trial->cut_short / trial->playouts);
    fflush(stdout);
    return true;
}

static bool measure(const Game *game, double seconds) {
    Error error;
    Trial *trial = calloc(1, sizeof *trial);
    bool measured = (trial || FAIL_NO_MEMORY(&error)) &&
                    table_init(&trial->table, &(Setup){.game = game, .seats = 2}, 0, &error) &&
                    time_playouts(trial, seconds, &error);
    if (!measured)
        complain("%s", error.text);
    if (trial)
        table_destroy(&trial->table);
    free(trial);
    return measured;
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {
        {"seconds", required_argument, NULL, 's'}, HELP_FLAG, {0}};
    double seconds = 1;
    int status = GO_ON;
    Error error;
    while (next_flag(&playouts_command, count, arguments, flags, &status) >= 0)
        if (!parse_seconds("--seconds", optarg, &seconds, &error))
            return usage_error(&playouts_command, "%s", error.text);
    if (status != GO_ON)
        return status;
    for (int i = optind; i < count; i++)
        if (!game_named(arguments[i], &error))
            return usage_error(&playouts_command, "%s", error.text);
    printf("%-18s %11s %11s %11s %10s\n", "Game", "Playouts/s", "Plies/s", "Mean plies",
           "Cut short");
    bool measured = true;
    for (int i = optind; measured && i < count; i++)
        measured = measure(game_named(arguments[i], NULL), seconds);
    for (int index = 0; measured && optind == count && game_at(index); index++)
        measured = measure(game_at(index), seconds);
    return measured ? EXIT_DONE : EXIT_FAILED;
}

const Command playouts_command = {"playouts", "time random games", print_help, run};
