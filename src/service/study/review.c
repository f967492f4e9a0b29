/* Reviewing an analysis's main line, a move to a step. */
#include "protocol/review.h"
#include "service/study/checks.h"
#include "service/study/snapshot.h"
#include "study/notes.h"

#include <string.h>

/* The snapshot's `review` and `notes` grow as it goes. */
typedef struct {
    Snapshot snapshot;
    Review review;
    Json json;
    size_t last_ply; /* where the JSON of the last move that was judged begins */
    int total;

    /* Before that move. */
    Table table;
    int node;
    char id[NODE_ID_SIZE];
} ReviewTask;

static bool begin(ReviewTask *work, Error *error) {
    Snapshot *snapshot = &work->snapshot;
    Record *record = &snapshot->analysis.record;
    text_clear(&snapshot->review);
    text_clear(&snapshot->notes);
    work->json = (Json){.text = &snapshot->review};
    json_open(&work->json, NULL);
    json_put_text(&work->json, "engine", snapshot->engine);
    json_open_list(&work->json, "plies");
    return tree_split_sequel(record, error) && review_init(&work->review, record, error) &&
           table_init(&work->table, &record->setup, 0, error);
}

static bool write_last_ply(ReviewTask *work, Error *error) {
    Snapshot *snapshot = &work->snapshot;
    const ReviewedPly *ply = &work->review.plies[work->review.count - 1];
    const Node *nodes = snapshot->analysis.record.nodes;
    while (work->table.plies < ply->ply - 1) {
        work->node = nodes[work->node].next;
        node_id_advance(work->id, nodes[work->node].text);
        if (!table_append(&work->table, nodes[work->node].ply, NULL, error))
            return false;
    }
    char id[NODE_ID_SIZE];
    memcpy(id, work->id, NODE_ID_SIZE);
    node_id_advance(id, nodes[nodes[work->node].next].text);
    json_open(&work->json, NULL);
    work->last_ply = snapshot->review.length - 1;
    write_reviewed_ply(&work->table, ply, id, &work->json);
    json_close(&work->json);
    notes_add(work->table.game, work->table.state, ply, &snapshot->notes);
    return !(snapshot->review.failed || snapshot->notes.failed) || FAIL_NO_MEMORY(error);
}

static void judge_next(Task *task, Deadline cancel) {
    ReviewTask *work = (ReviewTask *)task;
    Review *review = &work->review;
    if ((review->reviewer || begin(work, &task->error)) && review->total &&
        review_step(review, service_review_nodes(task->service, work->table.game), cancel))
        write_last_ply(work, &task->error);
}

/* With a `place` in the queue, it has no plies. */
static void send_progress(const ReviewTask *work, int place) {
    const Text *review = &work->snapshot.review;
    Text text = {0};
    Json json = progress_begin(work->snapshot.task.call, &text);
    json_open_list(&json, "plies");
    if (!place)
        json_put_raw(&json, NULL, review->chars + work->last_ply, review->length - work->last_ply);
    json_close_list(&json);
    json_put_int(&json, "done", work->review.count);
    json_put_int(&json, "total", work->total);
    if (place)
        json_put_int(&json, "queue", place);
    progress_send(work->snapshot.task.call, &json);
}

static void tell_place(Task *task, int place) {
    send_progress((ReviewTask *)task, place);
}

/* The answer has the review's own fields, without their braces. */
static void write_answer(Call *call, const Text *review) {
    json_put_raw(call_json(call), NULL, review->chars + 1, review->length - 2);
}

static bool store(ReviewTask *work) {
    Snapshot *snapshot = &work->snapshot;
    Task *task = &snapshot->task;
    json_close_list(&work->json);
    write_reviewed_seats(&work->review, work->table.setup.seats, &work->json);
    json_close(&work->json);
    char key[SECRET_SIZE] = "";
    memcpy(key, snapshot->game_hash, sizeof key - 1);
    if (snapshot->review.failed)
        return FAIL_NO_MEMORY(&task->error);
    Query *query = query_create(key);
    if (!query)
        return FAIL_NO_MEMORY(&task->error);
    query_add(query, SQL_PUT_REVIEW, "tttt", snapshot->game_hash, snapshot->engine,
              snapshot->review.chars, text_string(&snapshot->notes));
    write_answer(task->call, &snapshot->review);
    query_submit(task->service, query, answer_if_stored, task->call);
    return true;
}

static bool report(Task *task) {
    ReviewTask *work = (ReviewTask *)task;
    if (work->review.count)
        send_progress(work, 0);
    return work->review.count == work->review.total && store(work);
}

static void end_review(Task *task) {
    ReviewTask *work = (ReviewTask *)task;
    review_destroy(&work->review);
    table_destroy(&work->table);
    snapshot_destroy(task);
}

static int count_moves(const Record *record) {
    int moves = 0;
    for (int ply = 0, node = RECORD_ROOT; ply < record->plies; ply++) {
        node = record->nodes[node].next;
        moves += is_seat(record->nodes[node].ply.actor);
    }
    return moves;
}

/* It is charged by an estimate before it begins, so that no finished review is refused. */
static bool review_unless_stored(Snapshot *snapshot, Call *call) {
    enum { MOVE_BYTES = 600 };
    static const TaskKind kind = {.priority = TASK_REVIEW,
                                  .step = judge_next,
                                  .report = report,
                                  .destroy = end_review,
                                  .queued = tell_place};
    ReviewTask *work = (ReviewTask *)snapshot;
    bool stored = snapshot->review.length >= strlen("{}") && !snapshot->outdated;
    work->total = count_moves(&snapshot->analysis.record);
    if (stored)
        write_answer(call, &snapshot->review);
    else if (quota_charge(call, QUOTA_ANALYSES, (size_t)(work->total + 1) * MOVE_BYTES))
        return task_submit(&snapshot->task, &kind, call);
    snapshot_destroy(&snapshot->task);
    return stored && call_answer(call);
}

static bool begin_review(Call *call) {
    if (!check_analyst(live_analysis(call)->analysis.record.setup.game, &call->error))
        return false;
    ReviewTask *work = snapshot_take(call, sizeof *work);
    return work && snapshot_find_review(&work->snapshot, call, review_unless_stored);
}

bool handle_review(Call *call) {
    return serve_analysis(call, call->request.review.analysis, begin_review);
}
