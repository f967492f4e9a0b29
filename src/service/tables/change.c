/* A command's way: decided, stored, and only then applied. So a failed write has nothing to undo.
 */
#include "play/clocks.h"
#include "service/tables/rows.h"
#include "service/tables/table.h"

#include <stdlib.h>
#include <string.h>

enum { RETRY = 500 };

Change *change_decide(LiveTable *table, const Command *command, Error *error) {
    const Service *service = table_service(table);
    Situation situation = table_situation(table);
    if (play_is_timed(&table->play) && !heartbeat_is_current(service) &&
        !store_result_is_ok(service->heartbeat.trouble, error))
        return NULL;
    Change *change = calloc(1, sizeof *change);
    Query *query = query_create(table->entry.id);
    if (change && query ? play_decide(&table->play, command, &situation, &change->decision, error)
                        : FAIL_NO_MEMORY(error)) {
        change->query = query;
        change->is_move = command->kind == COMMAND_MOVE || command->kind == COMMAND_BOT_MOVE;
        change->decided_at = situation.now;
        return change;
    }
    query_destroy(query);
    free(change);
    return NULL;
}

void change_destroy(Change *change) {
    decision_destroy(&change->decision);
    query_destroy(change->query);
    free(change);
}

static bool apply_change(LiveTable *table, const Change *change, Error *error) {
    const Events *events = &change->decision.events;
    for (int i = 0; i < events->count; i++)
        if (!table_apply(table, &events->items[i], error))
            return false;
    if (events->count)
        table->failed_at = table->retry_at = 0;
    return true;
}

static void finish(LiveTable *table, Call *call, const Change *change) {
    Error error;
    if (!apply_change(table, change, &error)) {
        entry_resume(&table->entry, &error);
        if (call) {
            call->error = error;
            call_refuse(call);
        }
        return;
    }
    if (call && *change->token_hash && call->client->table == table)
        memcpy(call->client->token_hash, change->token_hash, HASH_SIZE);
    if (change->decision.events.count || *change->token_hash)
        table_changed(table);
    if (call)
        call_run(call, change->then);
}

static void on_written(Entry *entry, Call *call, void *owner, StoreResult result) {
    LiveTable *table = (LiveTable *)entry;
    Change *change = owner;
    if (result == STORE_OK) {
        table_service(table)->metrics.moves += change->is_move && change->decision.events.count;
        finish(table, call, change);
    } else if (result != STORE_CONFLICT) {
        table->retry_at = service_now(table_service(table)) + RETRY;
        if (!table->failed_at && play_is_timed(&table->play))
            table->failed_at = change->decided_at;
    }
    change_destroy(change);
}

bool change_commit(LiveTable *table, Change *change, Call *call, Handler *then) {
    Query *query = change->query;
    change->then = then;
    Service *service = table_service(table);
    if (change->decision.events.count)
        rows_add_events(query, &change->decision, service->config.speed);
    if (change->decision.events.count && service->hooks)
        service->hooks->table_changing(
            &(TableChange){service, query, call, &table->play, &change->decision});
    if (!query->step_count && !query->parameters.strings.failed) {
        on_written(&table->entry, call, change, STORE_OK);
        return true;
    }
    change->query = NULL;
    /* Thousands of changes may wait for one commit, and only their events are needed now. */
    play_destroy(&change->decision.next);
    entry_write(&table->entry, query, call, on_written, change);
    return true;
}
