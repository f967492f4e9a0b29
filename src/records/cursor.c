#include "records/cursor.h"

#include "core/scan.h"

#include <stdlib.h>

static bool is_hive(const Record *record) {
    return record->setup.game == &hive_game;
}

State *record_first_state(const Record *record, Error *error) {
    State *state = game_start(&record->setup, error);
    if (state && is_hive(record))
        ((HiveState *)state)->repetition_draws = false;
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

static bool read_hive_ply(Cursor *cursor, const char *text, Ply *ply, Error *error) {
    const HiveState *state = cursor->state;
    HiveMove move = HIVE_PASS;
    ply->actor = hive_side_to_move(&state->position);
    scan_actor(&text, &ply->actor);
    if (!hive_winners(state) &&
        !hive_parse_move(&state->position, &cursor->names, text, &move, error))
        return false;
    ply->move = move;
    return game_check(&hive_game, state, *ply, error);
}

/* Whether a ply that was refused is the legal reply to a forced pass. */
static bool follows_missing_pass(const Cursor *cursor, const char *text) {
    const HiveState *state = cursor->state;
    Cursor after;
    Ply ply;
    if (hive_winners(state) || !hive_must_pass(&state->position) ||
        !cursor_copy(&after, cursor, NULL))
        return false;
    hive_play(after.state, HIVE_PASS);
    bool legal = read_hive_ply(&after, text, &ply, NULL);
    cursor_destroy(&after);
    return legal;
}

static bool read_hive(Cursor *cursor, const char *text, Ply *ply, Error *error) {
    if (read_hive_ply(cursor, text, ply, error))
        return true;
    Ply pass = {cursor->plies % 2, HIVE_PASS};
    return follows_missing_pass(cursor, text) && cursor_play(cursor, pass, error) &&
           read_hive_ply(cursor, text, ply, error);
}

int cursor_add_text(Cursor *cursor, const char *text, Error *error) {
    Record *record = cursor->record;
    Ply ply;
    bool legal = is_hive(record)
                     ? read_hive(cursor, text, &ply, error)
                     : game_read_ply(record->setup.game, cursor->state, NO_SEAT, text, &ply, error);
    return legal ? record_add_ply(record, cursor->node, cursor->state, ply, error) : 0;
}

/* A Hive game that stops on a third occurrence is drawn, unless its file says otherwise. */
static bool stops_on_repetition(const Record *record, const State *state) {
    return is_hive(record) && !record->unfinished && ((const HiveState *)state)->occurrences >= 3 &&
           same_text(setup_value(&record->setup, HIVE_OPTION_REPETITION), "draw");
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
    else if (!record->declared && stops_on_repetition(record, state))
        record->declared = set_below(2);
    if (record->declared)
        standings_rank(&record->standings, record->declared);
    free(state);
    return true;
}
