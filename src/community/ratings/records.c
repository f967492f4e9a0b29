/* Stored tables as PGN. They are replayed on a worker, one a step. */
#include "community/ratings/results.h"
#include "play/record.h"
#include "records/writer.h"
#include "service/tables/rows.h"

#include <stdlib.h>

typedef struct {
    Play play;
    Events events;
} StoredTable;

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
    bool whole = true;
    for (int i = 0; whole && i < table->events.count; i++)
        whole = play_apply(&table->play, &table->events.items[i], NULL, &task->error);
    if (whole && play_make_record(&table->play, &record, &task->error)) {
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
    for (int i = 0; i < replays->count; i++) {
        play_destroy(&replays->tables[i].play);
        free(replays->tables[i].events.items);
    }
    text_destroy(&replays->pgn);
    free(replays);
}

static bool read_events(Rows rows, Events *events, Error *error) {
    while (rows_remain(&rows)) {
        Event *items = array_grow(events->items, events->count, &events->capacity, sizeof *items);
        if (!items)
            return FAIL_NO_MEMORY(error);
        events->items = items;
        items[events->count++] = rows_read_event(&rows);
    }
    return true;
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
    for (int step = 0; read && step < query->step_count; step += 2) {
        StoredTable *table = &replays->tables[replays->count];
        read = rows_read_table(query_rows(query, step), "", &table->play, &call->error);
        replays->count += read;
        read = read && read_events(query_rows(query, step + 1), &table->events, &call->error);
    }
    if (read)
        return task_submit(&replays->task, &kind, call);
    destroy(&replays->task);
    return false;
}
