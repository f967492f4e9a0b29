/* Reviewing an analysis's main line, a move to a slice. */
#include "server/background.h"
#include "server/requests/errand.h"
#include "server/study/review_json.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Task task;
    Record record;
    char game_hash[HASH_SIZE];
    Review review;

    /* Before the last move that was judged. */
    Table table;
    int node;
    char id[NODE_ID_SIZE];

    Text text; /* the review's JSON so far */
    Json json;
    size_t last_ply; /* where that move's begins in it */
} Reviewing;

static bool begin_review(Reviewing *reviewing, Error *error) {
    reviewing->json = (Json){.text = &reviewing->text};
    json_open(&reviewing->json, NULL);
    json_open_list(&reviewing->json, "plies");
    return review_init(&reviewing->review, &reviewing->record, error) &&
           table_init(&reviewing->table, &reviewing->record.setup, 0, error);
}

static bool write_last_ply(Reviewing *reviewing, Error *error) {
    const ReviewedPly *ply = &reviewing->review.plies[reviewing->review.count - 1];
    const Node *nodes = reviewing->record.nodes;
    while (reviewing->table.plies < ply->ply - 1) {
        reviewing->node = nodes[reviewing->node].next;
        node_id_advance(reviewing->id, nodes[reviewing->node].text);
        if (!table_append(&reviewing->table, nodes[reviewing->node].ply, NULL, error))
            return false;
    }
    char id[NODE_ID_SIZE];
    memcpy(id, reviewing->id, NODE_ID_SIZE);
    node_id_advance(id, nodes[nodes[reviewing->node].next].text);
    json_open(&reviewing->json, NULL);
    reviewing->last_ply = reviewing->text.length - 1;
    write_reviewed_ply(&reviewing->table, ply, id, &reviewing->json);
    json_close(&reviewing->json);
    return !reviewing->text.failed || FAIL_NO_MEMORY(error);
}

static void judge_next(Task *task, Deadline deadline) {
    Reviewing *reviewing = (Reviewing *)task;
    Review *review = &reviewing->review;
    if ((!review->reviewer && !begin_review(reviewing, &task->error)) || !review->total)
        return;
    (void)deadline;
    review_step(review, review_default_nodes(reviewing->record.setup.game), (Deadline){0});
    write_last_ply(reviewing, &task->error);
}

static void send_progress(const Reviewing *reviewing) {
    Text text = {0};
    Json json = progress_begin(reviewing->task.reply, &text);
    json_open_list(&json, "plies");
    json_put_raw(&json, NULL, reviewing->text.chars + reviewing->last_ply,
                 reviewing->text.length - reviewing->last_ply);
    json_close_list(&json);
    json_put_int(&json, "done", reviewing->review.count);
    json_put_int(&json, "total", reviewing->review.total);
    progress_end(reviewing->task.reply, &json);
}

/* The answer has the review's own fields, without their braces. */
static bool answer_with_review(Errand *errand) {
    json_put_raw(&errand->json, NULL, errand->review.chars + 1, errand->review.length - 2);
    return errand_answer(errand);
}

static bool store_review(Errand *errand) {
    return errand->review.failed
               ? FAIL_NO_MEMORY(&errand->error)
               : errand_wrote(errand, database_put_review(errand->database, errand->game_hash,
                                                          errand->review.chars));
}

static bool report(Task *task) {
    static const ErrandKind storing = {true, store_review, answer_with_review};
    Reviewing *reviewing = (Reviewing *)task;
    if (reviewing->review.count)
        send_progress(reviewing);
    if (reviewing->review.count < reviewing->review.total)
        return false;
    Errand *errand = errand_create(task->reply, NULL, &task->error);
    if (!errand)
        return false;
    json_close_list(&reviewing->json);
    write_reviewed_seats(&reviewing->review, reviewing->record.setup.seats, &reviewing->json);
    json_close(&reviewing->json);
    memcpy(errand->game_hash, reviewing->game_hash, HASH_SIZE);
    errand->review = reviewing->text;
    reviewing->text = (Text){0};
    errand_submit(errand, &storing);
    return true;
}

static void end_review(Task *task) {
    Reviewing *reviewing = (Reviewing *)task;
    record_destroy(&reviewing->record);
    review_destroy(&reviewing->review);
    table_destroy(&reviewing->table);
    text_destroy(&reviewing->text);
    free(reviewing);
}

static bool find_main_line(Errand *errand) {
    Record *record = &errand->study.record;
    return errand_load(errand, errand->fields) &&
           need_analyst(record->setup.game, &errand->error) && errand_load_review(errand) &&
           tree_split_sequel(record, &errand->error);
}

static bool review_unless_stored(Errand *errand) {
    static const TaskKind kind = {judge_next, report, end_review};
    if (errand->review.length)
        return answer_with_review(errand);
    Reviewing *reviewing = calloc(1, sizeof *reviewing);
    if (!reviewing)
        return FAIL_NO_MEMORY(&errand->error);
    memcpy(reviewing->game_hash, errand->game_hash, HASH_SIZE);
    reviewing->record = errand->study.record;
    errand->study.record = (Record){0};
    return background_submit(&reviewing->task, &kind, errand->reply, &errand->error);
}

bool handle_review(Request *request) {
    static const ErrandKind kind = {false, find_main_line, review_unless_stored};
    return errand_send(request, &kind);
}
