/* Moves of every game. An input's first line picks a position: a game, a seed, and how far a random
 * game has gone, as in `hive 3 20`. Each later line is a ply, which is played if it is legal. */
#include "core/scan.h"
#include "games/hive/hive.h"
#include "games/registry.h"
#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES_MAX = 16, SEEDS = 8, STAGES = 40, PLIES_A_STAGE = 3 };

/* Kept from one input to the next, as playing up to a position costs more than the rest. */
static const State *position(int index, int seed, int stage) {
    static State *positions[GAMES_MAX][SEEDS][STAGES];
    const Game *game = game_at(index);
    State **kept = &positions[index][seed][stage];
    if (*kept)
        return *kept;
    if (stage) {
        Random random = random_stream((uint64_t)seed, (uint64_t)stage);
        *kept = game_clone(game, position(index, seed, stage - 1));
        for (int ply = 0; ply < PLIES_A_STAGE; ply++)
            fuzz_play_at_random(game, *kept, &random);
        return *kept;
    }
    Setup setup = {.game = game,
                   .seats = game->min_seats + seed % (game->max_seats - game->min_seats + 1)};
    if (game == &hive_game && seed)
        setup_set(&setup, "type", "Base+MLP", NULL);
    return *kept = game_start(&setup, NULL);
}

static void try_ply(const Game *game, State *state, const char *line) {
    char *text = strdup(line);
    Ply ply;
    Error error = {0};
    Report report = {0};
    if (game_read_ply(game, state, NO_SEAT, text, &ply, &error)) {
        require_ply_reads_back(game, state, ply);
        game->apply(state, ply, &report);
    } else {
        require_clear(&error);
    }
    for (int i = 0; i < report.count; i++)
        require_clear(&report.notes[i].why);
    free(text);
}

static int scan_below(const char **at, int limit) {
    int number = 0;
    scan_int(at, &number);
    return abs(number) % limit;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    char *rest = text;
    const char *first = fuzz_next_line(&rest);
    char name[40] = "";
    scan_token(&first, name, sizeof name);
    int index = 0;
    while (game_at(index + 1) && !same_text(game_at(index)->name, name))
        index++;
    int seed = scan_below(&first, SEEDS);
    State *state = game_clone(game_at(index), position(index, seed, scan_below(&first, STAGES)));
    while (rest)
        try_ply(game_at(index), state, fuzz_next_line(&rest));
    free(state);
    free(text);
    return 0;
}
