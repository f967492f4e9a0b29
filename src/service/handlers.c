#include "service/handlers.h"

#include "service/tables/table.h"

static bool handle_ping(Call *call) {
    if (service_has_peers(call->service) && !heartbeat_is_current(call->service))
        json_put_bool(call_json(call), "cutOff", true);
    return call_answer(call);
}

static bool handle_cancel(Call *call) {
    tasks_cancel(call->client, &call->request.cancel.request);
    return call_answer(call);
}

static const struct {
    Handler *handle;
    bool at_table;
} routes[REQUEST_TYPES] = {
    [REQUEST_PING] = {handle_ping, false},
    [REQUEST_CANCEL] = {handle_cancel, false},

    [REQUEST_CREATE] = {handle_create, false},
    [REQUEST_LIST] = {handle_list, false},
    [REQUEST_RECORDS] = {handle_records, false},
    [REQUEST_PEEK] = {handle_peek, false},
    [REQUEST_JOIN] = {handle_join, false},
    [REQUEST_LEAVE] = {handle_leave, false},
    [REQUEST_SIT] = {handle_sit, true},
    [REQUEST_CLOSE] = {handle_close, true},
    [REQUEST_REPLACE] = {handle_replace, true},
    [REQUEST_VIEW] = {handle_view, true},
    [REQUEST_LOOK] = {handle_look, true},
    [REQUEST_RECORD] = {handle_record, true},
    [REQUEST_MOVE] = {handle_move, true},
    [REQUEST_CLAIM] = {handle_claim, true},
    [REQUEST_RELEASE] = {handle_release, true},
    [REQUEST_READY] = {handle_ready, true},
    [REQUEST_HINT] = {handle_hint, true},
    [REQUEST_OFFER] = {handle_offer, true},
    [REQUEST_ANSWER] = {handle_answer, true},
    [REQUEST_RESIGN] = {handle_resign, true},
    [REQUEST_ABORT] = {handle_abort, true},
    [REQUEST_CLAIM_WIN] = {handle_claim_win, true},
    [REQUEST_REMATCH] = {handle_rematch, true},

    [REQUEST_POSITION] = {handle_position, false},
    [REQUEST_ARRANGE] = {handle_arrange, false},
    [REQUEST_TILES] = {handle_tiles, false},
    [REQUEST_UPLOAD] = {handle_upload, false},
    [REQUEST_INDEX] = {handle_index, false},
    [REQUEST_ANALYSE] = {handle_analyse, false},
    [REQUEST_ANALYSIS] = {handle_analysis, false},
    [REQUEST_ANALYSES] = {handle_analyses, false},
    [REQUEST_VISIT] = {handle_visit, false},
    [REQUEST_EXPORT] = {handle_export, false},
    [REQUEST_BRANCH] = {handle_branch, false},
    [REQUEST_COMMENT] = {handle_comment, false},
    [REQUEST_GLYPH] = {handle_glyph, false},
    [REQUEST_NAME_ANALYSIS] = {handle_name_analysis, false},
    [REQUEST_DELETE_ANALYSIS] = {handle_delete_analysis, false},
    [REQUEST_PROMOTE] = {handle_promote, false},
    [REQUEST_PRUNE] = {handle_prune, false},
    [REQUEST_EVALUATE] = {handle_evaluate, false},
    [REQUEST_JUDGE] = {handle_judge, false},
    [REQUEST_REVIEW] = {handle_review, false},
    [REQUEST_SOLVE] = {handle_solve, false},

    [REQUEST_PUZZLE] = {handle_puzzle, false},
    [REQUEST_ATTEMPT] = {handle_attempt, false},
    [REQUEST_DAILY] = {handle_daily, false},
    [REQUEST_HAND] = {handle_hand, false},
    [REQUEST_COMB] = {handle_comb, false},
};

bool handle_request(Call *call) {
    RequestType type = call->request.type;
    const LiveTable *table = call->client->table;
    const Hooks *hooks = call->service->hooks;
    if (hooks && !hooks->allow(call))
        return false;
    if (!routes[type].handle)
        return hooks ? hooks->handle(call) : bad_field("type", &call->error);
    if (!routes[type].at_table)
        return routes[type].handle(call);
    if (!table)
        return FAIL(&call->error, "not-joined", "join a table first");
    /* If another node has moved on, the move's append will conflict. */
    call->hopeful = type == REQUEST_MOVE;
    call->belated = service_has_peers(call->service) && !heartbeat_is_current(call->service);
    return cache_serve(&call->service->tables, table->entry.id, call, routes[type].handle);
}
