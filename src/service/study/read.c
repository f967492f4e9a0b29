/* The requests that give whole analyses, or their summaries. */
#include "protocol/analysis.h"
#include "records/dialect.h"
#include "records/writer.h"
#include "service/study/snapshot.h"
#include "study/notes.h"

#include <string.h>

static bool send_fields(Task *task) {
    return call_answer_with(task->call, &((Snapshot *)task)->out);
}

static void write_whole(Task *task, Deadline deadline) {
    (void)deadline;
    Snapshot *snapshot = (Snapshot *)task;
    const Record *record = &snapshot->analysis.record;
    Json json = {.text = &snapshot->out, .needs_comma = true};
    write_naming(record, &json);
    write_header(record, false, &json);
    if (snapshot->review.length)
        json_put_raw(&json, "review", snapshot->review.chars, snapshot->review.length);
    else
        json_put_text(&json, "review", NULL);
    json_put_bool(&json, "reviewOutdated", snapshot->outdated);
    write_tree(record, &json, &task->error);
}

static bool begin_whole(Snapshot *snapshot, Call *call) {
    static const TaskKind kind = {.priority = TASK_OPEN,
                                  .step = write_whole,
                                  .report = send_fields,
                                  .destroy = snapshot_destroy};
    return task_await(&snapshot->task, &kind, call, analysis_is_small(&snapshot->analysis));
}

static bool answer_analysis(Call *call) {
    Snapshot *snapshot = snapshot_take(call, sizeof *snapshot);
    if (!snapshot)
        return false;
    Json json = {.text = &snapshot->out};
    json_put_text(&json, "analysis", call->entry->id);
    json_put_bool(&json, "editable", analysis_is_editable(call, call->request.analysis.token));
    return snapshot_find_review(snapshot, call, begin_whole);
}

bool handle_analysis(Call *call) {
    return serve_analysis(call, call->request.analysis.analysis, answer_analysis);
}

static void write_record(Task *task, Deadline deadline) {
    (void)deadline;
    Snapshot *snapshot = (Snapshot *)task;
    Analysis *analysis = &snapshot->analysis;
    Error *error = &task->error;
    Text pgn = {0};
    if ((!snapshot->review.length ||
         (notes_annotate(text_string(&snapshot->notes), analysis, error) &&
          analysis_rewrite(analysis, &pgn, error))) &&
        analysis_write(analysis, &pgn, error))
        json_put_text(&(Json){.text = &snapshot->out}, "record", pgn.chars);
    text_destroy(&pgn);
}

static void write_main_line(Task *task, Deadline deadline) {
    (void)deadline;
    Snapshot *snapshot = (Snapshot *)task;
    Record *record = &snapshot->analysis.record;
    const Dialect *dialect = dialect_of(record);
    if (!tree_split_sequel(record, &task->error))
        return;
    Json json = {.text = &snapshot->out};
    Text pgn = {0};
    record_write_pgn(record, false, &pgn);
    json_put_text(&json, "record", text_string(&pgn));
    json_put_bool(&json, "looseOpening", dialect && dialect->opens_loosely(record));
    snapshot->out.failed |= pgn.failed;
    text_destroy(&pgn);
}

static bool begin_export(Snapshot *snapshot, Call *call) {
    static const TaskKind kind = {.priority = TASK_OPEN,
                                  .step = write_record,
                                  .report = send_fields,
                                  .destroy = snapshot_destroy};
    bool annotated = call->request.export.annotated;
    if (!annotated || snapshot->review.length)
        return task_await(&snapshot->task, &kind, call,
                          !annotated && analysis_is_small(&snapshot->analysis));
    snapshot_destroy(&snapshot->task);
    return FAIL(&call->error, "not-reviewed", "this main line has not been reviewed");
}

static bool answer_export(Call *call) {
    static const TaskKind main_line = {.priority = TASK_OPEN,
                                       .step = write_main_line,
                                       .report = send_fields,
                                       .destroy = snapshot_destroy};
    const ExportRequest *request = &call->request.export;
    if (request->annotated && request->main_line)
        return bad_field("mainLine", &call->error);
    Snapshot *snapshot = snapshot_take(call, sizeof *snapshot);
    if (!snapshot)
        return false;
    if (request->main_line)
        return task_await(&snapshot->task, &main_line, call,
                          analysis_is_small(&snapshot->analysis));
    return request->annotated ? snapshot_find_review(snapshot, call, begin_export)
                              : begin_export(snapshot, call);
}

bool handle_export(Call *call) {
    return serve_analysis(call, call->request.export.analysis, answer_export);
}

static void answer_summaries(Query *query) {
    Call *call = query->owner;
    if (!query_succeeded(query, &call->error)) {
        call_refuse(call);
        return;
    }
    json_open_list(call_json(call), "analyses");
    for (int step = 0; step < query->step_count; step++) {
        Rows rows = query_rows(query, step);
        const char *summary = rows_text(&rows);
        if (*summary)
            json_put_raw(call_json(call), NULL, summary, strlen(summary));
    }
    json_close_list(call_json(call));
    call_answer(call);
}

bool handle_analyses(Call *call) {
    TextList ids = call->request.analyses.analyses;
    Query *query = query_create(NULL);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    for (int i = 0; i < ids.count; i++)
        query_add(query, SQL_GET_ANALYSIS_SUMMARY, "t", ids.items[i]);
    query_submit(call->service, query, answer_summaries, call);
    return true;
}
