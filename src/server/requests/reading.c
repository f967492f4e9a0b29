/* The requests that change nothing. */
#include "records/tile_file.h"
#include "records/writer.h"
#include "server/csv.h"
#include "server/lobby.h"
#include "server/messages.h"
#include "server/requests/requests.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reply_with_text(Request *request, const char *key, Text *value) {
    Text text = {.failed = value->failed};
    Json json = reply_begin(request->reply, &text);
    json_put_text(&json, key, text_string(value));
    reply_end(request->reply, &json);
    text_destroy(value);
    return true;
}

typedef struct {
    Job job;
    Reply reply;
    int count;
    char ids[LISTED_MAX][SECRET_SIZE];
    Text stored[LISTED_MAX];
} Listing;

static bool read_summaries(Job *job, Database *database) {
    Listing *listing = (Listing *)job;
    for (int i = 0; i < listing->count; i++)
        database_summary(database, listing->ids[i], &listing->stored[i]);
    return true;
}

static void answer_list(Job *job) {
    Listing *listing = (Listing *)job;
    Text text = {0};
    Json json = reply_begin(listing->reply, &text);
    json_open_list(&json, "tables");
    for (int i = 0; i < listing->count; i++) {
        const Room *room = lobby_find(listing->reply.client->server, listing->ids[i]);
        if (room)
            write_summary(room, &json);
        else if (listing->stored[i].length)
            json_put_raw(&json, NULL, listing->stored[i].chars, listing->stored[i].length);
        text_destroy(&listing->stored[i]);
    }
    json_close_list(&json);
    reply_end(listing->reply, &json);
    free(listing);
}

bool handle_list(Request *request) {
    const json_t *ids = json_object_get(request->fields, "tables");
    if (!json_is_array(ids) || json_array_size(ids) > LISTED_MAX)
        return bad_field("tables", &request->error);
    Listing *listing = calloc(1, sizeof *listing);
    if (!listing)
        return FAIL_NO_MEMORY(&request->error);
    listing->job = (Job){.run = read_summaries, .done = answer_list};
    listing->reply = request->reply;
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        if (id && strlen(id) < SECRET_SIZE)
            memcpy(listing->ids[listing->count++], id, strlen(id) + 1);
    }
    store_submit(request->client->server->store, &listing->job);
    return true;
}

bool handle_look(Request *request) {
    const Table *table = &request->room->table;
    int plies;
    if (!need_int(request->fields, "ply", 0, table->plies, &plies, &request->error))
        return false;
    State *state = game_clone(table->game, table->first_state);
    if (!state)
        return FAIL_NO_MEMORY(&request->error);
    for (int ply = 0; ply < plies; ply++)
        table->game->apply(state, table->log[ply], NULL);
    Standings standings = game_standings(table->game, state);
    Text text = {0};
    Json json = reply_begin(request->reply, &text);
    json_put_int(&json, "ply", plies);
    write_view(table->game, state, request->client->viewer, &json);
    json_open_list(&json, "scores");
    for (int seat = 0; seat < standings.seats; seat++)
        json_put_int(&json, NULL, standings.scores[seat]);
    json_close_list(&json);
    reply_end(request->reply, &json);
    free(state);
    return true;
}

bool handle_record(Request *request) {
    Record record = {0};
    Text pgn = {0};
    bool made = room_make_record(request->room, &record, &request->error);
    if (made)
        record_write_pgn(&record, true, &pgn);
    record_destroy(&record);
    return made && reply_with_text(request, "record", &pgn);
}

bool handle_tiles(Request *request) {
    const char *data;
    if (!need_text(request->fields, "data", &data, &request->error))
        return false;
    char bytes[MESSAGE_BYTES_MAX];
    Bytes file = {bytes, 0};
    if (!decode_base64(data, bytes, &file.size))
        return bad_field("data", &request->error);
    Text tiles = {0};
    ReadError error;
    if (tile_file_read(input_from_bytes(&file), csv_split, &tiles, &error))
        return reply_with_text(request, "tiles", &tiles);
    reply_error(request->reply, &error.why, error.line);
    return true;
}
