/* Making an analysis, from each of the places where a game can come from. */
#include "service/study/checks.h"
#include "service/study/snapshot.h"
#include "service/study/upload.h"

#include <stdlib.h>

enum { SEEK_SLICE = 50 };

/* The snapshot's `out` is its PGN. */
static bool store(Task *task) {
    const Snapshot *snapshot = (Snapshot *)task;
    Service *service = task->service;
    char id[SECRET_SIZE];
    char token[SECRET_SIZE];
    char token_hash[HASH_SIZE];
    service->ports.secrets.make(id);
    service->ports.secrets.make(token);
    service_hash(service, token, token_hash);
    Query *query = query_create(id);
    if (!query)
        return FAIL_NO_MEMORY(&task->error);
    query_add_analysis(query, token_hash, &snapshot->analysis, snapshot->out.chars,
                       service_now(service));
    if (service->hooks)
        service->hooks->adding_analysis(task->call, query);
    json_put_text(call_json(task->call), "analysis", id);
    json_put_text(call_json(task->call), "token", token);
    query_submit(service, query, answer_if_stored, task->call);
    return true;
}

static bool charge_and_store(Task *task) {
    if (quota_charge(task->call, QUOTA_ANALYSES,
                     ANALYSIS_ROW_BYTES + ((Snapshot *)task)->out.length))
        return store(task);
    task->error = task->call->error;
    return false;
}

static void write_copy(Task *task, Deadline deadline) {
    (void)deadline;
    Snapshot *snapshot = (Snapshot *)task;
    analysis_write(&snapshot->analysis, &snapshot->out, &task->error);
}

/* It is charged first, so that a copy that will be refused costs no work. */
static bool copy(Call *call) {
    static const TaskKind kind = {
        .priority = TASK_OPEN, .step = write_copy, .report = store, .destroy = snapshot_destroy};
    const Analysis *original = &live_analysis(call)->analysis;
    if (!quota_charge(call, QUOTA_ANALYSES, ANALYSIS_ROW_BYTES + analysis_measure(original).bytes))
        return false;
    Snapshot *snapshot = snapshot_take(call, sizeof *snapshot);
    return snapshot && task_await(&snapshot->task, &kind, call, analysis_is_small(original));
}

/* A snapshot that has yet to be given its record, at the start of a struct of `size`. */
static void *begin_new(Call *call, size_t size) {
    Snapshot *snapshot = calloc(1, size);
    if (!snapshot) {
        (void)FAIL_NO_MEMORY(&call->error);
        return NULL;
    }
    service_make_shuffle(call->service, snapshot->analysis.shuffle);
    snapshot->analysis.shuffler = call->service->ports.secrets.random;
    return snapshot;
}

static void adopt(Task *task, Deadline deadline) {
    (void)deadline;
    Snapshot *snapshot = (Snapshot *)task;
    analysis_adopt(&snapshot->analysis, &snapshot->out, &task->error);
}

static bool create_with(Call *call, bool (*make_record)(Call *call, Record *record)) {
    static const TaskKind kind = {.priority = TASK_OPEN,
                                  .step = adopt,
                                  .report = charge_and_store,
                                  .destroy = snapshot_destroy};
    Snapshot *snapshot = begin_new(call, sizeof *snapshot);
    if (!snapshot)
        return false;
    if (make_record(call, &snapshot->analysis.record))
        return task_await(&snapshot->task, &kind, call, analysis_is_small(&snapshot->analysis));
    snapshot_destroy(&snapshot->task);
    return false;
}

static bool create_from_table(Call *call) {
    return create_with(call, table_make_record);
}

static bool make_record_of_line(Call *call, Record *record) {
    const AnalyseRequest *request = &call->request.analyse;
    Table table;
    bool made = read_line_of_play(request->game, request->seats, request->options, request->plies,
                                  &table, &call->error) &&
                record_follow_table(record, &table, &call->error);
    table_destroy(&table);
    return made;
}

typedef struct {
    Snapshot snapshot;
    Upload *upload;
    FileCursor cursor;
    int index;
} ImportTask;

static void seek_and_adopt(Task *task, Deadline deadline) {
    ImportTask *import = (ImportTask *)task;
    ReadError error;
    ReadResult result;
    do
        result = file_cursor_next(&import->cursor, &import->snapshot.analysis.record, &error);
    while (result != READ_END && import->cursor.games <= import->index &&
           !deadline_is_due(deadline));
    bool reached = import->cursor.games > import->index;
    if (result == READ_END) {
        bad_field("index", &task->error);
    } else if (reached && result == READ_ERROR) {
        task->error = error.why;
        task->error_line = error.line;
    } else if (reached) {
        adopt(task, deadline);
    }
}

static bool store_if_reached(Task *task) {
    return ((Snapshot *)task)->out.length && charge_and_store(task);
}

static void end_import(Task *task) {
    ImportTask *import = (ImportTask *)task;
    file_cursor_close(&import->cursor);
    upload_release(import->upload);
    snapshot_destroy(task);
}

static bool create_from_upload(Call *call) {
    static const TaskKind kind = {.priority = TASK_OPEN,
                                  .slice = SEEK_SLICE,
                                  .step = seek_and_adopt,
                                  .report = store_if_reached,
                                  .destroy = end_import};
    ImportTask *import = check_upload(call) ? begin_new(call, sizeof *import) : NULL;
    if (!import)
        return false;
    import->index = call->request.analyse.index;
    import->upload = upload_open(call->client->upload, import->index, &import->cursor);
    return task_submit(&import->snapshot.task, &kind, call);
}

bool handle_analyse(Call *call) {
    const AnalyseRequest *request = &call->request.analyse;
    if (request->index != ABSENT)
        return create_from_upload(call);
    if (request->table)
        return cache_serve(&call->service->tables, request->table, call, create_from_table);
    if (request->analysis)
        return serve_analysis(call, request->analysis, copy);
    return create_with(call, make_record_of_line);
}
