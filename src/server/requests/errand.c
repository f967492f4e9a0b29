#include "server/requests/errand.h"

#include "server/lobby.h"
#include "server/study/study_json.h"

#include <stdlib.h>
#include <string.h>

Errand *errand_create(Reply reply, const json_t *fields, Error *error) {
    Errand *errand = calloc(1, sizeof *errand);
    if (!errand) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    errand->reply = reply;
    errand->fields = json_incref((json_t *)fields);
    errand->json = reply_begin(reply, &errand->answer);
    return errand;
}

void errand_destroy(Errand *errand) {
    json_decref(errand->fields);
    text_destroy(&errand->answer);
    study_destroy(&errand->study);
    path_destroy(&errand->path);
    table_destroy(&errand->table);
    text_destroy(&errand->review);
    free(errand);
}

/* A refusal has written nothing, so it lets the others in its transaction go on. */
static bool run(Job *job, Database *database) {
    Errand *errand = (Errand *)job;
    errand->database = database;
    if (errand->kind->run(errand))
        errand->error.code = NULL;
    return !errand->unstored;
}

bool errand_answer(Errand *errand) {
    reply_end(errand->reply, &errand->json);
    return true;
}

static void finish(Job *job) {
    Errand *errand = (Errand *)job;
    ErrandStep *then = errand->kind->then ? errand->kind->then : errand_answer;
    if (!job->succeeded)
        (void)FAIL_UNSTORED(&errand->error);
    if (errand->error.code || !then(errand))
        reply_error(errand->reply, &errand->error, 0);
    errand_destroy(errand);
}

void errand_submit(Errand *errand, const ErrandKind *kind) {
    errand->kind = kind;
    errand->job = (Job){.writes = kind->writes, .run = run, .done = finish};
    store_submit(errand->reply.client->server->store, &errand->job);
}

bool errand_send(Request *request, const ErrandKind *kind) {
    Errand *errand = errand_create(request->reply, request->fields, &request->error);
    if (errand)
        errand_submit(errand, kind);
    return errand != NULL;
}

Table errand_take_table(Errand *errand) {
    Table table = errand->table;
    errand->table = (Table){0};
    return table;
}

bool errand_load(Errand *errand, const json_t *fields) {
    const char *id;
    if (!need_text(fields, "analysis", &id, &errand->error))
        return false;
    /* An id that is too long stays empty, and so is nobody's. */
    if (strlen(id) < SECRET_SIZE)
        memcpy(errand->study.row.id, id, strlen(id) + 1);
    return study_load(&errand->study, errand->database, &errand->error);
}

bool errand_visit(Errand *errand, const json_t *fields) {
    const Record *record = &errand->study.record;
    Error *error = &errand->error;
    const char *id;
    return need_text(fields, "node", &id, error) && errand_load(errand, fields) &&
           tree_find(record, id, &errand->path, error) &&
           (errand->path.nodes || FAIL(error, "no-such-node", "this analysis has no such move")) &&
           tree_to_table(record, &errand->path, &errand->table, error);
}

bool errand_check_token(const Errand *errand, Error *error) {
    char hash[HASH_SIZE];
    return optional_token(errand->fields, hash, error) &&
           (hash_equal(hash, errand->study.row.token_hash) ||
            FAIL(error, "read-only", "only its maker can edit this analysis; make a copy of it"));
}

bool errand_load_review(Errand *errand) {
    if (!study_game_hash(&errand->study, errand->game_hash, &errand->error))
        return false;
    database_review(errand->database, errand->game_hash, &errand->review);
    return !errand->review.failed || FAIL_NO_MEMORY(&errand->error);
}

bool errand_wrote(Errand *errand, bool made) {
    errand->unstored |= !made;
    return made;
}

static void write_study_summary(const Study *study, Json *json) {
    json_open(json, NULL);
    json_put_text(json, "analysis", study->row.id);
    json_put_int(json, "updated", study->row.updated);
    write_header(&study->record, true, json);
    json_close(json);
}

bool errand_store(Errand *errand) {
    Study *study = &errand->study;
    if (!study_rewrite(study, &errand->error) || !study_check_size(study, &errand->error))
        return false;
    Text summary = {0};
    study->row.updated = wall_time();
    write_study_summary(study, &(Json){.text = &summary});
    bool stored =
        summary.failed
            ? FAIL_NO_MEMORY(&errand->error)
            : errand_wrote(errand, database_put_analysis(errand->database, &study->row,
                                                         summary.chars, study->pgn.chars));
    text_destroy(&summary);
    return stored;
}
