#include "service/study/snapshot.h"

#include "core/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *snapshot_take(Call *call, size_t size) {
    Snapshot *snapshot = calloc(1, size);
    if (snapshot && analysis_copy(&snapshot->analysis, &live_analysis(call)->analysis, NULL))
        return snapshot;
    if (snapshot)
        snapshot_destroy(&snapshot->task);
    (void)FAIL_NO_MEMORY(&call->error);
    return NULL;
}

void snapshot_destroy(Task *task) {
    Snapshot *snapshot = (Snapshot *)task;
    analysis_destroy(&snapshot->analysis);
    text_destroy(&snapshot->out);
    text_destroy(&snapshot->review);
    text_destroy(&snapshot->notes);
    free(snapshot);
}

/* Naming an engine hashes its network, so each game's name is worked out once. */
static void name_engine(Service *service, const Game *game, char name[REVIEW_ENGINE_MAX]) {
    Text *known = &service->review_engines;
    for (size_t at = 0; at < known->length; at += strlen(known->chars + at) + 1) {
        if (starts_with(known->chars + at, game->name) &&
            known->chars[at + strlen(game->name)] == ' ') {
            snprintf(name, REVIEW_ENGINE_MAX, "%s", known->chars + at);
            return;
        }
    }
    review_engine(game, service_review_nodes(service, game), name);
    text_add_bytes(known, name, strlen(name) + 1);
}

static bool take_review(Snapshot *snapshot, const Query *query, Error *error) {
    if (!query_succeeded(query, error))
        return false;
    Rows rows = query_rows(query, 0);
    if (!rows_remain(&rows))
        return true;
    snapshot->outdated = strcmp(rows_text(&rows), snapshot->engine) != 0;
    text_add(&snapshot->review, rows_text(&rows));
    text_add(&snapshot->notes, rows_text(&rows));
    return !(snapshot->review.failed || snapshot->notes.failed) || FAIL_NO_MEMORY(error);
}

static void review_found(Query *query) {
    Snapshot *snapshot = query->owner;
    Call *call = snapshot->waiting;
    if (!take_review(snapshot, query, &call->error))
        snapshot_destroy(&snapshot->task);
    else if (snapshot->then(snapshot, call))
        return;
    call_refuse(call);
}

bool snapshot_find_review(Snapshot *snapshot, Call *call, SnapshotHandler *then) {
    const Game *game = snapshot->analysis.record.setup.game;
    if (!analyst_knows(game))
        return then(snapshot, call);
    Text description = {0};
    analysis_describe_game(&snapshot->analysis, &description);
    service_hash(call->service, text_string(&description), snapshot->game_hash);
    Query *query = description.failed ? NULL : query_create(NULL);
    text_destroy(&description);
    if (!query) {
        snapshot_destroy(&snapshot->task);
        return FAIL_NO_MEMORY(&call->error);
    }
    name_engine(call->service, game, snapshot->engine);
    snapshot->waiting = call;
    snapshot->then = then;
    query_add(query, SQL_GET_REVIEW, "t", snapshot->game_hash);
    query_submit(call->service, query, review_found, snapshot);
    return true;
}
