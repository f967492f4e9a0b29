#include "api/handle.h"

#include "games/registry.h"

#include <stdlib.h>
#include <string.h>

WaggleGame *handle_new(const Setup *setup, Error *error) {
    WaggleGame *game = calloc(1, sizeof *game);
    if (game ? table_init(&game->table, setup, 0, error) : FAIL_NO_MEMORY(error))
        return game;
    free(game);
    return NULL;
}

WaggleGame *waggle_start(const char *name, int seats, const char *options, WaggleError *error) {
    Error why;
    Setup setup = {.game = GIVEN(name, &why) ? game_named(name, &why) : NULL, .seats = seats};
    bool agreed = setup.game && (!options || setup_parse(&setup, options, &why));
    WaggleGame *game = agreed ? handle_new(&setup, &why) : NULL;
    return game ? game : api_null(error, &why);
}

void waggle_free(WaggleGame *game) {
    if (game)
        table_destroy(&game->table);
    free(game);
}

bool same_setup(const Setup *a, const Setup *b) {
    if (a->game != b->game || a->seats != b->seats || strcmp(a->position, b->position) != 0)
        return false;
    for (int option = 0; option < a->game->option_count; option++)
        if (strcmp(a->values[option], b->values[option]) != 0)
            return false;
    return true;
}

static bool reserve_log(Table *table, int plies, Error *error) {
    if (plies <= table->capacity)
        return true;
    Ply *log = array_grow(table->log, plies, &table->capacity, sizeof *log);
    if (!log)
        return FAIL_NO_MEMORY(error);
    table->log = log;
    return true;
}

/* The log keeps its room. Kept apart, as a Table is large for the stack of the usual path. */
__attribute__((noinline)) static bool set_up_again(Table *table, const Setup *setup, Error *error) {
    Table fresh;
    if (!table_init(&fresh, setup, 0, error))
        return false;
    fresh.log = table->log;
    fresh.capacity = table->capacity;
    table->log = NULL;
    table_destroy(table);
    *table = fresh;
    return true;
}

bool handle_copy_position(WaggleGame *to, const WaggleGame *from, Error *error) {
    Table *target = &to->table;
    const Table *source = &from->table;
    if (to == from)
        return true;
    if (!same_setup(&target->setup, &source->setup) && !set_up_again(target, &source->setup, error))
        return false;
    if (source->game->copy)
        source->game->copy(target->state, source->state);
    else
        memcpy(target->state, source->state, source->game->state_size);
    target->plies = source->plies;
    target->draws = source->draws;
    target->declared = source->declared;
    memcpy(target->forfeits, source->forfeits, sizeof target->forfeits);
    return true;
}

static bool copy(WaggleGame *to, const WaggleGame *from, Error *error) {
    int logged = from->kind == HANDLE_WHOLE && to != from ? from->table.plies : 0;
    if (!reserve_log(&to->table, logged, error) || !handle_copy_position(to, from, error))
        return false;
    if (logged)
        memcpy(to->table.log, from->table.log, (size_t)logged * sizeof(Ply));
    to->kind = from->kind;
    to->viewer = from->viewer;
    return true;
}

bool waggle_copy(WaggleGame *to, const WaggleGame *from, WaggleError *error) {
    Error why;
    return (GIVEN(to, &why) && GIVEN(from, &why) && copy(to, from, &why)) || api_false(error, &why);
}

WaggleGame *waggle_clone(const WaggleGame *game, WaggleError *error) {
    Error why;
    WaggleGame *clone = GIVEN(game, &why) ? handle_new(&game->table.setup, &why) : NULL;
    if (clone && copy(clone, game, &why))
        return clone;
    waggle_free(clone);
    return api_null(error, &why);
}

const char *waggle_name(const WaggleGame *game) {
    return game ? game->table.game->name : NULL;
}

int waggle_seats(const WaggleGame *game) {
    return game ? game->table.setup.seats : 0;
}

const char *waggle_option(const WaggleGame *game, const char *key) {
    int option = game && key ? setup_find(&game->table.setup, key) : -1;
    return option < 0 ? NULL : setup_value(&game->table.setup, option);
}

bool handle_is_playable(const WaggleGame *game, Error *error) {
    return GIVEN(game, error) &&
           (game->kind != HANDLE_VIEW ||
            FAIL(error, "concealed", "a view cannot be played on; take a sample of it first"));
}

bool handle_has_history(const WaggleGame *game, Error *error) {
    return GIVEN(game, error) &&
           (game->kind == HANDLE_WHOLE ||
            FAIL(error, "no-history", "a view or a sample does not hold the plies before it"));
}

bool handle_knows_actor(const WaggleGame *game, int actor, Error *error) {
    if (!GIVEN(game, error))
        return false;
    if (actor < 0 || actor >= ACTORS || (is_seat(actor) && actor >= game->table.setup.seats))
        return FAIL(error, "no-such-seat", "this game has seats 0 to %d, and no %d",
                    game->table.setup.seats - 1, actor);
    return game->kind != HANDLE_VIEW || actor == game->viewer ||
           FAIL(error, "concealed", "this is not %s's view", actor_name(actor));
}

bool handle_knows_viewer(const WaggleGame *game, int viewer, Error *error) {
    if (viewer == SPECTATOR)
        return GIVEN(game, error);
    return (is_seat(viewer) || FAIL(error, "no-such-seat", "%d is not a seat", viewer)) &&
           handle_knows_actor(game, viewer, error);
}
