/* Deleting an analysis. Its reviews stay, as they belong to the game and others may share them. */
#include "service/study/analyses.h"

static void deleted(Entry *entry, Call *call, void *change, StoreResult result) {
    (void)change;
    if (result != STORE_OK)
        return;
    const LiveAnalysis *live = (LiveAnalysis *)entry;
    quota_refund(call, QUOTA_ANALYSES, ANALYSIS_ROW_BYTES + live->base_bytes + live->edit_bytes);
    Error gone;
    (void)FAIL_NO_SUCH_ANALYSIS(&gone);
    entry_resume(entry, &gone);
    call_answer(call);
}

static bool serve_delete(Call *call) {
    if (!check_editable(call, call->request.delete_analysis.token))
        return false;
    Query *query = query_create(call->entry->id);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    query_add(query, SQL_DELETE_EDITS, "t", call->entry->id);
    query_add(query, SQL_DELETE_ANALYSIS, "t", call->entry->id);
    entry_write(call->entry, query, call, deleted, NULL);
    return true;
}

bool handle_delete_analysis(Call *call) {
    return serve_analysis(call, call->request.delete_analysis.analysis, serve_delete);
}
