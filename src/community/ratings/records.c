/* Stored tables as PGN. They are replayed on a worker, one a step. */
#include "community/ratings/results.h"
#include "community/stored_table.h"
#include "records/writer.h"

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
    if (stored_table_replay(table, &task->error) &&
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
    if (!query->step_count)
        return answer(call, &(Text){0});
    Replays *replays =
        calloc(1, sizeof *replays + (size_t)query->step_count / 2 * sizeof(StoredTable));
    if (!replays)
        return FAIL_NO_MEMORY(&call->error);
    bool read = true;
    for (int step = 0; read && step < query->step_count; step += 2)
        read = stored_table_read(&replays->tables[replays->count++], query, step, &call->error);
    if (read)
        return task_submit(&replays->task, &kind, call);
    destroy(&replays->task);
    return false;
}
