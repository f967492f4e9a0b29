#include "wasm/library.h"

#include "explorer/fingerprint.h"
#include "protocol/analysis.h"
#include "records/dialect.h"
#include "records/writer.h"
#include "service/explorer/lookup.h"
#include "wasm/ports.h"

#include <stdlib.h>

static Text answer;
static Trail trail;

static Json begin_answer(void) {
    Json json = {.text = &answer};
    text_destroy(&answer);
    json_open(&json, NULL);
    return json;
}

static const char *end_answer(Json *json) {
    json_close(json);
    return answer.failed ? NULL : answer.chars;
}

FileCursor *wasm_open_games(const char *bytes, size_t size, const char *encoding) {
    FileCursor *cursor = malloc(sizeof *cursor);
    if (cursor)
        file_cursor_open(cursor, (Bytes){bytes, size}, encoding, &(Bookmark){0});
    return cursor;
}

void wasm_close_games(FileCursor *cursor) {
    file_cursor_close(cursor);
    free(cursor);
}

/* Clears the text. */
static void put_text(Json *json, const char *key, Text *text) {
    json_put_text(json, key, text_string(text));
    json->text->failed |= text->failed;
    text_clear(text);
}

static void write_game(const Record *record, Json *json) {
    const Dialect *dialect = dialect_of(record);
    Text text = {0};
    uint64_t id = record_fingerprint(record);
    write_header(record, true, json);
    write_warnings(record, json);
    trail_write(&(Trail){&id, 1, 0}, &text);
    put_text(json, "id", &text);
    json_open(json, "type");
    if (dialect) {
        dialect->format_type(&record->setup, &text);
        put_text(json, dialect->type_option, &text);
    }
    json_close(json);
    record_write_pgn(record, true, &text);
    put_text(json, "record", &text);
    if (record->setup.game->position_key) {
        text.failed |= !trail_of_record(&trail, record, NULL);
        trail_write(&trail, &text);
        put_text(json, "trail", &text);
    }
    text_destroy(&text);
}

const char *wasm_read_games(FileCursor *cursor, int most) {
    Json json = begin_answer();
    Record record = {0};
    ReadError error;
    ReadResult result = READ_GAME;
    json_open_list(&json, "games");
    while (most-- > 0 && (result = file_cursor_next(cursor, &record, &error)) != READ_END) {
        json_open(&json, NULL);
        if (result == READ_ERROR)
            write_read_error(&error, record.setup.game, &json);
        else
            write_game(&record, &json);
        json_close(&json);
    }
    json_close_list(&json);
    json_put_decimal(&json, "fraction", file_cursor_fraction(cursor));
    json_put_bool(&json, "ended", result == READ_END);
    record_destroy(&record);
    return end_answer(&json);
}

PositionIndex *wasm_create_index(void) {
    return calloc(1, sizeof(PositionIndex));
}

void wasm_destroy_index(PositionIndex *index) {
    index_destroy(index);
    free(index);
}

bool wasm_index_game(PositionIndex *index, const char *keys, int winners, int date) {
    return trail_read(&trail, keys, NULL) && index_add(index, &trail, (Set)winners, date, NULL);
}

static bool is_admitted(const void *admitted, int game) {
    return ((const uint8_t *)admitted)[game];
}

const char *wasm_look_up(const PositionIndex *index, const void *value, const uint8_t *admitted) {
    static Lookup lookup;
    Json json = begin_answer();
    GameFilter filter = {admitted ? is_admitted : NULL, admitted};
    Request request;
    Error error;
    if (request_read(&request, &wasm_json_reader, value, &error) &&
        (request.type == REQUEST_EXPLORE || bad_field("type", &error)) &&
        lookup_run(&lookup, &request.explore, index, filter, &json, &error)) {
        json_open_list(&json, "examples");
        for (int i = 0; i < lookup.examples.count; i++) {
            json_open(&json, NULL);
            json_put_int(&json, "game", lookup.examples.items[i].game);
            lookup_write_example(&lookup, i, &json);
            json_close(&json);
        }
        json_close_list(&json);
    } else {
        json_open(&json, "error");
        json_put_message(&json, &error);
        json_close(&json);
    }
    request_destroy(&request);
    return end_answer(&json);
}
