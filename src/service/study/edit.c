/* The requests that change an analysis.
 *
 * A change is made at once, and taken back if it is not stored. Nobody sees it meanwhile, as an
 * entry serves no call while it writes. */
#include "protocol/analysis.h"
#include "service/study/replay.h"

#include <stdlib.h>

typedef struct Change Change;

/* Makes the change that a request asks for, and writes its answer. */
typedef bool Editor(Change *change, Error *error);

struct Change {
    const Request *request;
    Editor *editor;
    Revision revision;
    Visit visit;
    Text answer; /* its fields */
};

static void change_end(Change *change, bool keep) {
    revision_end(&change->revision, keep);
    visit_destroy(&change->visit);
    text_destroy(&change->answer);
    free(change);
}

static void take_back(void *change) {
    change_end(change, false);
}

static bool make_change(void *data, Error *error) {
    Change *change = data;
    return change->editor(change, error);
}

static void change_written(Entry *entry, Call *call, void *data, StoreResult result) {
    Change *change = data;
    if (result == STORE_OK) {
        analysis_note_stored((LiveAnalysis *)entry, &change->revision);
        call_answer_with(call, &change->answer);
    }
    change_end(change, result == STORE_OK);
}

static bool store_change(Call *call, void *data) {
    Change *change = data;
    if (!change->revision.count) {
        call_answer_with(call, &change->answer);
        change_end(change, true);
        return true;
    }
    bool allowed = quota_charge(call, QUOTA_ANALYSES, revision_bytes(&change->revision));
    Query *query = allowed ? query_create(call->entry->id) : NULL;
    if (!query) {
        take_back(change);
        return allowed && FAIL_NO_MEMORY(&call->error);
    }
    query_add_revision(query, live_analysis(call), &change->revision);
    entry_write(call->entry, query, call, change_written, change);
    return true;
}

static bool edit(Call *call, const char *token, Editor *editor) {
    static const ReplayKind kind = {make_change, store_change, take_back};
    if (!check_editable(call, token))
        return false;
    Change *change = malloc(sizeof *change);
    if (!change)
        return FAIL_NO_MEMORY(&call->error);
    *change = (Change){&call->request, .editor = editor};
    if (revision_begin(&change->revision, &live_analysis(call)->analysis, &call->error))
        return replay_for(call, &kind, change);
    take_back(change);
    return false;
}

static bool branch(Change *change, Error *error) {
    const BranchRequest *request = &change->request->branch;
    const Analysis *analysis = change->revision.analysis;
    Visit *visit = &change->visit;
    Ply ply = {request->seat, 0};
    Draws draws = {request->draws.items, request->draws.count};
    return analysis_visit(analysis, request->node, visit, error) &&
           game_read_move(visit->table.game, visit->table.state, request->move, &ply, error) &&
           edit_branch(&change->revision, visit, ply, draws, error) &&
           write_branch(&analysis->record, &visit->path, request->node, &visit->table,
                        &(Json){.text = &change->answer}, error);
}

static bool comment(Change *change, Error *error) {
    const CommentRequest *request = &change->request->comment;
    const Analysis *analysis = change->revision.analysis;
    Path *path = &change->visit.path;
    if (!analysis_find(analysis, request->node, path, error) ||
        !edit_comment(&change->revision, path, request->comment, error))
        return false;
    write_comment(&analysis->record, path_end(path), &(Json){.text = &change->answer});
    return true;
}

static bool glyph(Change *change, Error *error) {
    const GlyphRequest *request = &change->request->glyph;
    Path *path = &change->visit.path;
    return (*request->node || bad_field("node", error)) &&
           analysis_find(change->revision.analysis, request->node, path, error) &&
           edit_glyph(&change->revision, path, request->glyph, error);
}

static bool name(Change *change, Error *error) {
    const NameAnalysisRequest *request = &change->request->name_analysis;
    if (!edit_title(&change->revision, EDIT_NAME, request->name, error) ||
        !edit_title(&change->revision, EDIT_GROUP, request->group, error))
        return false;
    write_naming(&change->revision.analysis->record, &(Json){.text = &change->answer});
    return true;
}

static bool promote(Change *change, Error *error) {
    Path *path = &change->visit.path;
    return analysis_find(change->revision.analysis, change->request->promote.node, path, error) &&
           edit_promote(&change->revision, path, error);
}

static bool prune(Change *change, Error *error) {
    const char *node = change->request->prune.node;
    Path *path = &change->visit.path;
    if (!*node)
        return bad_field("node", error);
    /* A node that is gone has been pruned already. */
    return tree_find(&change->revision.analysis->record, node, path, error) &&
           (!path->nodes || edit_prune(&change->revision, path, error));
}

static bool serve_branch(Call *call) {
    return edit(call, call->request.branch.token, branch);
}

static bool serve_comment(Call *call) {
    return edit(call, call->request.comment.token, comment);
}

static bool serve_glyph(Call *call) {
    return edit(call, call->request.glyph.token, glyph);
}

static bool serve_name(Call *call) {
    return edit(call, call->request.name_analysis.token, name);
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

bool handle_glyph(Call *call) {
    return serve_analysis(call, call->request.glyph.analysis, serve_glyph);
}

bool handle_name_analysis(Call *call) {
    return serve_analysis(call, call->request.name_analysis.analysis, serve_name);
}

bool handle_promote(Call *call) {
    return serve_analysis(call, call->request.promote.analysis, serve_promote);
}

bool handle_prune(Call *call) {
    return serve_analysis(call, call->request.prune.analysis, serve_prune);
}
