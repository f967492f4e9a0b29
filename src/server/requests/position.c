/* Positions that a request gives whole, and that are not stored. */
#include "games/registry.h"
#include "server/messages.h"
#include "server/requests/requests.h"

#include <stdlib.h>

bool need_options(const json_t *fields, Setup *setup, Error *error) {
    json_t *options = json_object_get(fields, "options");
    if (!is_absent(fields, "options") && !json_is_object(options))
        return bad_field("options", error);
    const char *key;
    json_t *value;
    json_object_foreach(options, key, value) {
        if (!json_is_string(value))
            return bad_field(key, error);
        if (!setup_set(setup, key, json_string_value(value), error))
            return false;
    }
    State *state = game_start(setup, error);
    bool started = state != NULL;
    free(state);
    return started;
}

bool optional_plies(const json_t *fields, Table *table, Error *error) {
    const json_t *plies = json_object_get(fields, "plies");
    if (!json_is_array(plies) && !is_absent(fields, "plies"))
        return bad_field("plies", error);
    for (size_t i = 0; i < json_array_size(plies); i++) {
        const char *text = json_string_value(json_array_get(plies, i));
        Ply ply;
        if (!text)
            return bad_field("plies", error);
        if (!game_read_ply(table->game, table->state, NO_SEAT, text, &ply, error) ||
            !table_append(table, ply, NULL, error))
            return false;
    }
    return true;
}

bool need_position(const json_t *fields, Table *table, Error *error) {
    const char *name;
    Setup setup = {.game =
                       need_text(fields, "game", &name, error) ? game_named(name, error) : NULL};
    if (!setup.game || !need_int(fields, "seats", 1, SEATS_MAX, &setup.seats, error) ||
        !need_options(fields, &setup, error) || !table_init(table, &setup, 0, error))
        return false;
    if (optional_plies(fields, table, error))
        return true;
    table_destroy(table);
    return false;
}

bool need_ply(const json_t *fields, const Table *table, Ply *ply, Error *error) {
    const char *text;
    return need_int(fields, "seat", 0, SEATS_MAX - 1, &ply->actor, error) &&
           need_text(fields, "move", &text, error) &&
           game_read_move(table->game, table->state, text, ply, error);
}

void write_table_log(const Table *table, int first, Json *json) {
    Table again;
    bool set_up = table_init(&again, &table->setup, 0, NULL);
    bool whole = set_up;
    json_open_list(json, "log");
    for (int place = 0; whole && place < table->plies; place++) {
        Ply ply = table->log[place];
        if (ply.actor == ACTOR_BAG || place < first) {
            whole = table_append(&again, ply, NULL, NULL);
            continue;
        }
        json_open(json, NULL);
        whole = play_and_write(&again, ply, NULL, json, NULL);
        json_close(json);
    }
    json_close_list(json);
    json->text->failed |= !whole;
    if (set_up)
        table_destroy(&again);
}

bool write_asked_position(const json_t *fields, const Table *table, MoveList *moves, Json *json,
                          Error *error) {
    int viewer = NO_SEAT;
    if (!is_absent(fields, "viewer") &&
        !need_int(fields, "viewer", 0, table->setup.seats - 1, &viewer, error))
        return false;
    write_position(table, viewer, moves, json);
    return true;
}

bool handle_position(Request *request) {
    Table table;
    if (!need_position(request->fields, &table, &request->error))
        return false;
    Text text = {0};
    Json json = reply_begin(request->reply, &text);
    bool valid = write_asked_position(request->fields, &table, &request->client->server->moves,
                                      &json, &request->error);
    if (valid) {
        write_table_log(&table, 0, &json);
        reply_end(request->reply, &json);
    }
    text_destroy(&text);
    table_destroy(&table);
    return valid;
}
