/* Listing the games of an uploaded file, in batches. */
#include "protocol/analysis.h"
#include "service/handlers.h"
#include "service/service.h"
#include "service/study/answers.h"
#include "service/study/upload.h"

#include <stdlib.h>

enum { BATCH_BYTES = 64 << 10, BATCH_SLICE = 50, MARK_SPACING = 32 << 10 };

typedef struct {
    Task task;
    Upload *upload;
    FileCursor cursor;
    Record record;
    Bookmarks marks;
    Text batch;
    bool ended;
} IndexTask;

/* Marks the cursor's place, if the last mark is far enough behind. */
static void offer_mark(Bookmarks *marks, const FileCursor *cursor) {
    size_t last = marks->count ? marks->items[marks->count - 1].offset : 0;
    if (file_cursor_offset(cursor) < last + MARK_SPACING)
        return;
    Bookmark *items = array_grow(marks->items, marks->count, &marks->capacity, sizeof *items);
    if (!items)
        return;
    marks->items = items;
    marks->count += file_cursor_mark(cursor, &items[marks->count]);
}

/* False once the list has ended. */
static bool list_game(IndexTask *index, Json *json) {
    FileCursor *cursor = &index->cursor;
    ReadError error;
    ReadResult result = file_cursor_next(cursor, &index->record, &error);
    if (result == READ_END)
        return false;
    bool too_many = cursor->games > UPLOAD_GAMES_MAX;
    if (too_many) {
        error = (ReadError){.line = cursor->reader.first_line};
        message_set(&error.why, "too-many-games", "only the first %d games of a file are listed",
                    UPLOAD_GAMES_MAX);
    }
    json_open(json, NULL);
    json_put_int(json, "index", cursor->games - 1);
    json_put_int(json, "line", cursor->reader.first_line);
    if (too_many || result == READ_ERROR) {
        write_read_error(&error, index->record.setup.game, json);
    } else {
        write_header(&index->record, true, json);
        write_warnings(&index->record, json);
    }
    json_close(json);
    offer_mark(&index->marks, cursor);
    return !too_many;
}

static void list_batch(Task *task, Deadline deadline) {
    IndexTask *index = (IndexTask *)task;
    Json json = {.text = &index->batch};
    text_clear(&index->batch);
    json_open_list(&json, "games");
    do
        index->ended = !list_game(index, &json);
    while (!index->ended && index->batch.length < BATCH_BYTES && !deadline_is_due(deadline));
    json_close_list(&json);
    if (!index->ended)
        json_put_decimal(&json, "fraction", file_cursor_fraction(&index->cursor));
}

static bool send_batch(Task *task) {
    const IndexTask *index = (IndexTask *)task;
    if (index->ended)
        return call_answer_with(task->call, &index->batch);
    progress_send_fields(task->call, &index->batch);
    return false;
}

/* The marks are of use even if the listing was cancelled. */
static void end_index(Task *task) {
    IndexTask *index = (IndexTask *)task;
    Bookmarks unused = index->marks;
    if (index->marks.count > index->upload->marks.count) {
        unused = index->upload->marks;
        index->upload->marks = index->marks;
    }
    free(unused.items);
    file_cursor_close(&index->cursor);
    record_destroy(&index->record);
    text_destroy(&index->batch);
    upload_release(index->upload);
    free(index);
}

bool handle_index(Call *call) {
    static const TaskKind kind = {.priority = TASK_OPEN,
                                  .slice = BATCH_SLICE,
                                  .step = list_batch,
                                  .report = send_batch,
                                  .destroy = end_index};
    if (!check_upload(call))
        return false;
    IndexTask *index = calloc(1, sizeof *index);
    if (!index)
        return FAIL_NO_MEMORY(&call->error);
    index->upload = upload_open(call->client->upload, 0, &index->cursor);
    return task_submit(&index->task, &kind, call);
}
