#include "records/cursor.h"

#include "records/dialect.h"

#include <stdlib.h>

State *record_first_state(const Record *record, Error *error) {
    State *state = game_start(&record->setup, error);
    if (state && dialect_of(record))
        dialect_of(record)->loosen(state);
    return state;
}

State *record_last_state(const Record *record, Error *error) {
    State *state = record_first_state(record, error);
    for (int node = RECORD_ROOT; state && record->nodes && (node = record->nodes[node].next);)
        record->setup.game->apply(state, record->nodes[node].ply, NULL);
    return state;
}

bool cursor_init(Cursor *cursor, Record *record, Error *error) {
    *cursor = (Cursor){.record = record, .state = record_first_state(record, error)};
    return cursor->state && record_plant(record, error);
}

bool cursor_copy(Cursor *copy, const Cursor *cursor, Error *error) {
    *copy = *cursor;
    copy->state = game_clone(cursor->record->setup.game, cursor->state);
    return copy->state || FAIL_NO_MEMORY(error);
}

void cursor_destroy(Cursor *cursor) {
    free(cursor->state);
    cursor->state = NULL;
}

int cursor_add_ply(Cursor *cursor, Ply ply, Error *error) {
    if (dialect_of(cursor->record))
        dialect_of(cursor->record)->fit_type(cursor, ply);
    if (!game_check(cursor->record->setup.game, cursor->state, ply, error))
        return 0;
    return record_add_ply(cursor->record, cursor->node, cursor->state, ply, error);
}

void cursor_advance(Cursor *cursor, int node) {
    cursor->record->setup.game->apply(cursor->state, cursor->record->nodes[node].ply, NULL);
    cursor->node = node;
    cursor->plies++;
}

bool cursor_play(Cursor *cursor, Ply ply, Error *error) {
    int node = cursor_add_ply(cursor, ply, error);
    if (node)
        cursor_advance(cursor, node);
    return node != 0;
}

int cursor_add_text(Cursor *cursor, const char *text, Error *error) {
    Record *record = cursor->record;
    Ply ply;
    bool legal = dialect_of(record)
                     ? dialect_of(record)->read_ply(cursor, text, &ply, error)
                     : game_read_ply(record->setup.game, cursor->state, NO_SEAT, text, &ply, error);
    return legal ? record_add_ply(record, cursor->node, cursor->state, ply, error) : 0;
}

bool record_conclude(Record *record, Error *error) {
    const Game *game = record->setup.game;
    State *state = record_first_state(record, error);
    if (!state)
        return false;
    record->plies = 0;
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next) {
        game->apply(state, record->nodes[node].ply, NULL);
        record->plies++;
    }
    record->standings = game_standings(game, state);
    if (game_is_over(game, state))
        record->declared = 0;
    else if (!record->declared && !record->unfinished && dialect_of(record) &&
             dialect_of(record)->stops_drawn(&record->setup, state))
        record->declared = set_below(record->setup.seats);
    if (record->declared)
        standings_rank(&record->standings, record->declared);
    int forfeits[SEATS_MAX];
    record_forfeits(record, forfeits);
    standings_demote(&record->standings, forfeits);
    free(state);
    return true;
}
