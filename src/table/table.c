#include "table/table.h"

#include <stdlib.h>
#include <string.h>

bool table_init(Table *table, const Setup *setup, uint64_t seed, Error *error) {
    *table = (Table){.game = setup->game, .setup = *setup, .seed = seed};
    table->first_state = game_start(setup, error);
    if (!table->first_state)
        return false;
    table->state = game_clone(table->game, table->first_state);
    if (table->state)
        return true;
    table_destroy(table);
    return FAIL_NO_MEMORY(error);
}

void table_destroy(Table *table) {
    free(table->state);
    free(table->first_state);
    free(table->log);
    *table = (Table){0};
}

bool table_play(Table *table, Ply ply, Report *report, Error *error) {
    if (table->declared)
        return FAIL(error, "game-over", "the game is over");
    return game_check(table->game, table->state, ply, error) &&
           table_append(table, ply, report, error);
}

static void apply(Table *table, Ply ply, Report *report) {
    table->game->apply(table->state, ply, report);
    table->draws += ply.actor == ACTOR_BAG;
    table->log[table->plies++] = ply;
}

bool table_append(Table *table, Ply ply, Report *report, Error *error) {
    if (table->plies == PLIES_MAX)
        return FAIL(error, "too-many-plies", "a game may have at most %d plies", PLIES_MAX);
    Ply *log = array_grow(table->log, table->plies, &table->capacity, sizeof *log);
    if (!log)
        return FAIL_NO_MEMORY(error);
    table->log = log;
    apply(table, ply, report);
    return true;
}

Ply table_draw(const Table *table) {
    Random random = random_stream(table->seed, (uint64_t)table->draws);
    return (Ply){ACTOR_BAG, table->game->draw(table->state, &random)};
}

void table_rewind(Table *table, int plies) {
    memcpy(table->state, table->first_state, table->game->state_size);
    table->plies = table->draws = 0;
    table->declared = 0;
    memset(table->forfeits, 0, sizeof table->forfeits);
    while (table->plies < plies)
        apply(table, table->log[table->plies], NULL);
}

Turn table_turn(const Table *table) {
    return table->declared ? (Turn){0} : table->game->turn(table->state);
}

bool table_is_over(const Table *table) {
    return table->declared || game_is_over(table->game, table->state);
}

Standings table_standings(const Table *table) {
    Standings standings = game_standings(table->game, table->state);
    if (table->declared)
        standings_rank(&standings, table->declared);
    standings_demote(&standings, table->forfeits);
    return standings;
}
