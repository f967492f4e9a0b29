/* Taking in a file, and listing its games. */
#include "server/background.h"
#include "server/requests/requests.h"
#include "server/study/study_json.h"
#include "server/study/upload.h"

#include <stdlib.h>

enum { BATCH_BYTES = 64 << 10, FULL_PIECE_BYTES = 16 << 10 };

static bool begin_file(Client *client, Error *error) {
    upload_release(client->upload);
    client->upload = upload_create(client->server);
    return client->upload || FAIL_NO_MEMORY(error);
}

bool handle_upload(Request *request) {
    Client *client = request->client;
    Error *error = &request->error;
    char bytes[MESSAGE_BYTES_MAX];
    const char *data;
    size_t size;
    int offset;
    if (!need_int(request->fields, "offset", 0, INT32_MAX, &offset, error) ||
        !need_text(request->fields, "data", &data, error))
        return false;
    if (!decode_base64(data, bytes, &size))
        return bad_field("data", error);
    if (offset && (!client->upload || (size_t)offset != client->upload->bytes.length))
        return bad_field("offset", error);
    if ((!offset && !begin_file(client, error)) ||
        !upload_append(client->upload, bytes, size, error))
        return false;
    /* A large file has more pieces than a burst, so they do not count towards the rate. */
    client->allowance += offset && size >= FULL_PIECE_BYTES;
    reply_ok(request->reply);
    return true;
}

bool need_upload(const Client *client, Error *error) {
    return client->upload || FAIL(error, "no-upload", "upload a file first");
}

typedef struct {
    Task task;
    Upload *upload;
    FileCursor book;
    Record record;
    Bookmarks marks;
    Text batch;
    bool ended;
} Indexing;

static void write_read_error(const ReadError *error, const Game *game, Json *json) {
    json_open(json, "error");
    if (game)
        json_put_text(json, "game", game->name);
    json_put_int(json, "line", error->line);
    json_put_int(json, "ply", error->ply);
    json_put_text(json, "move", error->move);
    json_put_message(json, &error->why);
    json_close(json);
}

/* False once the list has ended. */
static bool list_game(Indexing *indexing, Json *json) {
    FileCursor *book = &indexing->book;
    ReadError error;
    ReadResult result = file_cursor_next(book, &indexing->record, &error);
    if (result == READ_END)
        return false;
    bool too_many = book->games > UPLOAD_GAMES_MAX;
    if (too_many) {
        error = (ReadError){.line = book->reader.first_line};
        message_set(&error.why, "too-many-games", "only the first %d games of a file are listed",
                    UPLOAD_GAMES_MAX);
    }
    json_open(json, NULL);
    json_put_int(json, "index", book->games - 1);
    json_put_int(json, "line", book->reader.first_line);
    if (too_many || result == READ_ERROR)
        write_read_error(&error, indexing->record.setup.game, json);
    else
        write_header(&indexing->record, true, json);
    json_close(json);
    bookmarks_offer(&indexing->marks, book);
    return !too_many;
}

static void list_batch(Task *task, Deadline deadline) {
    Indexing *indexing = (Indexing *)task;
    Json json = {.text = &indexing->batch};
    text_clear(&indexing->batch);
    json_open_list(&json, NULL);
    do
        indexing->ended = !list_game(indexing, &json);
    while (!indexing->ended && indexing->batch.length < BATCH_BYTES && !deadline_is_due(deadline));
    json_close_list(&json);
    if (indexing->batch.failed)
        (void)FAIL_NO_MEMORY(&task->error);
}

static bool send_batch(Task *task) {
    Indexing *indexing = (Indexing *)task;
    Text text = {0};
    Json json = (indexing->ended ? reply_begin : progress_begin)(task->reply, &text);
    json_put_raw(&json, "games", indexing->batch.chars, indexing->batch.length);
    if (!indexing->ended)
        json_put_decimal(&json, "fraction", file_cursor_fraction(&indexing->book));
    (indexing->ended ? reply_end : progress_end)(task->reply, &json);
    return indexing->ended;
}

/* The marks are of use even if the listing was cancelled. */
static void end_indexing(Task *task) {
    Indexing *indexing = (Indexing *)task;
    Bookmarks unused = indexing->marks;
    if (indexing->marks.count > indexing->upload->marks.count) {
        unused = indexing->upload->marks;
        indexing->upload->marks = indexing->marks;
    }
    free(unused.items);
    file_cursor_close(&indexing->book);
    record_destroy(&indexing->record);
    text_destroy(&indexing->batch);
    upload_release(indexing->upload);
    free(indexing);
}

bool handle_index(Request *request) {
    static const TaskKind kind = {list_batch, send_batch, end_indexing};
    if (!need_upload(request->client, &request->error))
        return false;
    Indexing *indexing = calloc(1, sizeof *indexing);
    if (!indexing)
        return FAIL_NO_MEMORY(&request->error);
    indexing->upload = upload_hold(request->client->upload);
    upload_open(indexing->upload, 0, &indexing->book);
    return background_submit(&indexing->task, &kind, request->reply, &request->error);
}
