/* Self-play. Each game follows from the seed and its number alone, so a shard resumes exactly. */
#include "commands.h"

#include "bots/hive/policy.h"
#include "bots/hive/search.h"

#include <string.h>
#include <unistd.h>

enum { TABLE_MEGABYTES = 1, OPENING_PLIES_MAX = 8 };

/* The value head needs many games, and the policy good moves. So most searches are quick, among the
 * likeliest moves, and one in so many is whole: of every move, with so many times the nodes. */
enum { QUICK_MOVES = 8, WHOLE_ODDS = 8, WHOLE_TIMES = 5 };

/* One move in so many strays, as most positions that a search values follow a poor move. The side
 * that leads does so more often, which keeps games close. */
enum { LEADER_STRAY_ODDS = 8, STRAY_ODDS = 24, LEAD = HIVE_LOGIT / 2 };
enum { STRAY_TEMPERATURE = 2 * HIVE_LOGIT };

/* A game that stays this one-sided has little more to teach, and is ended as won. */
enum { ROUT = 5 * HIVE_LOGIT, ROUT_PLIES = 6 };

static HiveType pick_type(Random *random) {
    int lot = random_below(random, 20);
    unsigned extras = lot < 8 ? 7 : lot < 17 ? 0 : 1 + (unsigned)random_below(random, 6);
    return extras << HIVE_MOSQUITO;
}

/* A piece and then its cell, as the ants would otherwise have nearly all the moves. */
static HiveMove wander(const HivePosition *position, Random *random) {
    HiveMove moves[HIVE_MOVES_MAX];
    int count = hive_legal_moves(position, moves);
    int starts[HIVE_PIECES] = {0};
    int pieces = 1;
    for (int i = 1; i < count; i++)
        if (hive_move_piece(moves[i]) != hive_move_piece(moves[i - 1]))
            starts[pieces++] = i;
    int first = starts[random_below(random, pieces)];
    int cells = 1;
    while (first + cells < count &&
           hive_move_piece(moves[first + cells]) == hive_move_piece(moves[first]))
        cells++;
    return moves[first + random_below(random, cells)];
}

static HiveMove stray(const HiveNetwork *network, const HivePosition *position, Random *random) {
    if (!network || !random_below(random, 3))
        return wander(position, random);
    HiveChoices choices;
    hive_rate_moves(network, position, &choices);
    hive_draw_moves(&choices, STRAY_TEMPERATURE, 1, random);
    return choices.moves[0];
}

static ShardPly search(HiveEngine *engine, const Settings *settings, const HiveState *state,
                       Random *random) {
    HiveChoices likeliest;
    HiveLimits limits = {.nodes = (uint64_t)settings->nodes, .any_win = true};
    /* The engine bars the queen from a first move, and the policy does not. */
    if (settings->network && state->position.plies > 1 && random_below(random, WHOLE_ODDS)) {
        hive_rate_moves(settings->network, &state->position, &likeliest);
        hive_draw_moves(&likeliest, 0, QUICK_MOVES, random);
        limits.among = likeliest.moves;
        limits.among_count = likeliest.count;
    } else {
        limits.nodes *= WHOLE_TIMES;
    }
    HiveLine line = hive_search(engine, state, &limits).lines[0];
    if (limits.among_count && line.score < -HIVE_DECIDED) {
        limits.among_count = 0;
        line = hive_search(engine, state, &limits).lines[0];
    }
    return (ShardPly){line.moves[0], line.moves[0], (int16_t)line.score, !limits.among_count};
}

static void play_game(HiveEngine *engine, const Settings *settings, HiveState *state, Random random,
                      ShardGame *game) {
    *game = (ShardGame){.type = (uint8_t)pick_type(&random),
                        .tournament = random_below(&random, 8) != 0};
    hive_state_init(state, game->type, game->tournament, true);
    int opening = 2 + random_below(&random, OPENING_PLIES_MAX - 1);
    int rout = 0; /* plies in a row, for White or if negative for Black */
    while (!hive_winners(state) && game->length < SHARD_PLIES_MAX && abs(rout) < ROUT_PLIES) {
        ShardPly *ply = &game->plies[game->length];
        if (game->length < opening - 1) {
            HiveMove move = wander(&state->position, &random);
            *ply = (ShardPly){move, move, UNSEARCHED, false};
        } else {
            *ply = search(engine, settings, state, &random);
            int odds = ply->score > LEAD ? LEADER_STRAY_ODDS : STRAY_ODDS;
            if (game->length < opening || !random_below(&random, odds))
                ply->played = stray(settings->network, &state->position, &random);
            int white = game->length % 2 ? -ply->score : ply->score;
            rout = white > ROUT ? max_int(rout, 0) + 1 : white < -ROUT ? min_int(rout, 0) - 1 : 0;
        }
        hive_play(state, ply->played);
        game->length++;
    }
    Set winners = hive_winners(state);
    game->result = (int8_t)(winners ? set_has(winners, HIVE_WHITE) - set_has(winners, HIVE_BLACK)
                                    : rout / ROUT_PLIES);
}

/* Counts the whole games, and cuts off a last one that is not. */
static bool resume(FILE *file, const char *path, int *games, Error *error) {
    ShardGame game;
    long end = 0;
    bool sound = true;
    for (*games = 0; sound && shard_read(file, &game); ++*games) {
        sound = game_check_moves(&game) >= 0;
        end = ftell(file);
    }
    if (!sound || !feof(file) || (!end && ftell(file)))
        return FAIL(error, "bad-shard", "%s is there already, and is not a shard", path);
    return (!ftruncate(fileno(file), end) && !fseek(file, end, SEEK_SET)) ||
           FAIL_TO_WRITE(error, path);
}

static bool fill(const Settings *settings, FILE *file, HiveState *state, void *memory,
                 Error *error) {
    int number;
    if (!resume(file, settings->output, &number, error))
        return false;
    for (; number < settings->games; number++) {
        ShardGame game;
        memset(memory, 0, HIVE_ENGINE_SIZE(TABLE_MEGABYTES, 1));
        play_game(hive_engine_init(memory, TABLE_MEGABYTES, 1, settings->network), settings, state,
                  random_stream((uint64_t)settings->seed, (uint64_t)number), &game);
        if (!shard_write(file, &game))
            return FAIL_TO_WRITE(error, settings->output);
    }
    return true;
}

bool play_shard(const Settings *settings, Error *error) {
    HiveState *state = malloc(sizeof *state);
    void *memory = malloc(HIVE_ENGINE_SIZE(TABLE_MEGABYTES, 1));
    FILE *file = state && memory ? fopen(settings->output, "a+b") : NULL;
    bool done =
        file ? fill(settings, file, state, memory, error) : FAIL_TO_WRITE(error, settings->output);
    if (file)
        fclose(file);
    free(memory);
    free(state);
    return done;
}
