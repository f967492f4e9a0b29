/* The requests that change an analysis.
 *
 * A change is made at once, and taken back if it is not stored. Nobody sees it meanwhile, as an
 * entry serves no call while it writes. */
#include "protocol/analysis.h"
#include "service/study/analyses.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Revision revision;
    Visit visit;
    Text answer; /* its fields */
} Change;

/* Makes the change that a call asks for, and writes its answer. */
typedef bool Editor(Call *call, Change *change);

static void change_end(Change *change, bool keep) {
    revision_end(&change->revision, keep);
    visit_destroy(&change->visit);
    text_destroy(&change->answer);
    free(change);
}

static void change_written(Entry *entry, Call *call, void *written, StoreResult result) {
    Change *change = written;
    if (result == STORE_OK) {
        analysis_note_stored((LiveAnalysis *)entry, &change->revision);
        call_answer_with(call, &change->answer);
    }
    change_end(change, result == STORE_OK);
}

static bool store_change(Call *call, Change *change) {
    if (!change->revision.count) {
        call_answer_with(call, &change->answer);
        change_end(change, true);
        return true;
    }
    if (!quota_charge(call, QUOTA_ANALYSES, revision_bytes(&change->revision)))
        return false;
    Query *query = query_create(call->entry->id);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    query_add_revision(query, live_analysis(call), &change->revision);
    entry_write(call->entry, query, call, change_written, change);
    return true;
}

static bool edit(Call *call, const char *token, Editor *editor) {
    if (!analysis_is_editable(call, token))
        return FAIL(&call->error, "read-only",
                    "only its maker can edit this analysis; make a copy of it");
    Change *change = calloc(1, sizeof *change);
    if (!change)
        return FAIL_NO_MEMORY(&call->error);
    if (revision_begin(&change->revision, &live_analysis(call)->analysis, &call->error) &&
        editor(call, change) && store_change(call, change))
        return true;
    change_end(change, false);
    return false;
}

static bool branch(Call *call, Change *change) {
    const BranchRequest *request = &call->request.branch;
    const Analysis *analysis = change->revision.analysis;
    Visit *visit = &change->visit;
    Error *error = &call->error;
    Ply ply = {request->seat, 0};
    return analysis_visit(analysis, request->node, visit, error) &&
           game_read_move(visit->table.game, visit->table.state, request->move, &ply, error) &&
           edit_branch(&change->revision, visit, ply, error) &&
           write_branch(&analysis->record, &visit->path, request->node, &visit->table,
                        &(Json){.text = &change->answer}, error);
}

static bool comment(Call *call, Change *change) {
    const CommentRequest *request = &call->request.comment;
    const Analysis *analysis = change->revision.analysis;
    Path *path = &change->visit.path;
    if (!analysis_find(analysis, request->node, path, &call->error) ||
        !edit_comment(&change->revision, path, request->comment, &call->error))
        return false;
    write_comment(&analysis->record, path_end(path), &(Json){.text = &change->answer});
    return true;
}

static bool promote(Call *call, Change *change) {
    Path *path = &change->visit.path;
    return analysis_find(change->revision.analysis, call->request.promote.node, path,
                         &call->error) &&
           edit_promote(&change->revision, path, &call->error);
}

static bool prune(Call *call, Change *change) {
    const char *node = call->request.prune.node;
    Path *path = &change->visit.path;
    if (!*node)
        return bad_field("node", &call->error);
    /* A node that is gone has been pruned already. */
    return tree_find(&change->revision.analysis->record, node, path, &call->error) &&
           (!path->nodes || edit_prune(&change->revision, path, &call->error));
}

static bool serve_branch(Call *call) {
    return edit(call, call->request.branch.token, branch);
}

static bool serve_comment(Call *call) {
    return edit(call, call->request.comment.token, comment);
}

static bool serve_promote(Call *call) {
    return edit(call, call->request.promote.token, promote);
}

static bool serve_prune(Call *call) {
    return edit(call, call->request.prune.token, prune);
}

bool handle_branch(Call *call) {
    return serve_analysis(call, call->request.branch.analysis, serve_branch);
}

bool handle_comment(Call *call) {
    return serve_analysis(call, call->request.comment.analysis, serve_comment);
}

bool handle_promote(Call *call) {
    return serve_analysis(call, call->request.promote.analysis, serve_promote);
}

bool handle_prune(Call *call) {
    return serve_analysis(call, call->request.prune.analysis, serve_prune);
}
