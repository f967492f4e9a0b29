#include "bots/analyst.h"

#include "bots/strategy.h"

#include <stdlib.h>

struct Analyst {
    const Game *game;
    const Expertise *expertise;
    Random random;
    void *memory;
    MoveList moves;
};

bool analyst_knows(const Game *game) {
    return strategy_of(game).expertise != NULL;
}

Analyst *analyst_create(const Game *game, uint64_t seed) {
    const Expertise *expertise = strategy_of(game).expertise;
    Analyst *analyst = calloc(1, sizeof *analyst);
    void *memory = calloc(1, expertise->memory_size);
    if (!analyst || !memory) {
        free(analyst);
        free(memory);
        return NULL;
    }
    analyst->game = game;
    analyst->expertise = expertise;
    analyst->random = (Random){seed};
    analyst->memory = memory;
    return analyst;
}

void analyst_destroy(Analyst *analyst) {
    if (analyst)
        free(analyst->memory);
    free(analyst);
}

void analyst_rate(Analyst *analyst, const State *view, int seat, const Question *question,
                  Opinion *opinion) {
    game_list_moves(analyst->game, view, seat, &analyst->moves);
    Choice choice = {.game = analyst->game,
                     .view = view,
                     .seat = seat,
                     .level = BOT_LEVELS,
                     .moves = &analyst->moves,
                     .random = &analyst->random,
                     .deadline = question->deadline,
                     .memory = analyst->memory,
                     .limits.nodes = question->nodes ? question->nodes : BOT_ALL_NODES};
    *opinion = (Opinion){0};
    analyst->expertise->rate(&choice, question, opinion);
}

void analyst_estimate(Analyst *analyst, const State *state, double chances[SEATS_MAX]) {
    Standings standings = game_standings(analyst->game, state);
    Set winners = standings_winners(&standings);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        chances[seat] = set_has(winners, seat) ? 1.0 / set_size(winners) : 0;
    if (!winners)
        analyst->expertise->estimate(analyst->memory, state, chances);
}
