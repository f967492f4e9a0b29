/* The tables are replayed on a worker, one a step. */
#include "service/tables/records.h"

#include "records/writer.h"
#include "service/handlers.h"
#include "service/service.h"
#include "service/tables/stored_table.h"

#include <stdlib.h>

typedef struct {
    Task task;
    Text pgn;
    int count, written;
    StoredTable tables[];
} Replays;

static void write_next(Task *task, Deadline deadline) {
    (void)deadline;
    Replays *replays = (Replays *)task;
    StoredTable *table = &replays->tables[replays->written++];
    Record record = {0};
    if (stored_table_replay(table, &task->error) && play_is_over(&table->play) &&
        play_make_record(&table->play, &record, &task->error)) {
        record_write_pgn(&record, true, &replays->pgn);
        text_add(&replays->pgn, "\n");
    }
    record_destroy(&record);
    if (replays->pgn.failed)
        (void)FAIL_NO_MEMORY(&task->error);
}

static bool answer(Call *call, const Text *pgn) {
    json_put_text(call_json(call), "record", text_string(pgn));
    return call_answer(call);
}

static bool report(Task *task) {
    const Replays *replays = (Replays *)task;
    return replays->written == replays->count && answer(task->call, &replays->pgn);
}

static void destroy(Task *task) {
    Replays *replays = (Replays *)task;
    for (int i = 0; i < replays->count; i++)
        stored_table_destroy(&replays->tables[i]);
    text_destroy(&replays->pgn);
    free(replays);
}

bool answer_with_records(Call *call, const Query *query) {
    static const TaskKind kind = {
        .priority = TASK_OPEN, .step = write_next, .report = report, .destroy = destroy};
    Replays *replays =
        calloc(1, sizeof *replays + (size_t)query->step_count / 2 * sizeof(StoredTable));
    if (!replays)
        return FAIL_NO_MEMORY(&call->error);
    bool read = true;
    for (int step = 0; read && step < query->step_count; step += 2)
        if (query->steps[step].results)
            read = stored_table_read(&replays->tables[replays->count++], query, step, &call->error);
    if (read && replays->count)
        return task_submit(&replays->task, &kind, call);
    destroy(&replays->task);
    return read && answer(call, &(Text){0});
}

static void on_read(Query *query) {
    Call *call = query->owner;
    if (!query_succeeded(query, &call->error) || !answer_with_records(call, query))
        call_refuse(call);
}

bool handle_records(Call *call) {
    TextList tables = call->request.records.tables;
    Query *query = query_create(NULL);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    for (int i = 0; i < tables.count; i++)
        stored_table_ask(query, tables.items[i]);
    query_submit(call->service, query, on_read, call);
    return true;
}
