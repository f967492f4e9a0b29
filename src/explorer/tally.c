#include "explorer/tally.h"

#include <stdlib.h>

/* The slot that has the key's row, or else is free. */
static int *slot_of(const Tally *tally, uint64_t key) {
    unsigned slot = (unsigned)key & tally->mask;
    while (tally->slots[slot] != NO_ROW && tally->rows[tally->slots[slot]].key != key)
        slot = (slot + 1) & tally->mask;
    return &tally->slots[slot];
}

static bool make_room(Tally *tally, int moves) {
    for (tally->mask = 15; tally->mask < 4 * (unsigned)moves;)
        tally->mask = 2 * tally->mask + 1;
    tally->rows = calloc((size_t)moves + 1, sizeof *tally->rows);
    tally->slots = malloc((tally->mask + 1) * sizeof *tally->slots);
    for (unsigned slot = 0; tally->slots && slot <= tally->mask; slot++)
        tally->slots[slot] = NO_ROW;
    return tally->rows && tally->slots;
}

static void add_row(Tally *tally, const Game *game, const State *state, Ply ply, State *scratch) {
    game_view(game, state, ply.actor, scratch);
    game->apply(scratch, ply, NULL);
    uint64_t key = game->position_key(scratch);
    int *slot = slot_of(tally, key);
    if (*slot == NO_ROW) {
        *slot = tally->count++;
        tally->rows[*slot] = (TallyRow){.ply = ply, .key = key};
    }
}

bool tally_init(Tally *tally, const Game *game, const State *state, const Move *preferred,
                int preferred_count, Error *error) {
    *tally = (Tally){.key = game->position_key(state)};
    Set must = game->turn(state).must;
    int actor = must ? set_first(must) : 0;
    MoveList *legal = malloc(sizeof *legal);
    State *scratch = game_clone(game, state);
    if (legal)
        game_list_moves(game, state, actor, legal);
    bool made = legal && scratch && make_room(tally, preferred_count + legal->count);
    for (int i = 0; made && i < preferred_count; i++)
        add_row(tally, game, state, (Ply){actor, preferred[i]}, scratch);
    for (int i = 0; made && i < legal->count; i++)
        add_row(tally, game, state, (Ply){actor, legal->moves[i]}, scratch);
    free(legal);
    free(scratch);
    if (!made)
        tally_destroy(tally);
    return made || FAIL_NO_MEMORY(error);
}

void tally_destroy(Tally *tally) {
    free(tally->rows);
    free(tally->slots);
    *tally = (Tally){0};
}

static void count_game(Results *results, Set winners) {
    results->games++;
    results->by_winners[winners % WINNER_SETS]++;
}

int tally_add(Tally *tally, const uint64_t *next, Set winners) {
    int row = next ? *slot_of(tally, *next) : NO_ROW;
    count_game(&tally->results, winners);
    if (row != NO_ROW)
        count_game(&tally->rows[row].results, winners);
    return row;
}

/* Ties go by key, so that they are in the same order however the board lies. */
static int by_games(const void *one, const void *other) {
    const TallyRow *a = one;
    const TallyRow *b = other;
    if (a->results.games != b->results.games)
        return b->results.games - a->results.games;
    return (a->key > b->key) - (a->key < b->key);
}

TallyRow *tally_ranking(const Tally *tally, int *count) {
    TallyRow *ranking = malloc(((size_t)tally->count + 1) * sizeof *ranking);
    *count = 0;
    if (!ranking)
        return NULL;
    for (int row = 0; row < tally->count; row++)
        if (tally->rows[row].results.games)
            ranking[(*count)++] = tally->rows[row];
    qsort(ranking, (size_t)*count, sizeof *ranking, by_games);
    return ranking;
}
