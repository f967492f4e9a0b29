#include "bots/analyst.h"

#include "bots/strategy.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct Analyst {
    const Game *game;
    const AnalystKind *kind;
    uint64_t seed;
    Random random;
    void *memory;
    MoveList moves;
};

bool analyst_knows(const Game *game) {
    return strategy_of(game).analyst != NULL;
}

int analyst_version(const Game *game) {
    return strategy_of(game).analyst->version;
}

uint64_t analyst_weights_hash(const Game *game) {
    return strategy_of(game).analyst->hash_weights();
}

uint64_t analyst_nodes(const Game *game, double seconds) {
    double nodes = round(seconds * (double)strategy_of(game).analyst->nodes_per_second);
    return (uint64_t)fmin(fmax(nodes, 1), 0x1p53);
}

Analyst *analyst_create(const Game *game, uint64_t seed) {
    const AnalystKind *kind = strategy_of(game).analyst;
    Analyst *analyst = calloc(1, sizeof *analyst);
    void *memory = calloc(1, kind->memory_size);
    if (!analyst || !memory) {
        free(analyst);
        free(memory);
        return NULL;
    }
    analyst->game = game;
    analyst->kind = kind;
    analyst->seed = seed;
    analyst->random = (Random){seed};
    analyst->memory = memory;
    return analyst;
}

void analyst_destroy(Analyst *analyst) {
    if (analyst)
        free(analyst->memory);
    free(analyst);
}

void analyst_reset(Analyst *analyst) {
    analyst->random = (Random){analyst->seed};
    memset(analyst->memory, 0, analyst->kind->memory_size);
}

void analyst_rate(Analyst *analyst, const State *view, int seat, const Question *question,
                  Opinion *opinion) {
    game_list_moves(analyst->game, view, seat, &analyst->moves);
    Choice choice = {.game = analyst->game,
                     .view = view,
                     .seat = seat,
                     .skill = TOP_SKILL,
                     .moves = &analyst->moves,
                     .random = &analyst->random,
                     .deadline = question->deadline,
                     .memory = analyst->memory,
                     .limits.nodes = question->nodes ? question->nodes : BOT_ALL_NODES};
    *opinion = (Opinion){0};
    analyst->kind->rate(&choice, question, opinion);
}

void analyst_estimate(Analyst *analyst, const State *state, double chances[SEATS_MAX]) {
    Standings standings = game_standings(analyst->game, state);
    Set winners = standings_winners(&standings);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        chances[seat] = set_has(winners, seat) ? 1.0 / set_size(winners) : 0;
    if (!winners)
        analyst->kind->estimate(analyst->memory, state, chances);
}
